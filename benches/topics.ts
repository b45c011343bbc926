/** LSA and LDA, on the documents or else on the bag of words. benches/peer_topics.py has the peers' side. */

import * as w from "../pkg/wordglass.js";
import type { Agreement, Answer, Case } from "./cases.ts";

/** LDA takes this many documents at most, as its peer needs minutes for more. */
const LDA_DOCUMENTS = 3000;

const bytes = async (name: string): Promise<ArrayBuffer> => (await fetch(`/${name}`)).arrayBuffer();
const [docword, vocab] = [await bytes("docword"), await bytes("vocab")];

/** Each run gets a new matrix, with nothing cached in it. */
function onMatrix(
  documents: string[],
  agreement: Agreement,
  work: (matrix: w.Matrix) => [number[], ...w.Matrix[]],
): Case {
  const make = (): w.Matrix =>
    docword.byteLength > 0 ? w.readDocword(docword, vocab) : w.tfidf(documents, { preset: "scikit-learn" });
  let matrix = make();
  const run = (): (() => Answer) => {
    const [numbers, ...results] = work(matrix);
    return () => {
      for (const used of [matrix, ...results]) used.free();
      matrix = make();
      return { numbers };
    };
  };
  return { agreement, run };
}

const lsa = (documents: string[], most: number): Case =>
  onMatrix(documents, { absolute: 1e-6 }, (matrix) => {
    const found = w.lsa(matrix, { components: Math.min(most, matrix.rows - 1, matrix.columns - 1) });
    return [found.singularValues, found.documents, found.topics];
  });

export const cases: Record<string, (documents: string[]) => Case> = {
  lsa: (documents) => lsa(documents, 20),
  "lsa-100": (documents) => lsa(documents, 100),
  lda: (documents) => {
    // On a few thousand words, two seeds of one program differ by more than 1%.
    const small = docword.byteLength === 0 && documents.length < 1000;
    return onMatrix(documents.slice(0, LDA_DOCUMENTS), { relative: small ? 0.1 : 0.01 }, (matrix) => {
      const found = w.lda(matrix, { topics: 20, sweeps: 200, alpha: 0.1, eta: 0.01 });
      return [[found.logLikelihood], found.documents, found.topics];
    });
  },
};
