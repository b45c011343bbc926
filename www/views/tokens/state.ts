import { kept, keptChoice } from "../../state/kept.ts";

export const step = keptChoice("tokens.step", [
  "result",
  "clean",
  "sentences",
  "cut",
  "tags",
  "filter",
  "stems",
  "encode",
]);
export type Step = typeof step.value;

/** A text to try a step on, in place of the documents. */
export const trial = kept("tokens.trial", "");

/** The most terms that get an id of their own. */
export const cap = kept<number | null>("tokens.cap", null);
