/** The words of each view. */

import type { Basis, DropReason, KSource, Measure, Operation, Quantity, Starts, Unit } from "wordglass";
import { percent } from "../format.ts";
import { count, either, some } from "./grammar.ts";

export const tokens = {
  title: "Tokens",
  lead: "A computer reads by cutting text into tokens. Words that documents share have the same colour.",
  key: { shared: "in several documents", single: "in one document", dropped: "dropped" },
  reasons: {
    "stop-word": "Dropped: it is on the stop list.",
    "one-character": "Dropped: scikit-learn needs two or more characters.",
    "list-marker": "Dropped: it is a list marker.",
    particle: "Dropped: it is a particle or an ending.",
    unmatched: "Dropped: the pattern does not match it.",
  } satisfies Record<DropReason, string>,
  filtered: "Dropped: it is outside the vocabulary’s limits.",
  countsAs: (term: string, documents: number): string =>
    `Counts as “${term}”${documents > 0 ? `, which is in ${some(documents, "document")}` : ""}.`,
  hint: "Point at a word to see what became of it.",
  ngrams: "n-grams",
  showMore: "Show more",
  blank: "(empty)",
};

export const matrix = {
  title: "Matrix",
  show: "Show",
  quantities: { counts: "Counts", tf: "tf", idf: "idf", tfidf: "TF-IDF" } satisfies Record<Quantity, string>,
  leads: {
    counts: "Each document becomes a row of numbers: how many times it uses each term.",
    tf: "Term frequency (tf) says how much a document uses a term.",
    idf: "A term in few documents (a low df) tells them apart well, so it gets a high inverse document frequency (idf).",
    tfidf: "TF-IDF is high where a document uses a term that few others use.",
  } satisfies Record<Quantity, string>,
  name: (quantity: string): string => `Heatmap of ${quantity}, documents by terms`,
  sharedOnly: "Shared terms only",
  sharedOnlyGloss: "Hides the terms that only one document uses. The numbers stay the same.",
  noneShared: "No term is in more than one document.",
  size: (shown: number, all: number): string => (shown < all ? `${count(shown)} of ${some(all, "term")} shown.` : ""),
  overview: "Zoomed out: each cell shows the highest value of the documents and terms that it covers.",
  find: "Find a term",
  notFound: "No term contains that.",
  inDocuments: (documents: number): string => some(documents, "document"),
  order: "Order terms",
  orders: { automatic: "Automatic", columns: "Column order", commonest: "Commonest first" },
  byDocument: (document: number): string => `By document ${document + 1}`,
  sortBy: (term: string): string => `Sort documents by “${term}”`,
  unsort: (term: string): string => `Stop sorting by “${term}”`,
  cell: (term: string, row: string): string => `“${term}” in ${row}`,
};

export const similarity = {
  title: "Similarity",
  measure: "Measure",
  measures: {
    cosine: "Cosine",
    euclidean: "Euclidean",
    "normalized-euclidean": "Normalised",
    jaccard: "Jaccard",
  } satisfies Record<Measure, string>,
  quantities: {
    cosine: "Cosine",
    euclidean: "Euclidean distance",
    "normalized-euclidean": "Normalised distance",
    jaccard: "Jaccard similarity",
  } satisfies Record<Measure, string>,
  leads: {
    cosine:
      "The cosine is 1 when two documents use the same words in the same proportions, and 0 when they share none.",
    euclidean: "Euclidean distance is the straight line between two documents’ vectors: the smaller, the more alike.",
    "normalized-euclidean":
      "Scaling both vectors to length 1 first keeps a document’s length from counting as a difference.",
    jaccard: "Jaccard similarity is the terms that two documents share, out of all the terms that either has.",
  } satisfies Record<Measure, string>,
  basis: "Compare",
  bases: { weights: "TF-IDF", counts: "Counts" } satisfies Record<Basis, string>,
  name: (quantity: string): string => `Heatmap of ${quantity} between documents`,
  pair: (a: number, b: number): string => `Documents ${a + 1} and ${b + 1}`,
  sample: (stride: number): string => `Zoomed out: this is a sample, one document in every ${count(stride)}.`,
  undefined: "“—” is undefined: a document whose vector is all zeros has no direction to compare.",
  neighbours: (document: number): string => `Nearest to document ${document + 1}`,
  zero: "Its vector is all zeros, so its similarity to any document is undefined.",
  alone: "Add another document to compare it with.",
  nothingShared: "no shared words",
};

export const editDistance = {
  title: "Edit distance",
  lead: "The edit distance is the fewest insertions, deletions and replacements that turn one text into another.",
  from: "From",
  to: "To",
  swap: "Swap",
  usePicked: (a: number, b: number): string => `Use documents ${a + 1} and ${b + 1}`,
  unit: "By",
  units: { grapheme: "Character", word: "Word", jamo: "Korean jamo", codepoint: "Code point" } satisfies Record<
    Unit,
    string
  >,
  distance: (edits: number): string => either(edits, "edit", "edits"),
  alignment: "Alignment",
  operations: { keep: "keep", replace: "replace", delete: "delete", insert: "insert" } satisfies Record<
    Operation,
    string
  >,
  name: "Edit distance table",
  legend: "Edits so far",
  caption:
    "Each cell is the distance between the beginnings of the two texts, up to its row and column. The outlined cells are a cheapest path.",
  cell: (row: number, column: number): string => `The first ${row} to the first ${column}`,
  noTable: "The table is drawn for texts of up to 200 units.",
  noAlignment: "The alignment is shown for texts of up to 5,000 units.",
};

export const clusters = {
  title: "Clusters",
  lead: "k-means sorts the documents into k groups, each around its centroid (×): the mean of its documents.",
  k: "Clusters (k)",
  kSources: { chosen: "", elbow: "at the elbow", small: "a starting point: yours to choose" } satisfies Record<
    KSource,
    string
  >,
  automatic: "Back to automatic",
  mostK: (most: number): string =>
    `There ${either(most, "is", "are")} only ${some(most, "distinct document")}, so k can be at most ${most}.`,
  elbow: "Choosing k",
  elbowName: "Elbow curve: inertia for each k",
  elbowMark: "elbow",
  kAxis: "k",
  inertia: "Inertia",
  inertiaGloss: "Inertia is the sum of the squared distances from the documents to their centroids.",
  bend: (k: number): string => `The curve bends at k = ${k}: more clusters gain little.`,
  noBend: "No clear elbow, so k is yours to choose: click a point.",
  oneStart: "One start for each k.",
  point: (k: number, inertia: string): string => `k = ${k}: inertia ${inertia}`,
  mapName: "Map of the documents, coloured by cluster",
  axis: (axis: number, share: number): string => `Direction ${axis} (${percent(share)} of the variance)`,
  kept: (share: number): string =>
    `This flat map (PCA) keeps ${percent(share)} of the variance; the clusters come from the full vectors.`,
  few: "Lines name shared words. A dotted line leads to a point’s true place.",
  runs: (inertia: string, restart: number, restarts: number, agreeing: number): string =>
    restarts === 1
      ? `Inertia ${inertia}, from one start.`
      : `Inertia ${inertia}, from start ${restart + 1}: the best of ${restarts}, of which ${agreeing} ended with these clusters.`,
  cluster: (cluster: number): string => `Cluster ${cluster + 1}`,
  centroid: (cluster: number): string => `Centroid of cluster ${cluster + 1}`,
  clusterColumn: "Cluster",
  size: (documents: number): string => some(documents, "document"),
  support: (documents: number, size: number): string => `${count(documents)} of ${some(size, "document")}`,
  link: (a: number, b: number): string => `Documents ${a + 1} and ${b + 1} share`,
  moreMembers: "Show more",
  meanWeight: (weight: string): string => `Mean weight ${weight}`,
  kmeans: "k-means",
  seed: "Seed",
  seedGloss: "Decides every random choice, so the whole class sees the same picture.",
  restarts: "Restarts",
  restartsGloss: "The number of runs to take the best of.",
  restartsAutomatic: "Automatic",
  starts: "Starts",
  startsGloss: "k-means++ spreads the first centroids out.",
  startNames: { "k-means++": "k-means++", random: "Random documents" } satisfies Record<Starts, string>,
  maxK: "Largest k on the curve",
};
