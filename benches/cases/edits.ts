/** Edit distance. */

import { type Case, EXACT } from "./case.ts";

export function editDistances(documents: string[]): Record<string, Case> {
  // fastest-levenshtein would count a character beyond these as two.
  const text = documents.join(" ").replace(/[^\0-\uffff]/gu, "");
  const half = Math.min(20_000, text.length >> 1);
  const [a, b] = [text.slice(0, half), text.slice(half, 2 * half)];
  const scene = { view: "edit-distance", state: { "edit-distance.texts": { a, b, unit: "codepoint" } } };
  const long: Case = { task: "levenshtein", documents: [a, b], agreement: EXACT };
  const words = [...new Set(text.slice(0, 1e6).match(/\p{L}+/gu))].slice(0, 2000);
  const pairs: Case = { task: "edit-distances", documents: words, agreement: EXACT };
  return {
    levenshtein: { ...long, scene },
    "levenshtein-js": { ...long, peer: "browser" },
    align: { task: "align", documents: [a.slice(0, 2000), b.slice(0, 2000)], agreement: EXACT },
    "word-pairs": pairs,
    "word-pairs-js": { ...pairs, peer: "browser" },
  };
}
