/** A case of the benchmark. Every side is given the same documents and options for it. */

import type { ClusterSettings, TextOptions } from "../../pkg/wordglass.js";

export type Task =
  | "read"
  | "read-docword"
  | "tokenize"
  | "sentences"
  | "tags"
  | "tfidf"
  | "transform"
  | "cosine"
  | "euclidean"
  | "jaccard"
  | "neighbours"
  | "kmeans"
  | "elbow"
  | "silhouette"
  | "agreement"
  | "linkage"
  | "pca"
  | "lsa"
  | "tsne"
  | "levenshtein"
  | "align"
  | "edit-distances"
  | "subwords"
  | "ngrams"
  | "neural"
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
  /** Where its peer runs. Some work has none that can be installed. */
  peer?: "python" | "browser" | "none";
}

export const EXACT = { absolute: 1e-9 };
export const SCIKIT_LEARN: TextOptions = { preset: "scikit-learn" };

/** An even sample, as files are often sorted by label. */
export function sample(documents: string[], most: number): string[] {
  const count = Math.min(most, documents.length);
  return Array.from({ length: count }, (_, index) => documents[Math.floor((index * documents.length) / count)] ?? "");
}
