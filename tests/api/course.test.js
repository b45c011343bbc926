// The worked examples of the course that Wordglass teaches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CAT_AND_DOG, SKY_AND_SUN } from "../course.js";
import { align, close, cosine, counts, levenshtein, tfidf, tokenize } from "./wordglass.js";

const pairs = (matrix) => matrix.toArray().flatMap((row, index) => row.slice(index + 1));

for (const preset of ["scikit-learn", "standard"]) {
  test(`the sky and the sun, under ${preset}`, () => {
    const { documents, terms } = SKY_AND_SUN;
    const options = { preset, stopWords: "scikit-learn" };
    const weights = tfidf(documents, options);
    assert.deepEqual(weights.terms(), terms);
    assert.deepEqual(counts(documents, options).toArray(), SKY_AND_SUN.counts);
    close(weights.toArray(), SKY_AND_SUN.weights, 1e-7);
    close(pairs(cosine(counts(documents, options))), SKY_AND_SUN.cosinesOfCounts, 1e-7);
    close(pairs(cosine(weights)), SKY_AND_SUN.cosines, 1e-7);
  });
}

for (const [preset, { terms, firstRow }] of Object.entries(CAT_AND_DOG.presets)) {
  test(`the cat and the dog, under ${preset}`, () => {
    const weights = tfidf(CAT_AND_DOG.documents, { preset });
    assert.deepEqual(weights.terms(), terms);
    close(
      weights.row(0),
      terms.map((term) => firstRow[term] ?? 0),
      1e-6,
    );
  });
}

test("the shifted idf is below 0 for a word in every document", () => {
  const weights = tfidf(CAT_AND_DOG.documents, { idf: "shifted", norm: "none" });
  close(weights.row(0)[weights.terms().indexOf("sat")], Math.log(2 / 3));
  assert.equal(weights.notices[0].code, "negative-idf");
});

test("a post over a fixed vocabulary", () => {
  const vocabulary = ["disk", "format", "now", "hard", "my", "problems", "to"];
  const matrix = counts(["Hard disk format problems"], { vocabulary });
  assert.deepEqual(matrix.toArray(), [[1, 1, 0, 1, 0, 1, 0]]);
  assert.deepEqual(matrix.notices, [{ code: "unused-vocabulary", count: 3, words: ["now", "my", "to"] }]);
});

test("machine to mchiene", () => {
  assert.equal(levenshtein("machine", "mchiene"), 2);
  const { edits, table } = align("machine", "mchiene");
  const changes = edits.filter(({ operation }) => operation !== "keep");
  assert.deepEqual(changes, [
    { operation: "delete", from: "a", to: "", row: 2, column: 1 },
    { operation: "insert", from: "", to: "e", row: 5, column: 5 },
  ]);
  assert.deepEqual(table[1], [1, 0, 1, 2, 3, 4, 5, 6]);
});

test("seven words make 7, 6, 5 and 4 n-grams", () => {
  const count = (n) => tokenize("An adorable little boy is spreading smiles", { ngrams: [n, n] }).tokens.length;
  assert.deepEqual([1, 2, 3, 4].map(count), [7, 6, 5, 4]);
});
