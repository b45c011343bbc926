/** Each task through the JavaScript API. */

import { distance } from "fastest-levenshtein";
import * as w from "../../pkg/wordglass.js";
import { type Job, SCIKIT_LEARN, type Task } from "../cases/case.ts";

/** Gets ready, and returns the work that is timed. That returns what sums up the result and frees it. */
export type Trial = (job: Job) => () => () => number[];

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

function freeing(numbers: number[], ...results: { free(): void }[]): number[] {
  for (const result of results) result.free();
  return numbers;
}

/** A number for each row that depends on every cell and on its column. */
function digest(matrix: w.Matrix): number[] {
  const [{ indptr, indices, data }, columns] = [matrix.toSparse(), matrix.columns];
  const weighed = data.map((value, at) => value * (1 + (indices[at] ?? 0) / columns));
  const row = (_: unknown, at: number): number => sum(weighed.subarray(indptr[at], indptr[at + 1])) / columns;
  return freeing([columns, ...Array.from({ length: matrix.rows }, row)], matrix);
}

/** Work on a new TF-IDF matrix, which has nothing cached in it. */
function on<Result, Options>(
  work: (matrix: w.Matrix, options: Options) => Result,
  numbers: (result: Result) => number[],
): Trial {
  return ({ documents, options }) => {
    const matrix = w.tfidf(documents, SCIKIT_LEARN);
    return () => {
      const result = work(matrix, options as Options);
      return () => freeing(numbers(result), matrix);
    };
  };
}

/** Work on the texts themselves. */
function from<Result, Options>(
  work: (documents: string[], options: Options) => Result,
  numbers: (result: Result) => number[],
): Trial {
  return ({ documents, options }) =>
    () => {
      const result = work(documents, options as Options);
      return () => numbers(result);
    };
}

/** Work on the bytes of files. */
function reading<Result, Options>(
  work: (files: Uint8Array[], options: Options) => Result,
  numbers: (result: Result) => number[],
): Trial {
  return (job) => {
    const files = job.documents.map((text) => new TextEncoder().encode(text));
    return from((_, options: Options) => work(files, options), numbers)(job);
  };
}

const asLists = (documents: string[]): string[][] => documents.map((text) => text.match(/\S+/g) ?? []);

const neural: Trial = (job) => {
  const lists = asLists(job.documents);
  return from(
    (_, options: w.NeuralOptions) => w.neuralModel(lists, options),
    (model) => freeing([], model),
  )(job);
};

const transform: Trial = (job) => on((matrix) => matrix.transform(job.documents), digest)(job);

const agreement: Trial = (job) => {
  const [known = [], found = []] = [20, 14].map((kinds) => job.documents.map((_, row) => (row * row) % kinds));
  return from(
    () => w.agreement(known, found),
    (scores) => [scores.vMeasure, scores.adjustedRand, scores.adjustedMutualInformation],
  )(job);
};

const ngrams: Trial = ({ documents, options }) => {
  const { model, scored } = options as { model: w.NgramOptions; scored?: number };
  const lists = asLists(documents);
  const [train, test] = [lists.filter((_, index) => index % 10 > 0), lists.filter((_, index) => index % 10 === 0)];
  const tested = scored ? [test.flat().slice(0, scored)] : test;
  return () => {
    const fitted = w.ngramModel(train, model);
    const perplexity = fitted.corpusPerplexity(tested);
    return () => freeing([perplexity], fitted);
  };
};

function tightness(vectors: w.WordVectors): number[] {
  const words = vectors.words();
  const nearest = words.slice(0, 500).map((word) => vectors.neighbours(word, { count: 1 })[0]?.cosine ?? 0);
  return freeing([words.length, sum(nearest) / nearest.length], vectors);
}

const thirds = ({ rows }: w.Matrix): number[] => Array.from({ length: rows }, (_, row) => row % 3);
const total = (matrix: w.Matrix): number[] => freeing([matrix.toSparse().data.reduce((a, b) => a + b, 0)], matrix);

export const tasks: Record<Task, Trial> = {
  read: reading(
    ([file = new Uint8Array()], options: w.ReadOptions) => w.readDocuments(file, options),
    ({ documents, labels }) => [
      documents.length,
      new Set(labels).size,
      sum(documents.map((text) => text.split("e").length)),
    ],
  ),
  "read-docword": reading(([docword = new Uint8Array(), vocab = docword]) => w.readDocword(docword, vocab), digest),
  tokenize: from(
    ([text = ""], options: w.TextOptions) => w.tokenize(text, options),
    ({ tokens }) => [tokens.length],
  ),
  sentences: from(
    ([text = ""], options: w.LanguageOptions) => w.sentences(text, options),
    (found) => [found.length],
  ),
  tags: from(
    ([text = ""]) => w.tag(text),
    (found) => [found.length],
  ),
  tfidf: from(w.tfidf, digest),
  transform,
  cosine: on(w.cosine, digest),
  euclidean: on(w.euclidean, digest),
  jaccard: on(w.jaccard, digest),
  neighbours: on(w.allNeighbours, (lists) => lists.map((list) => sum(list.map(({ value }) => value)))),
  kmeans: on(w.kmeans, (found) => freeing([found.inertia], found.centroids)),
  elbow: on(w.elbow, (curve) => curve.inertias),
  silhouette: on(
    (matrix) => w.silhouette(matrix, thirds(matrix)),
    (found) => [found.mean],
  ),
  agreement,
  linkage: on(w.linkage, (tree) => [sum(tree.merges.map(({ height }) => height))]),
  pca: on(w.pca, (found) => freeing(found.explainedVarianceRatio, found.coordinates, found.components)),
  lsa: on(w.lsa, (found) => freeing(found.singularValues, found.documents, found.topics)),
  tsne: on(w.tsne, (found) => freeing([found.divergence], found.coordinates)),
  lda: on(w.lda, (found) => freeing([found.logLikelihood], found.documents, found.topics)),
  levenshtein: from(
    ([a = "", b = ""]) => w.levenshtein(a, b, { unit: "codepoint" }),
    (edits) => [edits],
  ),
  align: from(
    ([a = "", b = ""]) => w.align(a, b, { unit: "codepoint" }),
    (found) => [found.distance],
  ),
  "edit-distances": from((words) => w.editDistances(words, { unit: "codepoint" }), total),
  subwords: from(w.subwords, (model) => freeing([], model)),
  ngrams,
  neural,
  "word-vectors": from(w.wordVectors, tightness),
};

/** fastest-levenshtein's side. Like us, it works out each pair once. */
export const peers: Partial<Record<Task, Trial>> = {
  levenshtein: from(
    ([a = "", b = ""]) => distance(a, b),
    (edits) => [edits],
  ),
  "edit-distances": from(
    (words) => words.map((a, row) => words.slice(row + 1).map((b) => distance(a, b))),
    (rows) => [2 * sum(rows.map(sum))],
  ),
};
