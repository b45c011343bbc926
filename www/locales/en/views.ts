/** The words of each view. */

import type {
  Basis,
  ClusterSpace,
  DropReason,
  Edit,
  Frame,
  KSource,
  Linkage,
  Measure,
  Operation,
  Phase,
  Quantity,
  Starts,
  StepData,
  Unit,
} from "wordglass";
import { percent } from "../format.ts";
import { count, either, some } from "./grammar.ts";

export const tokens = {
  title: "Tokens",
  key: { shared: "in several documents", single: "in one document", dropped: "dropped" },
  reasons: {
    "stop-word": "Dropped: it is on the stop list.",
    markup: "Taken out: it is HTML.",
    address: "Taken out: it is an address.",
    stripped: "Taken out: your pattern matches it.",
    tag: "Dropped: its part of speech is not kept.",
    short: "Dropped: it is too short.",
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
  orders: { automatic: "Automatic order", columns: "Column order", commonest: "Commonest first" },
  byDocument: (document: number): string => `By document ${document + 1}`,
  sortBy: (term: string): string => `Sort documents by “${term}”`,
  unsort: (term: string): string => `Stop sorting by “${term}”`,
  termCell: (term: string, row: string): string => `The ${row} of “${term}”`,
  cell: (term: string, row: string): string => `“${term}” in ${row}`,
};

export const similarity = {
  title: "Similarity",
  measure: "Measure",
  modes: { pairs: "All pairs", related: "Find related" },
  measures: {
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
  clustered: "Order by cluster",
  clusteredGloss: "In the order of the tree’s leaves, or cluster by cluster for k-means.",
  basis: "Compare",
  bases: { weights: "of TF-IDF", counts: "of counts" } satisfies Record<Basis, string>,
  name: (quantity: string): string => `Heatmap of ${quantity} between documents`,
  pair: (a: number, b: number): string => `Documents ${a + 1} and ${b + 1}`,
  sample: (stride: number): string => `Zoomed out: this is a sample, one document in every ${count(stride)}.`,
  undefined: "“—” is undefined: a document whose vector is all zeros has no direction to compare.",
  neighbours: (document: number): string => `Nearest to document ${document + 1}`,
  zero: "Its vector is all zeros, so its similarity to any document is undefined.",
  alone: "Add another document to compare it with.",
  nothingShared: "no shared words",
};

export const related = {
  lead: "Type a new text, and see how two measures rank the documents against it.",
  query: "New text",
  rankBy: (side: number): string => `${side === 0 ? "Left" : "Right"} measure`,
  basis: (side: number): string => `${side === 0 ? "Left" : "Right"} vectors`,
  unknown: "Not in the vocabulary, so not counted:",
  didYouMean: (term: string): string => `Did you mean “${term}”?`,
  larger: "Larger is closer.",
  smaller: "Smaller is closer.",
  empty: "Type a text above.",
  noDirection: "The new text has no weight in any term, so it has no direction to compare.",
};

export const editDistance = {
  modes: { result: "Result", fill: "Cell by cell", play: "Edit by edit" },
  nextCell: (from: string, to: string): string =>
    `Next: “${from}” and “${to}” ${from === to ? "are the same" : "differ"}. Take the cheapest way in.`,
  tableFull: "The table is full, and its last cell is the distance.",
  nowPlay: "Now play the edits",
  nextEdit: ({ operation, from, to }: Edit): string =>
    `Next: ${operation === "insert" ? `insert “${to}”` : operation === "delete" ? `delete “${from}”` : `replace “${from}” with “${to}”`}.`,
  editsDone: (edits: number): string =>
    edits === 0 ? "The texts are the same, so there is nothing to edit." : `Done, in ${some(edits, "edit")}.`,
  didYouMean: "Did you mean?",
  word: "Word",
  didYouMeanGloss: "Mistype a word of your documents, and edit distance will find it.",
  known: "That word is in the vocabulary.",
  nothingNear: "No term is that near.",
  editsAway: (edits: number): string => `${some(edits, "edit")} away`,
  title: "Edit distance",
  lead: "The edit distance is the fewest insertions, deletions and replacements that turn one text into another.",
  from: "From",
  to: "To",
  swap: "Swap",
  usePicked: (a: number, b: number): string => `Compare documents ${a + 1} and ${b + 1} word by word`,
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
  k: "k",
  kGloss: "The number of clusters.",
  kSources: { chosen: "", elbow: "at the elbow", small: "yours to choose" } satisfies Record<KSource, string>,
  automatic: "Choose for me",
  mostK: (most: number): string =>
    `k can be at most ${most}: only ${some(most, "distinct document")} ${either(most, "has", "have")} words that count.`,
  elbow: "Choosing k",
  elbowName: "Elbow curve: inertia for each k",
  elbowMark: "elbow",
  kAxis: "k",
  inertia: "Inertia",
  inertiaGloss: "Inertia is the sum of the squared distances from the documents to their centroids.",
  bend: (k: number): string => `The curve bends at k = ${k}: more clusters gain little.`,
  noBend: "No clear elbow, so k is yours to choose: click a point.",
  oneStart: "One start for each k.",
  point: (k: number, value: string): string => `k = ${k}: ${value}`,
  mapName: "Map of the documents, coloured by cluster",
  axis: (axis: number, share: number): string => `Direction ${axis} (${percent(share)} of the variance)`,
  kept: (share: number, space: ClusterSpace): string =>
    `This flat map (PCA) keeps ${percent(share)} of the variance; the clusters come from ${space === "map" ? "the map itself" : "the full vectors"}.`,
  few: "Lines name shared words. A dotted line leads to a point’s true place.",
  runs: (restart: number, restarts: number, agreeing: number): string =>
    restarts === 1
      ? "From one start."
      : `From restart ${restart + 1}, the best of ${restarts}; ${agreeing} of them ended with these clusters.`,
  modes: (tree: boolean) => ({
    map: "Map",
    read: "Read",
    quality: "Quality",
    process: tree ? "Tree" : "Step by step",
    vocabulary: "Vocabulary",
  }),
  treeLead:
    "Hierarchical clustering merges the two nearest clusters again and again. Cutting its tree leaves k of them.",
  method: "Method",
  methods: {
    "k-means": "k-means",
    ward: "Ward tree",
    average: "Average tree",
    complete: "Complete tree",
    single: "Single tree",
  } satisfies Record<Linkage | "k-means", string>,
  standardize: "Standardise columns",
  standardizeGloss: "Divides each term by its standard deviation, so that rare terms count as much as common ones.",
  projection: "Kind of map",
  projections: { pca: "PCA", tsne: "t-SNE" },
  axisTerms: "The terms behind each direction",
  axisVariance: (...shares: string[]): string => `Their shares of the variance are ${shares.join(" and ")}.`,
  axisEnds: [
    ["Left", "Right"],
    ["Down", "Up"],
  ],
  space: "Cluster",
  spaceGloss: "The map has only two numbers for each document, but it is what you see.",
  spaces: { vectors: "The full vectors", map: "The 2-D map" } satisfies Record<ClusterSpace, string>,
  cluster: (cluster: number): string => `Cluster ${cluster + 1}`,
  centroid: (cluster: number): string => `Centroid of cluster ${cluster + 1}`,
  clusterColumn: "Cluster",
  size: (documents: number): string => some(documents, "document"),
  support: (documents: number, size: number): string => `${count(documents)} of ${some(size, "document")}`,
  link: (a: number, b: number): string => `Documents ${a + 1} and ${b + 1} share`,
  moreMembers: "Show more",
  meanWeight: (weight: string): string => `Mean weight ${weight}`,
  clustering: "Clustering",
  seed: "Seed",
  seedGloss: "Decides every random choice, so the whole class sees the same picture.",
  restarts: "Restarts",
  restartsGloss: "The number of runs to take the best of.",
  starts: "Starts",
  startsGloss: "k-means++ spreads the first centroids out.",
  startNames: { "k-means++": "k-means++", random: "Random documents" } satisfies Record<Starts, string>,
  maxK: "Largest k on the curve",
};

export const steps = {
  lead: "k-means takes turns: give each point to its nearest centroid, then move each centroid to the middle of its points.",
  data: "What to cluster",
  datas: { map: "The 2-D map", vectors: "The full vectors", practice: "Practice points" } satisfies Record<
    StepData,
    string
  >,
  captions: {
    map: "This run clusters the documents’ places on the map, so the nearest centroid is the one that looks nearest.",
    vectors:
      "This run clusters the full vectors. The map only shows their shadow, so the nearest centroid may not look nearest.",
    practice: "These are plain points, with nothing to do with the documents.",
  } satisfies Record<StepData, string>,
  phases: {
    "choose-starts": () => "Next: choose starts.",
    assign: (round) => `Next, in round ${round}: assign.`,
    move: (round) => `Next, in round ${round}: move centroids.`,
    done: () => "Done.",
  } satisfies Record<Phase, (round: number) => string>,
  decision: ({ next, k, changing, labels }: Frame): string =>
    ({
      "choose-starts": `${some(k, "centroid")} will start at the rings.`,
      assign:
        labels.length === 0
          ? "Each point will go to its nearest centroid."
          : changing === 0
            ? "No point will change cluster."
            : `${some(changing, "point")} will change cluster.`,
      move: `Each will go to the mean of its points.${changing > 0 ? " An empty cluster takes the point farthest from its centroid." : ""}`,
      done: "The clusters have settled.",
    })[next],
  starts: "Starts",
  random: (draw: number): string => `One random start (no. ${draw + 1}).`,
  best: (restart: number, restarts: number): string =>
    `Restart ${restart + 1} of ${restarts}: the one that gave the result.`,
  dragged: "Where you put them.",
  dragHint: "Drag a centroid to start it somewhere else.",
  newRandom: "Another random start",
  showBest: "The best restart",
  stepAxis: "Step",
  curveName: "Inertia at each step",
  localOptimum: (better: string): string =>
    `This is only a local optimum: no step improves it, yet other starts reach an inertia of ${better}. That is why k-means is restarted.`,
};
