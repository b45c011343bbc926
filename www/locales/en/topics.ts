import type { LdaNumber, LsaNumber, LsaTiles, TopicCorpus } from "wordglass";
import type { ByKind } from "../types.ts";
import { count, either, some } from "./grammar.ts";

type AnyNumber = LsaNumber | LdaNumber;

interface TableWords {
  name: string;
  legend: string;
  /** Names a cell by its row's index and its column's label. */
  cell: (row: number, column: string) => string;
}

interface WorkingWords {
  formula: string;
  /** What goes into the formula, in the order in which the core gives it. */
  parts: string[];
  gloss: string;
  /** Why it has no value, for the numbers that can lack one. */
  undefined?: string;
}

const topic = (index: number): string => `topic\u00a0${index + 1}`;
const size = ({ documents, words }: TopicCorpus): string =>
  `${some(documents, "document")} of ${some(words, "word")} in all`;
const ofTerm = (row: number, term: string): string => `“${term}” in document ${row + 1}`;
const ofPair = (row: number, column: string): string => `Documents ${row + 1} and ${column}`;

const tables: Record<keyof LsaTiles, TableWords> = {
  left: { name: "U: documents × topics", legend: "U", cell: (row, column) => `Topic ${column} in document ${row + 1}` },
  singular: {
    name: "Σ: each topic’s strength",
    legend: "Σ",
    cell: (row, column) => `Row ${row + 1}, column ${column}`,
  },
  right: { name: "Vᵀ: topics × terms", legend: "Vᵀ", cell: (row, term) => `“${term}” in topic ${row + 1}` },
  original: { name: "The weights themselves", legend: "Weight", cell: ofTerm },
  rebuilt: { name: "Rebuilt: U × Σ × Vᵀ", legend: "Weight", cell: ofTerm },
  plain: { name: "Plain cosine, among the terms", legend: "Cosine", cell: ofPair },
  latent: { name: "Latent cosine, among the topics", legend: "Cosine", cell: ofPair },
};

const workings: Record<AnyNumber["kind"], WorkingWords> = {
  singular: {
    formula: "√(∑ coordinate²), over the documents",
    parts: [],
    gloss: "Each topic is the direction, at right angles to the earlier ones, that makes this as large as it can be.",
  },
  coordinate: {
    formula: "∑ weight × V, over its terms",
    parts: [],
    gloss: "A new text is folded in by this same sum, and the topics stay as they are.",
  },
  left: {
    formula: "coordinate ÷ σ",
    parts: ["The document’s coordinate", "σ, the singular value"],
    gloss: "Dividing by σ gives every column of U the length 1.",
  },
  loading: {
    formula: "(∑ weight × U) ÷ σ, over the documents",
    parts: ["σ, the singular value"],
    gloss: "U comes from V, and V from U. The decomposition goes back and forth until the two agree.",
  },
  rebuilt: {
    formula: "∑ U × σ × V, over the kept topics",
    parts: ["The weight itself"],
    gloss: "A term that the document lacks can get a weight here, from the terms that it is seen with.",
  },
  kept: {
    formula: "(∑ σ²) ÷ (∑ weight²)",
    parts: ["The squares of all the weights, added up"],
    gloss: "No means are subtracted, so this is not PCA’s share of the variance.",
  },
  length: {
    formula: "√(∑ coordinate²), over the kept topics",
    parts: [],
    gloss: "It grows with each topic that is kept.",
  },
  cosine: {
    formula: "(∑ coordinate × coordinate) ÷ (length × length)",
    parts: ["The length of the first", "The length of the second"],
    gloss: "With every topic kept, two documents of the corpus have their plain cosine again.",
    undefined: "One of the two has nothing of the kept topics, so it has no direction among them.",
  },
  share: {
    formula: "(n + α) ÷ (length + K × α)",
    parts: ["n, its words in this topic", "Its length in words", "α", "K, the number of topics"],
    gloss: "α lends every topic a little, so that no share is 0.",
  },
  probability: {
    formula: "(n + η) ÷ (size + V × η)",
    parts: ["n, this term in the topic", "The topic’s size in words", "η", "V, the number of terms"],
    gloss: "η lends every term a little, so that none is impossible.",
  },
  relevance: {
    formula: "λ × ln(p) + (1 − λ) × ln(p ÷ overall)",
    parts: ["p, its probability in the topic", "Its share of all the words", "λ"],
    gloss: "The lower λ is, the more a term gains by being rare outside this topic.",
  },
  stay: {
    formula: "its topic’s pull ÷ ∑ pull",
    parts: ["The pull of its present topic"],
    gloss: "The word is drawn by lot: each topic’s chance is its part of the total.",
  },
  pull: {
    formula: "(d + α) × (n + η) ÷ (size + V × η), without the word itself",
    parts: [
      "d, the document’s words in the topic",
      "n, this term in the topic",
      "The topic’s size in words",
      "The word itself, among those",
      "α",
      "η",
      "V, the number of terms",
    ],
    gloss: "A topic pulls hard if the document already has much of it, and it already has much of this term.",
  },
  "in-document": { formula: "∑ count, over its terms", parts: [], gloss: "These words have the topic’s colour now." },
  "of-term": {
    formula: "∑ count, over the documents",
    parts: [],
    gloss: "The same term can be in other topics elsewhere.",
  },
  size: { formula: "∑ count, over the terms", parts: [], gloss: "Every word is in exactly one topic." },
  coherence: {
    formula: "(∑ ln(documents with both ÷ documents with the first)) ÷ pairs",
    parts: ["Pairs among its ten likeliest terms"],
    gloss:
      "UMass coherence is 0 if the terms always occur together. As in gensim, a pair that never meets counts as a trillionth of the documents.",
    undefined: "The topic has fewer than two terms, so there is no pair to judge.",
  },
  likelihood: {
    formula: "(ln p(topics) + ln p(words | topics)) ÷ words",
    parts: [
      "ln p(topics): highest if each document keeps to few topics",
      "ln p(words | topics): highest if each topic keeps to few terms",
      "The number of words",
    ],
    gloss:
      "Both come from the counts alone. Go through the words, and multiply the shares that those before each would give it.",
  },
};

export const topics = {
  title: "Topics",
  methods: { lsa: "LSA", lda: "LDA" },
  leads: {
    factors: "Latent semantic analysis splits the weights into three smaller matrices: U × Σ × Vᵀ.",
    rebuilt: "Multiplying the three rebuilds the weights, more closely with each topic that is kept.",
    terms: "A topic of LSA weighs every term, for or against.",
    similarity: "Among the topics, two documents can be alike without sharing a word.",
    fold: "A new text is folded in: placed among the topics, without finding them again.",
    lda: "Latent Dirichlet allocation gives every word a topic, and keeps drawing them again until they settle.",
  },
  topic,
  heading: (index: number): string => `Topic ${index + 1}`,
  topicColumn: "Topic",
  termColumn: "Term",
  documentColumn: "Document",
  topicTerms: "The topics’ terms",
  total: "Total",
  tooSmallForLsa: (corpus: TopicCorpus): string =>
    `With ${size(corpus)}, the arithmetic is easy to follow, but the topics say little: they need terms that meet many times.`,
  tooSmallForLda: (corpus: TopicCorpus): string =>
    `With ${size(corpus)}, the topics are mostly chance: another seed gives others.`,

  part: "What to show of LSA",
  parts: { factors: "Factors", rebuilt: "Rebuild", terms: "Terms", similarity: "Similarity", fold: "Fold in" },
  components: "Topics to find",
  componentsGloss: "Where the rank slider ends, if the matrix has so many.",
  nextTopic: (rank: number, share: string, next: string): string =>
    `Rank ${rank} rebuilds ${share} of the matrix. Next: add topic ${rank + 1}, whose singular value is ${next}.`,
  allKept: (rank: number, share: string): string =>
    `Rank ${rank} rebuilds ${share} of the matrix, with every topic that was found.`,
  noneKept: "No topic is kept yet. Step to add the first.",
  tables,
  excerpt: (rows: number, columns: number, { documents, terms }: TopicCorpus): string =>
    `The topics come from all ${some(documents, "document")} and ${some(terms, "term")}. Drawn are the ${some(rows, "document")} and ${some(columns, "term")} that weigh most in the first topics.`,
  excerptOfPairs: (rows: number, { documents }: TopicCorpus): string =>
    `Of the ${some(documents, "document")}, these are the ${count(rows)} that weigh most in the first topics.`,
  singularValues: "Singular values",
  singularValue: "Singular value",
  singularGloss: "How strong each topic is. The grey ones are left out.",
  keptShare: "Share of the matrix that is rebuilt",
  loading: "Loading",
  loadingsGloss:
    "Blue terms count for a topic, and orange ones against it. The first topic is mostly the average document; the later ones are contrasts.",
  nearestTo: (document: number): string => `Nearest to document ${document + 1}`,
  nearestToNew: "Nearest to the new text",
  latentColumn: "Latent cosine",
  plainColumn: "Plain cosine",
  nothingShared: "no term in common",
  noNeighbours: "No document is like it, by either cosine.",
  newText: "New text",
  newTextGloss: "It is weighed like the documents, and changes neither them nor the topics.",
  coordinates: "Its coordinates",
  coordinate: "Coordinate",
  map: "The documents and the new text, along two topics",
  mapGloss: "Along its two strongest topics. The cosine goes by direction, not distance.",
  mapSample: (shown: number): string => `An even sample of ${some(shown, "document")}, along its two strongest topics.`,

  count: "Number of topics",
  countGloss: "How many topics to look for. Leave it empty to suit the corpus.",
  seed: "Seed",
  seedGloss: "Decides every random draw. The same seed gives the same topics, with the same numbers.",
  sweeps: "Sweeps",
  sweepsGloss: "How many times each word’s topic is drawn.",
  alpha: "α (alpha)",
  alphaGloss: "The smaller it is, the fewer topics a document has.",
  eta: "η (eta)",
  etaGloss: "The smaller it is, the fewer terms a topic has.",
  firstSweep: (words: number): string =>
    `Every word starts in a random topic. Next: draw again for ${either(words, "the one word", `each of the ${count(words)} words`)}, by the topics of its document and of its term.`,
  nextSweep: (sweep: number, moved: number, words: number): string =>
    `Sweep ${count(sweep)} moved ${count(moved)} of ${some(words, "word")}. Next: draw every word’s topic again.`,
  swept: (sweep: number, moved: number, words: number): string =>
    `Sweep ${count(sweep)}, the last, moved ${count(moved)} of ${some(words, "word")}. Go back to the start and play, to watch them settle.`,
  documents: (first: number, last: number, all: number): string =>
    first === last
      ? `Document ${count(first)} of ${count(all)}`
      : `Documents ${count(first)} to ${count(last)} of ${count(all)}`,
  earlier: "Earlier documents",
  later: "Later documents",
  wordIn: (word: string, index: number): string => `${word}, topic ${index + 1}`,
  wordsGloss:
    "Underlined words have just changed topic; click any for its chances. Each bar is a document’s mixture of topics.",
  bagGloss: "Each bar is a document’s mixture of topics. A bag of words has no running text to colour.",
  mixtureOf: (document: number): string => `The mixture of document ${document + 1}`,
  share: "Share",
  relevance: "Relevance λ",
  relevanceGloss: "At 1 a topic’s likeliest terms come first, and at 0 those that are most its own.",
  barsGloss: {
    probability:
      "The numbers are probabilities; lower λ to favour a topic’s own terms. Colour is a term’s count in the topic, and grey in the corpus.",
    relevance:
      "The numbers are relevances; lower λ to favour a topic’s own terms. Colour is a term’s count in the topic, and grey in the corpus.",
  },
  probability: "Probability",
  size: "Words",
  coherence: "Coherence",
  likelihood: "Log-likelihood per word",
  likelihoodAxis: "Log-likelihood",
  likelihoodCurve: "The log-likelihood after each sweep",
  likelihoodGloss: "When it levels off, the topics have settled.",
  sweepAxis: "Sweep",
  afterSweep: (sweep: number): string => (sweep === 0 ? "At the start" : `After sweep ${count(sweep)}`),

  /** `name` words a document, or the new text. */
  names: (name: (document: number) => string): ByKind<AnyNumber> => ({
    singular: (of) => `The singular value of ${topic(of.topic)}.`,
    coordinate: (of) => `The coordinate of ${name(of.document)} on ${topic(of.topic)}.`,
    left: (of) => `The cell of U for ${name(of.document)} and ${topic(of.topic)}.`,
    loading: (of) => `The loading of “${of.term}” in ${topic(of.topic)}: its cell of V.`,
    rebuilt: (of) => `The weight of “${of.term}” in ${name(of.document)}, as the kept topics rebuild it.`,
    kept: () => "The share of the matrix that the kept topics rebuild.",
    length: (of) => `The length of ${name(of.document)} among the kept topics.`,
    cosine: (of) => `The cosine of ${name(of.a)} and ${name(of.b)} among the kept topics.`,
    share: (of) => `The share of ${topic(of.topic)} in ${name(of.document)}.`,
    probability: (of) => `The probability of “${of.term}” in ${topic(of.topic)}.`,
    relevance: (of) => `The relevance of “${of.term}” to ${topic(of.topic)}.`,
    stay: (of) =>
      `The chance that this “${of.term}” in ${name(of.document)} would keep its topic, if it were drawn now.`,
    pull: (of) => `The pull of ${topic(of.topic)} on this “${of.term}” in ${name(of.document)}.`,
    "in-document": (of) => `How many words of ${name(of.document)} are in ${topic(of.topic)}.`,
    "of-term": (of) => `How many times “${of.term}” is in ${topic(of.topic)}.`,
    size: (of) => `How many words are in ${topic(of.topic)}.`,
    coherence: (of) => `The coherence of ${topic(of.topic)}: whether its likeliest terms occur together.`,
    likelihood: () => "The logarithm of the probability of all the words with their present topics, for each word.",
  }),
  workings,
};
