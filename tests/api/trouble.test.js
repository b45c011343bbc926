// Small inputs that break other tools.

import assert from "node:assert/strict";
import { test } from "node:test";
import { close, codes, cosine, counts, elbow, kmeans, levenshtein, texts, tfidf, tokenize } from "./wordglass.js";

const words = (text, options) => texts(tokenize(text, options).tokens);
const spans = (text, options) => tokenize(text, options).tokens.map(({ start, end }) => [start, end]);

test("words of one character stay, or the error names the rule that drops them", () => {
  const documents = ["물 과 불", "猫 と 犬", "é o 7"];
  assert.equal(tfidf(documents).columns, 9);
  const expected = { code: "no-terms", step: "two-character-rule", message: /two or more characters/ };
  assert.throws(() => tfidf(documents, { preset: "scikit-learn" }), expected);
});

test("the error names the step that removed the last word", () => {
  const steps = [
    [["it is the", "and so on"], { stopWords: "en" }, "stop-list"],
    [["a the", "I"], { preset: "scikit-learn", stopWords: "en" }, "stop-list"],
    [["...", ""], {}, "tokenizer"],
    [["one", "two"], { ngrams: [2, 2] }, "ngrams"],
    [["one", "two"], { minDf: 2 }, "min-df"],
    [["one", "one"], { maxDf: 1 }, "max-df"],
  ];
  for (const [documents, options, step] of steps) {
    assert.throws(() => tfidf(documents, options), { code: "no-terms", step });
  }
});

test("a notice names each emptied document and the step that emptied it", () => {
  assert.deepEqual(tfidf(["red fox", "it is", "", "red", "owl"], { stopWords: "en", minDf: 2 }).notices, [
    { code: "empty-documents", count: 1, documents: [2], step: "tokenizer" },
    { code: "empty-documents", count: 1, documents: [1], step: "stop-list" },
    { code: "empty-documents", count: 1, documents: [4], step: "min-df" },
  ]);
});

test("text without spaces is cut, with a notice", () => {
  const documents = ["私は猫が好きです", "私は犬が好きです"];
  assert.deepEqual(words(documents[0]), ["私", "は", "猫", "が", "好", "きです"]);
  assert.deepEqual(words("東京タワーへiPhoneで"), ["東京", "タワー", "へ", "iphone", "で"]);
  assert.deepEqual(words("我喜欢猫"), ["我", "喜", "欢", "猫"]);
  assert.deepEqual(words("แมวดี"), ["แ", "ม", "ว", "ดี"]);
  assert.ok(cosine(tfidf(documents)).row(0)[1] > 0);
  assert.deepEqual(codes(tfidf(documents).notices), ["unspaced-text"]);
  assert.deepEqual(codes(tokenize(documents[0], { preset: "textbook" }).notices), ["unspaced-text-uncut"]);
});

test("marks and accents stay in their words", () => {
  assert.deepEqual(words("किताब पानी"), ["किताब", "पानी"]);
  assert.ok(codes(tokenize("किताब पानी", { preset: "scikit-learn" }).notices).includes("marks-cut-words"));
  assert.equal(tfidf(["ガラス カラス", "avó avô"]).columns, 4);
  assert.deepEqual(words("O avião não pôs pão"), ["o", "avião", "não", "pôs", "pão"]);
});

test("decomposed text is the same text", () => {
  const [composed, decomposed] = ["NFC", "NFD"].map((form) => "학교 도서관".normalize(form));
  assert.equal(cosine(tfidf([composed, decomposed])).row(0)[1], 1);
  assert.equal(levenshtein(composed, decomposed), 0);
  assert.deepEqual(spans(decomposed), [
    [0, 5],
    [6, 13],
  ]);
});

test("spans are UTF-16 offsets into the text as given", () => {
  assert.deepEqual(spans("İzmir izmir"), [
    [0, 5],
    [6, 11],
  ]);
  assert.deepEqual(spans("👍🏽 𠮷田 ok"), [
    [5, 8],
    [9, 11],
  ]);
  assert.deepEqual(spans("a \ud800 b"), [
    [0, 1],
    [4, 5],
  ]);
  assert.deepEqual(spans("Red the fox", { ngrams: [2, 2], stopWords: "en" }), [[0, 11]]);
});

test("documents stay apart, whatever their lengths and wherever they end", () => {
  const pieces = [
    "",
    "é",
    "𠮷田 👍🏽",
    "a\ud83d",
    "\ude00b",
    " ",
    "two words",
    "물".repeat(199),
    "x".repeat(200),
    "\0",
  ];
  const options = { tokenizer: "whitespace", lowercase: false, normalize: false };
  // Hundreds of short ones in a row, and then all kinds by turns.
  const documents = Array.from({ length: 900 }, (_, at) => pieces[at % (at < 600 ? 7 : 10)]);
  const matrix = counts(documents, options);
  const terms = matrix.terms();
  documents.forEach((document, row) => {
    const found = terms.filter((_, column) => matrix.row(row)[column] > 0);
    assert.deepEqual(found, document.toWellFormed().split(" ").filter(Boolean).sort(), `document ${row}`);
  });
});

test("a curly apostrophe is an apostrophe", () => {
  for (const text of ["we didn’t sail", "we didn't sail"]) {
    assert.deepEqual(words(text), ["we", "didn't", "sail"]);
    assert.deepEqual(words(text, { stopWords: "en" }), ["sail"]);
    assert.deepEqual(words(text, { stopWords: "en", keepNegators: true }), ["didn't", "sail"]);
  }
});

test("the stop list comes before the stemmer", () => {
  assert.deepEqual(words("this was only his very old boat", { stopWords: "en", stemmer: "porter" }), ["old", "boat"]);
});

test("scikit-learn's list eats content, and says so word by word", () => {
  const { tokens, dropped } = tokenize("the fire system found a thin bill", { stopWords: "scikit-learn" });
  assert.deepEqual(tokens, []);
  assert.deepEqual(dropped[1], { text: "fire", start: 4, end: 8, reason: "stop-word" });
  assert.equal(dropped.length, 7);
});

test("edit distance counts what a reader sees", () => {
  assert.deepEqual([levenshtein("ok👍🏽", "ok"), levenshtein("𠮷田", "吉田")], [1, 1]);
  const unit = "codepoint";
  assert.deepEqual([levenshtein("ok👍🏽", "ok", { unit }), levenshtein("𠮷田", "吉田", { unit })], [2, 1]);
  assert.deepEqual([levenshtein("강", "공", { unit: "jamo" }), levenshtein("강", "물", { unit: "jamo" })], [1, 3]);
});

test("a zero vector has cosine 0 and a notice", () => {
  const similarities = cosine(tfidf(["green tea", "green tea ice"], { preset: "textbook" }));
  assert.deepEqual(similarities.toArray(), [
    [0, 0],
    [0, 1],
  ]);
  assert.deepEqual(similarities.notices, [{ code: "zero-vectors", count: 1, documents: [0] }]);
});

test("there cannot be more clusters than distinct documents", () => {
  const matrix = tfidf(["red fox", "red fox", "fox red", "blue sea"]);
  assert.throws(() => kmeans(matrix, { k: 3 }), { code: "too-few-distinct", distinct: 2, message: /2 distinct/ });
  const { inertias, suggestedK } = elbow(matrix);
  close(inertias, [1.5, 0], 1e-12);
  assert.equal(inertias[1], 0);
  assert.equal(suggestedK, null);
  const repeated = tfidf(["one two three", "one two three ".repeat(7), "four"]);
  assert.throws(() => kmeans(repeated, { k: 3 }), { distinct: 2 });
});

test("every idf of milk", () => {
  const idf = (options) => tfidf(["tea milk", "tea lemon", "tea milk sugar"], options).idf()[1];
  const variants = [
    { idf: "smooth" },
    { idf: "plus-one" },
    { idf: "plain" },
    { idf: "plain", logBase: "10" },
    { idf: "plain", logBase: "2" },
    { idf: "shifted" },
  ];
  close(variants.map(idf), [1.287682, 1.405465, 0.405465, 0.176091, 0.584963, 0], 1e-6);
});

test("maxFeatures breaks ties in code-point order", () => {
  assert.deepEqual(tfidf(["pear fig zoo zoo apple"], { maxFeatures: 3 }).terms(), ["apple", "fig", "zoo"]);
});

test("points far from the origin keep their digits", () => {
  const found = kmeans(
    [0, 1, 10, 11].map((x) => [1e12 + x]),
    { k: 2 },
  );
  assert.equal(found.inertia, 1);
});
