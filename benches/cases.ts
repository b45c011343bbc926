/** What is timed. Every side is given the same documents and options for a case. */

import type { ClusterSettings, TextOptions, WordVectorOptions } from "../pkg/wordglass.js";
import { detectLanguage, resolveOptions } from "../pkg/wordglass.js";

export type Task =
  | "tfidf"
  | "cosine"
  | "neighbours"
  | "kmeans"
  | "elbow"
  | "silhouette"
  | "linkage"
  | "pca"
  | "lsa"
  | "tsne"
  | "levenshtein"
  | "edit-distances"
  | "subwords"
  | "ngrams"
  | "lda"
  | "word-vectors";

export interface Job {
  task: Task;
  documents: string[];
  options?: object;
}

/** What a side says of a job: its time, and numbers that sum up its result. */
export interface Timing {
  seconds: number;
  numbers: number[];
  peer?: string;
}

/** Where the page shows the result. */
export interface Scene {
  view: string;
  options?: TextOptions;
  clusters?: Partial<ClusterSettings>;
  state?: Record<string, unknown>;
  /** The page does other work here than the peer, such as only the part in sight. */
  unlike?: true;
}

export interface Case extends Job {
  /** How near the peer's numbers ours must be; null where the two cut words differently by design. */
  agreement: { absolute: number } | { relative: number } | null;
  scene?: Scene;
  /** Its peer is JavaScript, and runs in the browser. */
  inBrowser?: true;
}

const EXACT = { absolute: 1e-9 };
export const SCIKIT_LEARN: TextOptions = { preset: "scikit-learn" };
const AS_WRITTEN: TextOptions = { lowercase: false, normalize: false };

/** gensim's defaults, spelt out. */
export const SKIP_GRAM: WordVectorOptions = {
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
  documents.map((document) => (document.toLowerCase().match(/\p{L}+/gu) ?? []).join(" "));

/** An even sample, as files are often sorted by label. */
export function sample(documents: string[], most: number): string[] {
  const count = Math.min(most, documents.length);
  return Array.from({ length: count }, (_, index) => documents[Math.floor((index * documents.length) / count)] ?? "");
}

function weighing(documents: string[], options: TextOptions, agreement: Case["agreement"] = EXACT): Case {
  return { task: "tfidf", documents, options: resolveOptions(options), agreement, scene: { view: "matrix", options } };
}

function weights(documents: string[]): Record<string, Case> {
  const language = detectLanguage(documents);
  const own: Record<string, Case> =
    language === "ko" || language === "ja"
      ? { "tfidf-morphemes": weighing(documents, { ...AS_WRITTEN, tokenizer: `morphemes-${language}` }, null) }
      : {
          "tfidf-porter": weighing(documents, { ...SCIKIT_LEARN, stopWords: "scikit-learn", stemmer: "porter" }),
          "tfidf-treebank": weighing(sample(documents, 3000), { ...AS_WRITTEN, tokenizer: "treebank" }, null),
        };
  return {
    tfidf: weighing(documents, SCIKIT_LEARN),
    "tfidf-standard": weighing(documents, {}, null),
    "tfidf-bigrams": weighing(documents, { ...SCIKIT_LEARN, ngrams: [1, 2] }),
    "tfidf-gensim": weighing(documents, { preset: "gensim" }),
    ...own,
  };
}

/** These start from the TF-IDF matrix, whose making is not timed. */
function onWeights(documents: string[]): Record<string, Case> {
  const [some, k] = [sample(documents, 3000), Math.min(20, Math.max(1, Math.floor(documents.length / 3)))];
  const clusters = (settings: Scene["clusters"], state?: Scene["state"]): Scene => ({
    view: "clusters",
    clusters: { k: 1, maxK: 1, restarts: 1, ...settings },
    state,
  });
  const similarity: Scene = { view: "similarity", unlike: true };
  const lsa = (most: number): Case => {
    const components = Math.min(most, documents.length - 2);
    const scene = { view: "topics", state: { "topics.components": components } };
    return { task: "lsa", documents, options: { components }, agreement: EXACT, scene };
  };
  // Short texts tie, and the order in which ties are merged moves all but single linkage a little.
  const linkage = (method: "single" | "ward", agreement: Case["agreement"]): Case => ({
    task: "linkage",
    documents: some,
    options: { method },
    agreement,
    scene: clusters({ linkage: method, k }),
  });
  const [kmeans, elbow] = [
    { k, restarts: 10 },
    { maxK: Math.min(10, k), restarts: 1 },
  ];
  const lda = { topics: 20, sweeps: 200, alpha: 0.1, eta: 0.01 };
  return {
    cosine: { task: "cosine", documents: some, agreement: EXACT, scene: similarity },
    neighbours: { task: "neighbours", documents: some, agreement: EXACT, scene: similarity },
    kmeans: {
      task: "kmeans",
      documents,
      options: kmeans,
      agreement: { relative: 0.01 },
      scene: clusters({ ...kmeans, restarts: null }),
    },
    elbow: { task: "elbow", documents, options: elbow, agreement: { relative: 0.01 }, scene: clusters(elbow) },
    silhouette: {
      task: "silhouette",
      documents: some,
      agreement: { absolute: 1e-7 },
      scene: clusters({ k: 3 }, { "clusters.mode": "quality" }),
    },
    "linkage-ward": linkage("ward", { relative: 0.01 }),
    "linkage-single": linkage("single", { relative: 1e-6 }),
    pca: { task: "pca", documents, agreement: EXACT, scene: clusters({}) },
    tsne: {
      task: "tsne",
      documents: sample(documents, 2000),
      agreement: { relative: 0.15 },
      scene: { ...clusters({}, { "clusters.projection": "tsne" }), unlike: true },
    },
    lsa: lsa(20),
    "lsa-100": lsa(100),
    lda: {
      task: "lda",
      documents: some,
      options: lda,
      agreement: { relative: 0.01 },
      scene: { view: "topics", state: { "topics.method": "lda", "topics.count": lda.topics } },
    },
  };
}

function editDistances(documents: string[]): Record<string, Case> {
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
    "levenshtein-js": { ...long, inBrowser: true },
    "word-pairs": pairs,
    "word-pairs-js": { ...pairs, inBrowser: true },
  };
}

function models(documents: string[]): Record<string, Case> {
  // The two split words and break ties differently, so their pieces are not compared.
  const subwords = (algorithm: string): Case => ({
    task: "subwords",
    documents,
    options: { algorithm, pieces: 8000, lowercase: false },
    agreement: null,
    scene: { view: "subwords", state: { "subwords.algorithm": algorithm, "subwords.pieces": 8000 } },
  });
  const words = lettersOnly(documents);
  /** Fits on nine documents in ten, and scores the tenth, or its first `scored` words. */
  const ngrams = (smoothing: string, scored?: number): Case => ({
    task: "ngrams",
    documents: sample(words, 5000),
    options: { model: { order: 3, minCount: 2, smoothing }, scored },
    agreement: { relative: 1e-9 },
    scene: {
      view: "language-model",
      state: { "language-model.order": 3, "language-model.smoothing": smoothing },
      unlike: true,
    },
  });
  const { tokenizer, ...training } = { ...SKIP_GRAM, minCount: documents.length < 100 ? 1 : 5 };
  return {
    bpe: subwords("bpe"),
    unigram: subwords("unigram"),
    "ngram-laplace": ngrams("laplace"),
    "ngram-witten-bell": ngrams("witten-bell"),
    // NLTK goes through all its counts for each word that it scores, so it is given few.
    "ngram-kneser-ney": ngrams("kneser-ney", 20),
    "skip-gram": {
      task: "word-vectors",
      documents: words,
      options: { tokenizer, ...training },
      // The random numbers differ, so what must agree is the vocabulary's size and how tight its neighbourhoods are.
      agreement: { relative: 0.05 },
      scene: { view: "word-vectors", options: { tokenizer }, state: { "word-vectors.options": training } },
    },
  };
}

export function cases(documents: string[]): Record<string, Case> {
  return { ...weights(documents), ...onWeights(documents), ...editDistances(documents), ...models(documents) };
}
