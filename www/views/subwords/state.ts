/** What the reader has chosen in the Subwords view. It outlasts a visit to another view. */

import { batch, signal } from "@preact/signals";
import type { SubwordAlgorithm } from "wordglass";
import { replace } from "../../state/documents.ts";
import { kept, keptChoice } from "../../state/kept.ts";

export const algorithm = keptChoice<SubwordAlgorithm>("subwords.algorithm", ["bpe", "wordpiece", "unigram"]);
export const pieces = kept<number | null>("subwords.pieces", null);
export const unseen = kept("subwords.unseen", "");

/** Each algorithm keeps its own place. */
export const steps = kept<Partial<Record<SubwordAlgorithm, number>>>("subwords.steps", {});

/** The place in the ranking of the number that is being explained. */
export const askedRank = signal<number | null>(null);

export function goTo(step: number): void {
  steps.value = { ...steps.value, [algorithm.value]: step };
}

const CLASSIC = { low: 5, lower: 2, newest: 6, widest: 3 };

export function loadClassic(): void {
  const lines = Object.entries(CLASSIC).map(([word, count]) => Array(count).fill(word).join(" "));
  batch(() => {
    replace({ text: lines.join("\n") });
    pieces.value = null;
    steps.value = {};
    unseen.value = "lowest";
  });
}
