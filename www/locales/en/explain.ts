/** Explanations, conventions, and matching a student's number. */

import type { Basis, ConventionName, Difference, Measure, Operation, Score, Slip, Subject } from "wordglass";
import type { ByKind } from "../types.ts";
import { count, some } from "./grammar.ts";

/** Words a document by its index. The new text of a search has no number. */
export type Naming = (document: number) => string;

const vector = (basis: Basis): string => (basis === "counts" ? "counts" : "weights");
const direction = (axis: number): string => `direction ${axis + 1}`;

const pairNames: Record<Measure, string> = {
  cosine: "The cosine of",
  euclidean: "The distance between",
  "normalized-euclidean": "The normalised distance between",
  jaccard: "The Jaccard similarity of",
};

const scores: Record<Score, { name: string; symbol: string; gloss: string }> = {
  homogeneity: {
    name: "Homogeneity",
    symbol: "h",
    gloss:
      "1 if each cluster holds only one label: the share of the uncertainty about the label (H) that knowing the cluster removes (MI).",
  },
  completeness: {
    name: "Completeness",
    symbol: "c",
    gloss:
      "1 if each label is in only one cluster: the share of the uncertainty about the cluster (H) that knowing the label removes (MI).",
  },
  "v-measure": { name: "V-measure", symbol: "V", gloss: "The harmonic mean of homogeneity (h) and completeness (c)." },
  "adjusted-rand": {
    name: "Adjusted Rand",
    symbol: "ARI",
    gloss:
      "The pairs of documents that are together in both a label and a cluster, less what chance gives. 1 is perfect, and 0 is chance.",
  },
  "adjusted-mutual-information": {
    name: "Adjusted MI",
    symbol: "AMI",
    gloss: "The mutual information (MI), less what chance gives. 1 is perfect, and 0 is chance.",
  },
  "mutual-information": {
    name: "The mutual information",
    symbol: "MI",
    gloss:
      "How much the cluster tells about the label: the sum, over the table’s cells, of p × ln(p ÷ (row’s p × column’s p)), where p is a share of the documents.",
  },
  "expected-information": {
    name: "The mutual information by chance",
    symbol: "chance",
    gloss: "Its mean over every way of dealing the documents into clusters of these sizes.",
  },
  "group-entropy": {
    name: "The entropy of the labels",
    symbol: "H(label)",
    gloss: "The sum of −p × ln(p), where p is each label’s share of the documents.",
  },
  "cluster-entropy": {
    name: "The entropy of the clusters",
    symbol: "H(cluster)",
    gloss: "The sum of −p × ln(p), where p is each cluster’s share of the documents.",
  },
  "pairs-in-both": {
    name: "The pairs that share a label and a cluster",
    symbol: "both",
    gloss: "n × (n − 1) ÷ 2 for each cell of the table, added up.",
  },
  "pairs-in-groups": {
    name: "The pairs that share a label",
    symbol: "L",
    gloss: "n × (n − 1) ÷ 2 for each row’s total, added up.",
  },
  "pairs-in-clusters": {
    name: "The pairs that share a cluster",
    symbol: "C",
    gloss: "n × (n − 1) ÷ 2 for each column’s total, added up.",
  },
  pairs: { name: "All the pairs of labelled documents", symbol: "all", gloss: "n × (n − 1) ÷ 2." },
};

const names = (of: Naming): ByKind<Subject> => ({
  count: ({ document, term }) => `The count of “${term}” in ${of(document)}`,
  total: ({ document }) => `The length of ${of(document)}, in counted words`,
  highest: ({ document }) => `The highest count in ${of(document)}`,
  tf: ({ document, term }) => `The term frequency of “${term}” in ${of(document)}`,
  documents: () => "N, the number of documents",
  df: ({ term }) => `The document frequency of “${term}”`,
  idf: ({ term }) => `The inverse document frequency of “${term}”`,
  unscaled: ({ document, term }) => `tf × idf for “${term}” in ${of(document)}`,
  norm: ({ document }) => `The norm of ${of(document)}`,
  weight: ({ document, term }) => `The weight of “${term}” in ${of(document)}`,
  pair: ({ a, b, measure }) => `${pairNames[measure ?? "cosine"]} ${of(a)} and ${of(b)}`,
  product: ({ a, b, term }) => `The product for “${term}” of ${of(a)} and ${of(b)}`,
  length: ({ document, basis }) => `The length of the vector of ${vector(basis)} of ${of(document)}`,
  shared: ({ a, b }) => `The number of terms in both ${of(a)} and ${of(b)}`,
  terms: ({ document }) => `The number of different terms in ${of(document)}`,
  cell: ({ row, column }) => `The distance from the first ${row} to the first ${column}`,
  inertia: () => "The inertia",
  "cluster-inertia": ({ cluster }) => `The inertia of cluster ${cluster + 1}`,
  "to-centroid": ({ document }) => `The squared distance from ${of(document)} to its centroid`,
  centroid: ({ cluster, term }) => `The weight of “${term}” in the centroid of cluster ${cluster + 1}`,
  "centroid-place": ({ cluster, axis }) => `The place of centroid ${cluster + 1} along ${direction(axis)}`,
  spread: ({ term }) => `The standard deviation of “${term}”`,
  mean: ({ term }) => `The mean weight of “${term}”`,
  "mean-silhouette": () => "The mean silhouette",
  silhouette: ({ document }) => `The silhouette of ${of(document)}`,
  "mean-distance": ({ document, cluster }) =>
    `The mean distance from ${of(document)} to the documents of cluster ${cluster + 1}`,
  distance: ({ a, b }) => `The distance between ${of(a)} and ${of(b)}, as they are clustered`,
  intra: () => "The intra distance",
  inter: () => "The inter distance",
  ratio: () => "Intra ÷ inter",
  gap: ({ from, to }) => `The squared distance between centroids ${from + 1} and ${to + 1}`,
  score: ({ score }) => scores[score].name,
  overlap: ({ group, cluster }) => `The documents labelled “${group}” in cluster ${cluster + 1}`,
  place: ({ document, axis }) => `The place of ${of(document)} along ${direction(axis)}`,
});

const pairGlosses: Record<Measure, string> = {
  cosine:
    "Only terms that both documents have add to the sum of products. Dividing by both lengths leaves the cosine of the angle between the vectors.",
  euclidean: "Pythagoras’ rule, with one squared difference for each term that either document has.",
  "normalized-euclidean": "Between vectors of length 1, the distance depends only on the angle.",
  jaccard: "The bottom is the number of terms in either: the shared ones would otherwise count twice.",
};

const glosses: ByKind<Subject> = {
  count: () => "Count the lit words.",
  total: () => "Dropped words are not counted.",
  highest: () => "That of the term which the document uses most.",
  tf: () => "How much the document uses the term. A term that it does not use has 0.",
  documents: () => "Every document counts, even one with no words left.",
  df: () => "The number of documents that have the term, however often.",
  idf: () => "The fewer of the N documents have the term (df), the more it weighs.",
  unscaled: () => "The weight, before the document is scaled.",
  norm: () => "Dividing by this keeps a long document from outweighing a short one.",
  weight: () => "High where the document uses the term much (tf) and few others use it (idf).",
  pair: ({ measure }) => pairGlosses[measure ?? "cosine"],
  product: () => "It is large only if the term weighs much in both.",
  length: () => "Pythagoras’ rule, with one side for each term.",
  shared: () => "Each different lit word counts once.",
  terms: () => "Each different lit word counts once.",
  cell: ({ row, column }) =>
    row + column === 0
      ? "Two empty texts need no edits."
      : "The cheapest way in, from the cells above, to the left and on the diagonal.",
  inertia: () => "How loose the clusters are. Each step of k-means lowers it.",
  "cluster-inertia": () => "The squared distance from each of its members to its centroid, added up.",
  "to-centroid": () => "One squared difference for each coordinate.",
  centroid: () =>
    "A centroid is the mean of its documents; those without the term add 0. Before its first move, it is where it started.",
  "centroid-place": () => "A centroid is the mean of its members. Before its first move, it is where it started.",
  spread: () =>
    "How much the term’s weight varies from document to document. A term that never varies is left as it is.",
  mean: () => "Documents without the term add 0.",
  "mean-silhouette": () =>
    "The mean of every document’s silhouette. Among texts even good clusters score low, as most pairs share few words.",
  silhouette: () =>
    "Its mean distance to the next nearest cluster, against that to its own. A document that is alone in its cluster has 0.",
  "mean-distance": () => "The document itself is left out.",
  distance: () => "Pythagoras’ rule, with one squared difference for each coordinate.",
  intra: () => "The mean squared distance from a document to its centroid.",
  inter: () => "The squared distance between the two nearest centroids.",
  ratio: () => "Ray and Turi’s measure. It is low where clusters are tight and even the nearest two are far apart.",
  gap: () => "One squared difference for each coordinate.",
  score: ({ score }) => scores[score].gloss,
  overlap: () => "One cell of the contingency table, from which every score follows.",
  place: () => "Where the point is on the map. For a document, PCA finds this from all of its weights.",
};

export const explain = {
  panel: "Explanation",
  why: (value: string): string => `Why ${value}?`,
  hint: "Click any number to see why.",
  back: "Back one step",
  close: "Close the explanation",
  covered: "Covered: click to see",
  undefined: "A vector of zeros has no length and no direction, so this would divide by 0. Libraries give 0 here.",
  document: (document: number): string => `document\u00a0${document + 1}`,
  point: (point: number): string => `point ${point + 1}`,
  query: "the new text",
  queryMark: "new",
  names,
  glosses,
  /** What stands for each kind of number in a formula. */
  symbols: {
    count: "count",
    total: "length",
    highest: "highest",
    tf: "tf",
    documents: "N",
    df: "df",
    idf: "idf",
    unscaled: "tf·idf",
    norm: "norm",
    weight: "weight",
    pair: "cosine",
    product: "product",
    length: "length",
    shared: "shared",
    terms: "terms",
    cell: "cell",
    inertia: "inertia",
    "cluster-inertia": "cluster’s inertia",
    "to-centroid": "squared distance",
    centroid: "centroid",
    "centroid-place": "centroid",
    place: "place",
    spread: "σ",
    mean: "mean",
    "mean-silhouette": "mean silhouette",
    silhouette: "silhouette",
    "mean-distance": "next",
    distance: "distance",
    intra: "intra",
    inter: "inter",
    ratio: "ratio",
    gap: "gap",
    score: "score",
    overlap: "documents",
  } satisfies Record<Subject["kind"], string>,
  ownCluster: "own",
  scores,
  gap: (from: number, to: number): string => `Centroids ${from + 1} and ${to + 1}`,
  least: "least",
  greatest: "max",
  ways: { keep: "↖ keep", replace: "↖ replace", delete: "↑ delete", insert: "← insert" } satisfies Record<
    Operation,
    string
  >,
  axis: (axis: number): string => `Direction ${axis + 1}`,
  nothingToAdd: "There is nothing to add up.",
  rest: (terms: number): string => `${count(terms)} more`,
  angle: "The two vectors and the angle between them",
  angleHead: ["", "Value"],
  degrees: "Angle in degrees",
  lengthOf: (name: string): string => `Length of ${name}`,
  firstDocuments: (shown: number, all: number): string => `These are the first ${shown} of ${some(all, "document")}.`,
};

export const conventions = {
  title: "Under other conventions",
  keepsStopList: "Each keeps your stop list.",
  names: {
    textbook: "Textbook",
    "scikit-learn": "scikit-learn",
    gensim: "gensim",
    shifted: "ln(N ÷ (1 + df))",
    standard: "Standard",
  } satisfies Record<ConventionName, string>,
  same: "The same as your settings.",
  dropped: "no such term",
  calledTerm: (term: string): string => `the term is “${term}”`,
  adopt: "Use",
  adoptNamed: (name: string): string => `Use ${name}`,
  withoutSlip: "Use without the slip",
  differences: {
    tokenizer: (value) => `words: ${value}`,
    lowercase: (value) => value,
    stopWords: (value) => `stop list: ${value}`,
    stemmer: (value) => `stemmer: ${value}`,
    ngrams: (value) => `n-grams: ${value}`,
    tf: (value) => `tf = ${value}`,
    idf: (value) => `idf = ${value}`,
    logBase: (value) => `logarithm: ${value}`,
    norm: (value) => `norm: ${value}`,
  } satisfies Record<Difference, (value: string) => string>,
  lowerCase: "lower case",
  capitalsKept: "capitals kept",

  match: "Match my number",
  matchPlaceholder: "such as 0.139",
  matchGloss: "Got something else by hand or from a book? Type it, with as many digits as you have.",
  noMatch:
    "No convention or common slip gives that. Check that your documents are exactly these, or type fewer digits if you rounded along the way.",
  but: (differences: string): string => `With this changed: ${differences}`,
  exactly: "as it is",
  truncated: "Your digits are cut off, not rounded.",
  slips: {
    "substring-df": "A slip: df counted the documents that contain these letters anywhere, even inside a longer word.",
    "substring-count": "A slip: the count took in these letters inside longer words too.",
    "occurrences-for-df": "A slip: df counted every occurrence, not the documents.",
    "length-in-characters": "A slip: the document’s length was taken in characters, not words.",
    "length-in-distinct-words": "A slip: the document’s length counted each different word once.",
    "no-logarithm": "A slip: the logarithm was left out of the idf.",
    "upside-down": "A slip: the idf’s fraction is upside down.",
  } satisfies Record<Slip, string>,
};
