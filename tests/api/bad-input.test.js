// Whatever is passed, the answer is a result or an error with a code, and the module lives on.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as w from "./wordglass.js";

const { tfidf, tokenize, kmeans, cosine, levenshtein } = w;
const points = [[0], [1], [5]];

const refused = {
  "no documents": [() => tfidf([]), { code: "no-documents" }],
  "a string for documents": [() => tfidf("one"), { code: "invalid", message: /`documents`/ }],
  "a number among documents": [() => tfidf(["one", 2]), { message: /item 1 is not a string/ }],
  "no text": [() => tokenize(), { message: /`text`/ }],
  "a misspelt option": [() => tfidf(["a"], { stopwords: "en" }), { code: "unknown-option", option: "stopwords" }],
  "a misspelt option of kmeans": [() => kmeans(points, { k: 2, restart: 1 }), { message: /`restart`.*restarts/ }],
  "a misspelt value": [() => tfidf(["a"], { norm: "l2", idf: "smoth" }), { message: /`idf`.*smoth.*smooth/ }],
  "a misspelt preset": [() => tfidf(["a"], { preset: "sklearn" }), { message: /`preset`.*scikit-learn/ }],
  "a misspelt stop list": [() => tfidf(["a"], { stopWords: "english" }), { message: /`stopWords`.*"en"/ }],
  "options that are not an object": [() => tfidf(["a"], "gensim"), { message: /`options`/ }],
  "a bare fraction": [() => tfidf(["a"], { maxDf: 0.5 }), { message: /`maxDf`.*fraction/ }],
  "a fraction of NaN": [() => tfidf(["a"], { minDf: { fraction: Number.NaN } }), { message: /`minDf`/ }],
  "n-grams backwards": [() => tokenize("a", { ngrams: [2, 1] }), { message: /`ngrams`/ }],
  "no features": [() => tfidf(["a"], { maxFeatures: 0 }), { message: /`maxFeatures`/ }],
  "a term twice": [() => tfidf(["a"], { vocabulary: ["a", "a"] }), { message: /twice/ }],
  "a bad pattern": [
    () => tokenize("a", { tokenizer: { pattern: "(a" } }),
    { code: "bad-pattern", reason: "unclosed group" },
  ],
  "k = 0": [() => kmeans(points, { k: 0 }), { code: "out-of-range", message: /`k`.*1 to 200/ }],
  "no k": [() => kmeans(points), { message: /`k`/ }],
  "k = 1.5": [() => kmeans(points, { k: 1.5 }), { message: /`k`/ }],
  "k = 201": [() => kmeans(points, { k: 201 }), { most: 200 }],
  "no restarts": [() => kmeans(points, { k: 1, restarts: 0 }), { message: /`restarts`/ }],
  "no iterations": [() => kmeans(points, { k: 1, maxIterations: 0 }), { message: /`maxIterations`/ }],
  "a tolerance of NaN": [() => kmeans(points, { k: 1, tolerance: Number.NaN }), { message: /`tolerance`/ }],
  "starts of the wrong shape": [
    () =>
      kmeans(points, {
        k: 2,
        init: [
          [0, 0],
          [1, 1],
        ],
      }),
    { message: /`init`/ },
  ],
  "ragged rows": [() => kmeans([[0, 1], [2]], { k: 1 }), { message: /row 1 has 1/ }],
  "a NaN among the data": [() => kmeans([[0], [Number.NaN]], { k: 1 }), { message: /NaN/ }],
  "no rows": [() => kmeans([], { k: 1 }), { code: "invalid" }],
  "nothing for a matrix": [() => cosine(null), { message: /`matrix`/ }],
  "a row out of range": [() => tfidf(["a"]).row(-1), { code: "out-of-range" }],
  "a text over 1 MB": [() => tokenize("a ".repeat(600_000)), { code: "too-large", limit: "tokenize-bytes" }],
  "too many documents": [() => tfidf(Array(500_001).fill("a")), { limit: "documents" }],
  "too many pairs": [() => cosine(tfidf(Array(5001).fill("a"))), { limit: "pairwise-documents" }],
  "too many cells": [() => tfidf(Array.from({ length: 5001 }, (_, i) => `w${i}`)).toArray(), { limit: "dense-cells" }],
  "too long an edit": [() => levenshtein("é".repeat(200_001), "a"), { limit: "edit-units" }],
  "too long an alignment": [() => w.align("a".repeat(5001), "a"), { limit: "alignment-units" }],
};

for (const [name, [call, expected]] of Object.entries(refused)) {
  test(`refuses ${name}`, () => assert.throws(call, { name: "Error", ...expected }));
}

test("one document, and identical documents, give results", () => {
  for (const documents of [["one two"], ["one two", "one two", "one two"]]) {
    const matrix = tfidf(documents);
    assert.ok(
      cosine(matrix)
        .toArray()
        .flat()
        .every((value) => value === 1),
    );
    assert.equal(kmeans(matrix, { k: 1 }).inertia, 0);
    const { coordinates, explainedVarianceRatio } = w.pca(matrix);
    assert.deepEqual([...new Set([...coordinates.toArray().flat(), ...explainedVarianceRatio])], [0]);
  }
});

test("an option set to undefined keeps its default", () => {
  assert.deepEqual(tfidf(["B a"], { preset: undefined, lowercase: undefined }).terms(), ["a", "b"]);
});

test("a Matrix outlives being passed, and a freed one is refused", () => {
  const matrix = tfidf(["red fox", "blue sea"]);
  const { centroids } = kmeans(matrix, { k: 2, init: [matrix.row(1), matrix.row(0)] });
  cosine(matrix).free();
  assert.deepEqual(centroids.toArray(), matrix.toArray().reverse());
  matrix.free();
  assert.deepEqual(centroids.terms(), ["blue", "fox", "red", "sea"]);
  assert.throws(() => cosine(matrix), { message: /freed/ });
});

test("neither results nor errors leak memory", () => {
  const documents = ["a long enough document to notice ".repeat(300), "and another"];
  const round = () => {
    const matrix = tfidf(documents);
    kmeans(matrix, { k: 2 }).centroids.free();
    assert.throws(() => kmeans(matrix, { k: 3 }));
    assert.throws(() => tfidf([...documents, 1]));
    matrix.free();
  };
  round();
  const before = w.wasm.memory.buffer.byteLength;
  for (let count = 0; count < 500; count++) round();
  assert.equal(w.wasm.memory.buffer.byteLength, before);
});
