/** The number that the side panel explains, and the way that the reader came to it. */

import { computed, effect, signal } from "@preact/signals";
import type { Subject } from "wordglass";
import { files } from "./documents.ts";
import { kept } from "./kept.ts";
import { route } from "./route.ts";
import { pickedTerm } from "./selection.ts";
import { setup } from "./setup.ts";

export const trail = kept<Subject[]>("explained", []);
export const explained = computed(() => trail.value.at(-1));

/** "Hide the answers": numbers stay covered until they are clicked. */
export const hidden = kept("answersHidden", false);

interface Covers<About> {
  isCovered: (about: About) => boolean;
  reveal: (about: About) => void;
  /** Covers every number again, as when they have all changed. */
  coverAgain: () => void;
}

/** Remembers which numbers of one kind have been uncovered. */
export function covers<About extends object>(): Covers<About> {
  const revealed = signal<ReadonlySet<string>>(new Set());
  const keyOf = (about: About): string => JSON.stringify(Object.entries(about).sort());
  const isCovered = (about: About): boolean => hidden.value && !revealed.value.has(keyOf(about));
  return {
    isCovered,
    reveal(about): void {
      if (isCovered(about)) revealed.value = new Set([...revealed.value, keyOf(about)]);
    },
    coverAgain(): void {
      revealed.value = new Set();
    },
  };
}

export const { isCovered, reveal, coverAgain } = covers<Subject>();

/** Starts a new trail. */
export function explain(subject: Subject): void {
  reveal(subject);
  trail.value = [subject];
}

/** Goes one step further back from the number at hand. */
export function follow(subject: Subject): void {
  trail.value = [...trail.value, subject];
  if ("term" in subject) pickedTerm.value = subject.term;
}

export function closeExplanation(): void {
  trail.value = [];
}

route.subscribe(closeExplanation);
files.subscribe(closeExplanation);
setup.subscribe(coverAgain);
effect(() => {
  if (hidden.value) closeExplanation();
  coverAgain();
});
