/** Our side of the n-gram cases. Each document is one sentence, of the words between white space. */

import { type NgramOptions, ngramModel } from "../pkg/wordglass.js";
import type { Answer, Case } from "./cases.ts";

/** Fits on nine documents in ten, and finds the perplexity of the tenth, or of its first `most` words. */
function ngrams(documents: string[], options: NgramOptions, most?: number): Case {
  const lists = documents.map((text) => text.match(/[^ \t\r\n]+/g) ?? []);
  const [train, test] = [lists.filter((_, index) => index % 10 > 0), lists.filter((_, index) => index % 10 === 0)];
  const tested = most ? [test.flat().slice(0, most)] : test;
  const run = (): (() => Answer) => {
    const model = ngramModel(train, { order: 3, minCount: 2, ...options });
    const perplexity = model.corpusPerplexity(tested);
    return () => {
      model.free();
      return { numbers: [perplexity] };
    };
  };
  return { agreement: { absolute: 1e-9 }, run };
}

export const cases: Record<string, (documents: string[]) => Case> = {
  "ngram-laplace": (documents) => ngrams(documents, { smoothing: "laplace" }),
  "ngram-witten-bell": (documents) => ngrams(documents, { smoothing: "witten-bell" }),
  // NLTK goes through all its counts for each word that it scores, so it is given few.
  "ngram-kneser-ney": (documents) => ngrams(documents, { smoothing: "kneser-ney" }, 100),
};
