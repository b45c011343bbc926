/** What the reader has chosen in the Topics view, and which of its numbers is being explained. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { LdaRun, LsaModel, TopicNumber } from "wordglass";
import type { Asking } from "../../explain/NumberButton.tsx";
import { closeExplanation, covers, explain, hidden, isCovered, reveal } from "../../state/explanation.ts";
import { kept, keptChoice } from "../../state/kept.ts";
import { route } from "../../state/route.ts";
import { setup } from "../../state/setup.ts";

export const method = keptChoice("topics.method", ["lsa", "lda"]);

export const part = keptChoice("topics.part", ["factors", "rebuilt", "terms", "similarity", "fold"]);
export const components = kept("topics.components", 20);
/** Null leaves it to the corpus. */
export const rank = kept<number | null>("topics.rank", null);
export const newText = kept("topics.text", "");

export const lsaModel = computed((): LsaModel => ({ components: components.value, rank: rank.value }));
export const folded = computed(() => (part.value === "fold" ? newText.value : null));

export const count = kept<number | null>("topics.count", null);
export const sweeps = kept("topics.sweeps", 200);
export const alpha = kept("topics.alpha", 0.1);
export const eta = kept("topics.eta", 0.01);
export const seed = kept("topics.seed", 0);
/** Null is the last. */
export const sweep = kept<number | null>("topics.sweep", null);
export const relevance = kept("topics.relevance", 1);

export const ldaRun = computed(
  (): LdaRun => ({
    topics: count.value,
    sweeps: sweeps.value,
    alpha: alpha.value,
    eta: eta.value,
    seed: seed.value,
    sweep: sweep.value,
    relevance: relevance.value,
  }),
);

/** A number that only this view can explain. */
export type OwnNumber = Exclude<TopicNumber, { core: unknown }>;

/** The number that the side panel explains, and the way that the reader came to it. */
export const trail = signal<OwnNumber[]>([]);
const own = covers<object>();

const partOf = (number: OwnNumber): object => ("lsa" in number ? number.lsa : number.lda);

export function covered(number: TopicNumber): boolean {
  return "core" in number ? isCovered(number.core) : own.isCovered(partOf(number));
}

function uncover(number: TopicNumber): void {
  if ("core" in number) reveal(number.core);
  else own.reveal(partOf(number));
}

/** `within` an explanation, a click uncovers a number and the next leads on along the trail. */
export function asking(number: TopicNumber, within = false): Asking {
  return { covered: covered(number), onAsk: () => (within && covered(number) ? uncover(number) : why(number, within)) };
}

/** Starts a new trail, or goes one step further along it. A weight or a count is explained as in every view. */
export function why(number: TopicNumber, further = false): void {
  batch(() => {
    const before = further ? trail.value : [];
    uncover(number);
    if ("core" in number) explain(number.core);
    else closeExplanation();
    trail.value = "core" in number ? before : [...before, number];
  });
}

for (const change of [route, setup, method, part, count, hidden]) {
  change.subscribe(() => {
    trail.value = [];
  });
}

// What was uncovered has changed, and is a new thing to predict.
effect(() => {
  void [setup.value, hidden.value, lsaModel.value, folded.value, ldaRun.value];
  own.coverAgain();
});
