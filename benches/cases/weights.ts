/** The work that starts from the TF-IDF matrix, whose making is not timed. */

import type { Linkage } from "../../pkg/wordglass.js";
import { type Case, EXACT, type Scene, sample } from "./case.ts";

export function onWeights(documents: string[]): Record<string, Case> {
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
  const linkage = (method: Linkage, agreement: Case["agreement"]): Case => ({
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
    euclidean: { task: "euclidean", documents: some, agreement: { absolute: 1e-7 } },
    jaccard: { task: "jaccard", documents: some, agreement: EXACT },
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
    // Each document's two labels follow from its row.
    agreement: { task: "agreement", documents: documents.map(() => ""), agreement: EXACT },
    "linkage-ward": linkage("ward", { relative: 0.01 }),
    "linkage-average": linkage("average", { relative: 0.01 }),
    "linkage-complete": linkage("complete", { relative: 0.01 }),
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
