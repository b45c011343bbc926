/** The rest of the Clusters view: judging, reading, trees, t-SNE and the vocabulary. */

import type { CloudWeight, Linkage } from "wordglass";
import { count, some } from "./grammar.ts";

export const quality = {
  lead: "Good clusters are tight and far apart. If the documents have labels, they also agree with those.",
  meanSilhouette: "Mean silhouette",
  silhouette: "Silhouette",
  higher: "higher is better",
  lower: "lower is better",
  intra: "Intra",
  intraGloss: "spread within clusters",
  inter: "Inter",
  interGloss: "gap between clusters",
  ratio: "Intra ÷ inter",
  oneCluster: "A single cluster has no other to be compared with. Choose a k of 2 or more.",
  plotName: "Silhouette plot",
  plotGloss:
    "Each bar is a document: near 1 it sits well in its cluster, near 0 on a border, and below 0 it would fit better in another. The dotted line is the mean. Of many documents, evenly spaced ones are drawn.",
  curveName: "Mean silhouette for each k",
  highest: "highest",
  bestK: (k: number): string => `The mean silhouette is highest at k = ${k}.`,
  sample: (documents: number): string => `From a sample of ${some(documents, "document")}.`,
  useLabels: (labels: number): string => `Use k = ${labels}, the number of known labels`,
  known: "Against the known labels",
  noLabels:
    "These documents have no labels that group them. Give them some under “Names and labels”, pick a labelled example, or open a table with a “label” column.",
  contingency: "Contingency table: labels by clusters",
  contingencyGloss:
    "How many documents of each label (rows) are in each cluster (columns). Perfect clusters would leave one number in each row and column.",
};

export const reading = {
  lead: "Read a cluster’s words and its most typical documents, and give it a name.",
  name: "Name of the cluster",
  namePrompt: (cluster: number): string => `Name cluster ${cluster + 1}`,
  read: (name: string): string => `Read ${name}`,
  cloud: "Word cloud",
  cloudBy: "Size by",
  cloudWeights: { weight: "Mean weight", count: "Count", distinctive: "Distinctiveness" } satisfies Record<
    CloudWeight,
    string
  >,
  distinctive: "Distinctive terms",
  distinctiveGloss: "Mean weight here, against elsewhere.",
  nothingDistinctive: "No term weighs more here than elsewhere.",
  against: (inside: string, outside: string): string => `${inside} vs ${outside}`,
  typical: "Most typical documents",
  typicalGloss: (size: number): string => `Of ${count(size)}, nearest the centroid first.`,
  profile: "Centroid profile",
  profileAxis: "Terms, in the order of the columns",
  profileGloss: "The cluster’s mean weight for every term.",
};

export const membership = {
  newText: "Place a new text",
  newTextGloss: "See which cluster it would join. The clusters do not change.",
  lands: (cluster: string): string => `The new text lands in ${cluster}`,
  why: (document: number, cluster: string): string => `Why is document ${document + 1} in ${cluster}?`,
  to: (cluster: string): string => `Distance² to ${cluster}`,
  pulls: (next: string): string => `What each of its terms adds to its lead over ${next}, the next nearest:`,
  nearerOther:
    "Another centroid is nearer: a tree groups by merging, not by centroids. What each term adds for or against its own cluster:",
  rest: (value: string): string => `Its other terms, and the ones that it lacks, add ${value}.`,
  similar: "That cluster’s documents, by cosine",
};

export const tree = {
  name: "Dendrogram",
  height: "Distance at the merge",
  merge: "Merge",
  drag: "Drag the line to cut the tree.",
  truncated: "Only the top of the tree is drawn; brackets hold numbers of documents.",
  linkages: {
    single: "Single linkage: two clusters are as near as their nearest pair.",
    complete: "Complete linkage: two clusters are as near as their farthest pair.",
    average: "Average linkage: two clusters are as near as the mean of their pairs.",
    ward: "Ward’s linkage: the merge that raises the inertia least comes first.",
  } satisfies Record<Linkage, string>,
};

export const tsne = {
  name: "t-SNE map of the documents, coloured by cluster",
  gathering: "Neighbours pull hard, and groups gather.",
  settling: "The pull eases, and the groups spread out.",
  done: "Done.",
  status: (iteration: number, divergence: string): string =>
    `After ${some(iteration, "step")}, the mismatch (KL divergence) is ${divergence}.`,
  caption:
    "t-SNE keeps each document near its nearest neighbours, and nothing else: the sizes of groups and the gaps between them mean nothing. The colours do not come from this map.",
};

export const vocabulary = {
  lead: "A few words are everywhere and most are rare. Neither kind helps much to tell groups apart.",
  filters: "Filters",
  kept: (kept: number, all: number): string => `${count(kept)} of ${some(all, "word")} kept.`,
  fixed: "You have listed the terms yourself, under More, so these filters have no effect.",
  removes: (words: number): string => `Removes ${count(words)}:`,
  term: "Term",
  count: "Total count",
  byWord: "Word counts",
  byWordGloss: "How often each word occurs. What the filters remove is grey.",
  alphabetical: "Words, in alphabetical order",
  byRank: "Rank and frequency",
  byRankGloss:
    "The same, commonest first, on logarithmic axes. Real text falls in nearly a straight line (Zipf’s law).",
  rank: "Rank",
  binned: "Where words are many, a bar shows the highest of several.",
  recipe: "Use the course’s recipe",
  recipeGloss: "Plain counts, standardised columns, PCA to two dimensions, and k-means on that map.",
};
