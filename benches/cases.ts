/** Our side of each case. It runs in Chromium; benches/peer_cases.py has the peers' side. */

import * as w from "../pkg/wordglass.js";

export interface Answer {
  numbers: ArrayLike<number>;
  words?: string[];
  /** What the time is divided by, such as the number of iterations. */
  units?: number;
}

/** How near the peer's numbers ours must be; null where the two do different work by design. */
export type Agreement = { absolute: number } | { relative: number } | null;

export interface Case {
  agreement: Agreement;
  /** Does the work that is timed, and returns what reads the answer and frees the result. */
  run: () => () => Answer;
}

const EXACT: Agreement = { absolute: 1e-9 };
const SCIKIT_LEARN: w.TextOptions = { preset: "scikit-learn" };

function joined(parts: ArrayLike<number>[]): Float64Array {
  const all = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

export function tfidf(documents: string[], options: w.TextOptions, agreement: Agreement = EXACT): Case {
  const run = (): (() => Answer) => {
    const matrix = w.tfidf(documents, options);
    return () => {
      const { indptr, indices, data } = matrix.toSparse();
      const words = matrix.terms();
      matrix.free();
      return { numbers: joined([indptr, indices, data]), words };
    };
  };
  return { agreement, run };
}

/** A case that starts from a TF-IDF matrix. Each run gets a new one, with nothing cached in it. */
function onWeights(documents: string[], agreement: Agreement, work: (matrix: w.Matrix) => () => Answer): Case {
  let matrix = w.tfidf(documents, SCIKIT_LEARN);
  const run = (): (() => Answer) => {
    const answer = work(matrix);
    return () => {
      matrix.free();
      matrix = w.tfidf(documents, SCIKIT_LEARN);
      return answer();
    };
  };
  return { agreement, run };
}

const clusters = (documents: string[]): number => Math.min(20, Math.max(1, Math.floor(documents.length / 3)));

function kmeans(documents: string[], restarts: number, perIteration: boolean): Case {
  return onWeights(documents, { relative: 0.01 }, (matrix) => {
    const found = [0, 1, 2, 3, 4].map((seed) => w.kmeans(matrix, { k: clusters(documents), seed, restarts }));
    return () => {
      for (const { centroids } of found) centroids.free();
      const inertia = found.reduce((sum, run) => sum + run.inertia, 0) / found.length;
      const iterations = found.reduce((sum, run) => sum + run.iterations, 0);
      return { numbers: [inertia], units: perIteration ? iterations : found.length };
    };
  });
}

/** The two split words and break ties differently, so their pieces are not compared. */
function subwords(documents: string[], algorithm: w.SubwordAlgorithm): Case {
  const run = (): (() => Answer) => {
    const model = w.subwords(documents, { algorithm, pieces: 8000, lowercase: false });
    return () => {
      const numbers = [model.vocabulary().length];
      model.free();
      return { numbers };
    };
  };
  return { agreement: null, run };
}

export const cases: Record<string, (documents: string[]) => Case> = {
  tfidf: (documents) => tfidf(documents, SCIKIT_LEARN),
  "tfidf-standard": (documents) => tfidf(documents, {}, null),
  "tfidf-bigrams": (documents) => tfidf(documents, { ...SCIKIT_LEARN, ngrams: [1, 2] }),
  "tfidf-gensim": (documents) => tfidf(documents, { preset: "gensim" }),
  cosine: (documents) =>
    onWeights(documents.slice(0, 3000), EXACT, (matrix) => {
      const pairs = w.cosine(matrix);
      return () => {
        const numbers = joined(Array.from({ length: pairs.rows }, (_, row) => pairs.row(row)));
        pairs.free();
        return { numbers };
      };
    }),
  "kmeans-iteration": (documents) => kmeans(documents, 1, true),
  kmeans: (documents) => kmeans(documents, 3, false),
  elbow: (documents) =>
    onWeights(documents, { relative: 0.01 }, (matrix) => {
      const { inertias } = w.elbow(matrix, { maxK: Math.min(10, clusters(documents)), restarts: 1 });
      return () => ({ numbers: inertias });
    }),
  pca: (documents) =>
    onWeights(documents, EXACT, (matrix) => {
      const { coordinates, explainedVarianceRatio } = w.pca(matrix);
      return () => {
        coordinates.free();
        return { numbers: explainedVarianceRatio };
      };
    }),
  silhouette: (documents) =>
    onWeights(documents.slice(0, 3000), { absolute: 1e-7 }, (matrix) => {
      const { mean } = w.silhouette(
        matrix,
        Array.from({ length: matrix.rows }, (_, row) => row % 3),
      );
      return () => ({ numbers: [mean] });
    }),
  // Short texts tie, and then only single linkage has the same heights in whatever order ties are merged.
  linkage: (documents) =>
    onWeights(documents.slice(0, 3000), { absolute: 1e-6 }, (matrix) => {
      const { merges } = w.linkage(matrix, { method: "single" });
      return () => ({ numbers: merges.map(({ height }) => height) });
    }),
  tsne: (documents) =>
    onWeights(documents.slice(0, 2000), { relative: 0.15 }, (matrix) => {
      const { coordinates, divergence } = w.tsne(matrix);
      return () => {
        coordinates.free();
        return { numbers: [divergence] };
      };
    }),
  bpe: (documents) => subwords(documents, "bpe"),
  unigram: (documents) => subwords(documents, "unigram"),
  levenshtein: (documents) => {
    const text = [...documents.join(" ").slice(0, 80_000)].slice(0, 40_000);
    const half = Math.floor(text.length / 2);
    const [a, b] = [text.slice(0, half).join(""), text.slice(half).join("")];
    const run = (): (() => Answer) => {
      const distance = w.levenshtein(a, b, { unit: "codepoint" });
      return () => ({ numbers: [distance] });
    };
    return { agreement: EXACT, run };
  },
};

/** The course's whole recipe, from the bytes of the two files to the silhouette. */
export function bagOfWords(docword: ArrayBuffer, vocab: ArrayBuffer): Case {
  const run = (): (() => Answer) => {
    const counts = w.readDocword(docword, vocab);
    const { coordinates, components, explainedVarianceRatio } = w.pca(counts, { standardize: true });
    const { inertias } = w.elbow(coordinates, { maxK: 8, restarts: 1 });
    const { labels, inertia, centroids } = w.kmeans(coordinates, { k: 3 });
    const { mean } = w.silhouette(coordinates, labels);
    return () => {
      for (const matrix of [counts, coordinates, components, centroids]) matrix.free();
      const sizes = [0, 1, 2].map((cluster) => labels.filter((label) => label === cluster).length);
      return { numbers: [...explainedVarianceRatio, ...inertias, inertia, ...sizes, mean] };
    };
  };
  return { agreement: { relative: 1e-6 }, run };
}
