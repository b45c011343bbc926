// Whatever is passed, the answer is a result or an error with a code, and the module lives on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import * as w from "./wordglass.js";

const { tfidf, tokenize, kmeans, cosine, levenshtein, ...others } = w;
const points = [[0], [1], [5]];

const line = (length) => Array.from({ length }, (_, index) => [index]);
const bag = (docword) => w.readDocword(Buffer.from(docword), Buffer.from("a"));

/** Documents in which no word occurs twice. */
function spread(documents, words, letters = 0) {
  const word = (number) => number.toString(36).padStart(letters, "0");
  return line(documents).map(([row]) =>
    line(words)
      .map(([column]) => word(row * words + column))
      .join(" "),
  );
}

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
  "too many points for a tree": [() => w.linkage(line(5001)), { limit: "pairwise-documents" }],
  "too many points for t-SNE": [() => w.tsne(line(5001)), { limit: "pairwise-documents" }],
  "too large centroids": [() => kmeans(tfidf(spread(200, 626)), { k: 200 }), { limit: "dense-cells" }],
  "too large components": [() => w.pca(tfidf(spread(200, 626)), { components: 200 }), { limit: "dense-cells" }],
  "too many terms": [() => tfidf(spread(2001, 1000)), { limit: "terms" }],
  "too many entries": [() => bag("9\n9\n20000001\n"), { limit: "entries" }],
  "too much text": [() => tfidf(Array(129).fill("a".repeat(1 << 20))), { limit: "corpus-bytes" }],
  "too many distinct words for subwords": [() => w.subwords(spread(150, 1000, 60)), { limit: "subword-bytes" }],
  "too much to edit": [() => w.editDistances(Array(3).fill("é".repeat(70_000))), { limit: "edit-units" }],
  "too long an edit": [() => levenshtein("é".repeat(200_001), "a"), { limit: "edit-units" }],
  "too long an alignment": [() => w.align("a".repeat(5001), "a"), { limit: "alignment-units" }],
};

for (const [name, [call, expected]] of Object.entries(refused)) {
  test(`refuses ${name}`, () => assert.throws(call, { name: "Error", ...expected }));
}

test("the silhouette of over 5,000 points is of a sample, and says so", () => {
  const { notices } = w.silhouette(
    line(5001),
    line(5001).map(([index]) => index % 2),
  );
  assert.deepEqual(w.codes(notices), ["sampled"]);
});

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

test("random options give a result or an error with a code", () => {
  let state = 1;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const odd = [
    null,
    true,
    false,
    0,
    1,
    2,
    3,
    -1,
    0.5,
    2 ** 31,
    2 ** 53,
    1e308,
    Number.NaN,
    -Infinity,
    7n,
    Symbol.iterator,
  ];
  odd.push("", "a", "(", "\ud800", [], [0], [1, 2], [0, 0], [2, 2 ** 31], [""], [[]], [["a", ""]], [[0], [1]], {});
  odd.push(
    { fraction: 0 },
    { fraction: 2 },
    { pattern: "" },
    { pattern: "a*|\\b" },
    new Map(),
    new Float64Array(2),
    () => {},
  );

  const documents = ["The sky is blue.", "", "학교에 갑니다 猫が好き", "<b>sky</b> sky 1. é", "blue sea"];
  const matrix = tfidf(documents);
  const table = Buffer.from("id;text\n1;Owls hunt.\n2;Hens lay eggs.");
  const api = { tfidf, tokenize, kmeans, levenshtein, ...others };
  const calls = {
    tokenize: [documents.join("\n")],
    sentences: [documents.join(" ")],
    tfidf: [documents],
    counts: [documents],
    encode: [documents],
    subwords: [documents],
    readDocuments: [table],
    previewFile: [table],
    readDocword: [Buffer.from("1\n2\n1\n1 2 5\n"), Buffer.from("cat\ndog\n")],
    levenshtein: documents.slice(2, 4),
    align: documents.slice(2, 4),
    neighbours: [matrix, 1],
    allNeighbours: [matrix],
    editDistances: [documents],
    silhouette: [matrix, [0, 1, 0, 1, 1]],
    ...Object.fromEntries(["euclidean", "kmeans", "elbow", "linkage", "pca", "tsne"].map((name) => [name, [matrix]])),
  };
  for (const [name, args] of Object.entries(calls)) {
    const attempt = (options) => {
      try {
        const result = api[name](...args, options);
        for (const part of [result, ...Object.values(result)]) part?.free?.();
      } catch (error) {
        assert.equal(typeof error.code, "string", `${name}(${inspect(options)}): ${error.stack}`);
        return error;
      }
    };
    // The errors themselves tell the options, and the words that each one takes.
    const { known } = attempt({ noSuchOption: 1 });
    const base = name === "kmeans" ? { k: 2 } : {};
    const valuesOf = (option) => {
      const words = attempt({ ...base, [option]: "?" })?.reason?.match(/(?<=[`"])[\w-]+(?=[`"])/g) ?? [];
      return [...odd, ...words].filter((value) => !attempt({ ...base, [option]: value }));
    };
    const accepted = known.map((option) => [option, valuesOf(option)]);
    for (const [option, values] of accepted)
      assert.ok(values.length < odd.length, `${name} takes anything as ${option}`);
    const entry = ([option, values]) => [option, pick(values.length > 0 ? values : odd)];
    for (let round = 0; round < 150; round++) {
      attempt({ ...base, ...Object.fromEntries([0, 1, 2, 3].map(() => entry(pick(accepted)))) });
    }
  }
  assert.deepEqual(tfidf(["still alive"]).terms(), ["alive", "still"]);
});
