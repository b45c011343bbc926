/** What the reader has chosen in the Word vectors view. */

import { computed, effect, signal } from "@preact/signals";
import type { CosineQuestion, EmbeddingOptions, VectorTraining, WindowCellQuestion } from "wordglass";
import type { Asking } from "../../explain/NumberButton.tsx";
import { covers, hidden } from "../../state/explanation.ts";
import { kept, keptChoice } from "../../state/kept.ts";
import { setup } from "../../state/setup.ts";

export const mode = keptChoice("word-vectors.mode", ["train", "pairs", "counts", "near", "analogy", "documents"]);
export const method = keptChoice("word-vectors.method", ["word2vec", "fasttext", "glove", "hal"]);
export const architecture = keptChoice("word-vectors.architecture", ["skip-gram", "cbow"]);
export const objective = keptChoice("word-vectors.objective", ["negative-sampling", "hierarchical-softmax"]);
/** The options that the reader has set. Rust has the defaults of the rest. */
export const options = kept<EmbeddingOptions>("word-vectors.options", {});
export const filtered = kept("word-vectors.filtered", false);
/** The point of the loss curve that is shown; null for the end. */
export const frame = kept<number | null>("word-vectors.frame", null);

export const pairText = kept("word-vectors.pairText", "");
export const pairWindow = kept("word-vectors.pairWindow", 2);
export const pairStep = kept("word-vectors.pairStep", 0);

export const nearness = keptChoice("word-vectors.nearness", ["count", "ramp", "harmonic"]);
export const word = kept("word-vectors.word", "");
export const projection = keptChoice("word-vectors.projection", ["pca", "tsne"]);
export const analogy = kept("word-vectors.analogy", { a: "", b: "", c: "" });
export const query = kept("word-vectors.query", "");
export const fileWords = kept("word-vectors.fileWords", 20_000);

export const training = computed(
  (): VectorTraining => ({
    options: { ...options.value, method: method.value, architecture: architecture.value, objective: objective.value },
    filtered: filtered.value,
  }),
);

/** A number that has a working. Those of a training pair or a loss are looked up in the answer at hand. */
export type Asked =
  | { kind: "cosine"; question: CosineQuestion }
  | { kind: "cell"; question: WindowCellQuestion }
  | { kind: "answer" | "loss"; index: number };

export const asked = signal<Asked | null>(null);
const { isCovered, reveal, coverAgain } = covers<Asked>();

export { isCovered };

export function explain(about: Asked): void {
  reveal(about);
  asked.value = about;
}

export function asking(about: Asked): Asking {
  const pressed = JSON.stringify(about) === JSON.stringify(asked.value);
  return { covered: isCovered(about), pressed, onAsk: () => explain(about) };
}

export function closeWorking(): void {
  asked.value = null;
}

for (const changing of [setup, mode, training, hidden, nearness, word, analogy, query]) {
  changing.subscribe(closeWorking);
}
effect(() => {
  void [setup.value, hidden.value, pairStep.value, training.value];
  coverAgain();
});
