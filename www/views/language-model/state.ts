/** What the reader has chosen in the Language model view. */

import { batch, computed, type Signal } from "@preact/signals";
import { lmDefaults, type NgramChoice, type NgramSmoothing } from "wordglass";
import "../../engine/wasm.ts";
import { kept, keptChoice } from "../../state/kept.ts";

const defaults = lmDefaults();
const SMOOTHED = ["laplace", "add-k", "stupid-backoff", "witten-bell"] as const;

export const mode = keptChoice("language-model.mode", ["sentence", "generate", "perplexity", "neural", "spelling"]);
export const order = kept("language-model.order", 2);
export const minCount = kept<number | null>("language-model.minCount", null);
const { k, alpha, discount } = defaults.smoother;
export const constants = kept("language-model.constants", { k, alpha, discount });
export const heldOut = kept("language-model.heldOut", defaults.heldOut);
export const trainingOnly = kept("language-model.trainingOnly", false);

/** The chain rule and generation begin unsmoothed, to show the zero. Judging new text needs smoothing from the start. */
const plainSmoothing = keptChoice("language-model.smoothing", ["none", "kneser-ney", ...SMOOTHED]);
const testSmoothing = keptChoice("language-model.testSmoothing", ["kneser-ney", "none", ...SMOOTHED]);

export const smoothing = (): Signal<NgramSmoothing> =>
  mode.value === "sentence" || mode.value === "generate" ? plainSmoothing : testSmoothing;

export const sentence = kept("language-model.sentence", "");
/** Null is the last step, however long the sentence becomes. */
export const sentenceStep = kept<number | null>("language-model.sentenceStep", null);

export const opening = kept("language-model.opening", "");
export const seed = kept("language-model.seed", 0);
export const drawStep = kept<number | null>("language-model.drawStep", null);

const { minCount: _, ...network } = defaults.neural;
export const neural = kept("language-model.neural", network);
export const epoch = kept("language-model.epoch", 0);
export const neuralWords = kept("language-model.neuralWords", "");

export const misspelt = kept("language-model.misspelt", "");
export const misspeltPlace = kept<number | null>("language-model.misspeltPlace", null);

export const isTesting = computed(() => mode.value === "perplexity" || mode.value === "neural");
export const isSplit = computed(() => isTesting.value || trainingOnly.value);

/** Test sentences have new words, and `<UNK>` has a count only if some training words become it. */
export const usualMinCount = computed(() => (isSplit.value ? 2 : 1));

export const model = computed(
  (): NgramChoice => ({
    order: order.value,
    minCount: minCount.value ?? usualMinCount.value,
    smoother: { ...constants.value, smoothing: smoothing().value },
    heldOut: isSplit.value ? heldOut.value : null,
  }),
);

export function typeSentence(text: string): void {
  batch(() => {
    sentence.value = text;
    sentenceStep.value = null;
  });
}

/** Shows the chain rule for a test sentence, under the very model that was tested. */
export function followSentence(words: string[], n: number, kind: NgramSmoothing): void {
  batch(() => {
    typeSentence(words.join(" "));
    order.value = n;
    plainSmoothing.value = kind;
    trainingOnly.value = true;
    mode.value = "sentence";
  });
}
