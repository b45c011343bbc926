/** Skip-gram. benches/word-vectors-quality.ts scores the same settings on the public test sets. */

import * as w from "../pkg/wordglass.js";
import type { Answer, Case } from "./cases.ts";

/** gensim's defaults, spelt out. */
export const SKIP_GRAM: w.WordVectorOptions = {
  tokenizer: "whitespace",
  dimensions: 100,
  window: 5,
  negative: 5,
  minCount: 5,
  sample: 0.001,
  epochs: 5,
  learningRate: 0.025,
};

/** Leaves both sides nothing to do but split at spaces. */
export const lettersOnly = (documents: string[]): string[] =>
  documents.map((document) => (document.toLowerCase().match(/[a-z]+/g) ?? []).join(" "));

function skipGram(given: string[]): Case {
  const documents = lettersOnly(given);
  const run = (): (() => Answer) => {
    const vectors = w.wordVectors(documents, SKIP_GRAM);
    // The random numbers differ, so what must agree is the vocabulary and how tight its neighbourhoods are.
    return () => {
      const words = vectors.words();
      const common = words.slice(0, 500);
      const nearest = common.map((word) => vectors.neighbours(word, { count: 1 })[0]?.cosine ?? 0);
      vectors.free();
      return { numbers: [nearest.reduce((sum, cosine) => sum + cosine) / common.length], words: words.sort() };
    };
  };
  return { agreement: { relative: 0.05 }, run };
}

export const cases: Record<string, (documents: string[]) => Case> = { "skip-gram": skipGram };
