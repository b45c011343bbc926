// Preparing text: cleaning, sentences, tokenizers, stems and encoding. None of it needs a dictionary.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encode, fixture, sentences, stem, texts, tfidf, tokenize } from "./wordglass.js";

const peers = fixture("words");
const words = (text, options) => texts(tokenize(text, options).tokens).join(" ");
const written = (text, { start, end }) => text.slice(start, end);

for (const { algorithm, stems } of peers.stems) {
  test(`${algorithm} gives NLTK's stems`, () => {
    // NLTK's Portuguese lacks the original's rule for -ança.
    const listed = Object.entries(stems).filter(([word]) => !/anças?$/.test(word));
    assert.deepEqual(
      listed.map(([word]) => [word, stem(word, algorithm)]),
      listed,
    );
  });
}

test("the course's stems", () => {
  const stems = (algorithm) => ["am", "going", "having"].map((word) => stem(word, algorithm));
  assert.deepEqual(
    [stems("porter"), stems("lancaster")],
    [
      ["am", "go", "have"],
      ["am", "going", "hav"],
    ],
  );
  assert.throws(() => stem("am", "wordnet"), { code: "invalid", input: "algorithm" });
});

test("the course's n-grams", () => {
  const count = (n) => tokenize("An adorable little boy is spreading smiles", { ngrams: [n, n] }).tokens.length;
  assert.deepEqual([1, 2, 3, 4].map(count), [7, 6, 5, 4]);
});

for (const tokenizer of ["treebank", "word-punct"]) {
  test(`${tokenizer} gives NLTK's tokens`, () => {
    for (const { text, [tokenizer]: expected } of peers.tokens) {
      assert.deepEqual(texts(tokenize(text, { tokenizer, lowercase: false }).tokens), expected, JSON.stringify(text));
    }
  });
}

test("Keras keeps apostrophes and drops other punctuation", () => {
  assert.equal(
    words("Don't be fooled, Mr. Jone's home-based_shop!", { tokenizer: "keras" }),
    "don't be fooled mr jone's home based shop",
  );
});

test("cleaning takes out markup, addresses and a pattern, and spans still point into the original", () => {
  const text =
    '𠮷<p class="a">Caf&eacute; <b>T</b>ea</p><script>x<y</script>a < b at https://a.example/x?y=1&amp;z. Me@a.example #42';
  const { tokens, dropped } = tokenize(text, { stripHtml: true, stripUrls: true, stripPattern: "#\\d+" });
  assert.deepEqual(texts(tokens), ["𠮷", "café", "tea", "a", "b", "at"]);
  assert.deepEqual(tokens.map((token) => written(text, token)).slice(0, 3), ["𠮷", "Caf&eacute;", "T</b>ea"]);
  assert.deepEqual(
    dropped.slice(-3).map((word) => [written(text, word), word.reason]),
    [
      ["https://a.example/x?y=1&amp;z", "address"],
      ["Me@a.example", "address"],
      ["#42", "stripped"],
    ],
  );
  assert.throws(() => tfidf(["<br>"], { stripHtml: true }), { code: "no-terms", step: "cleaning" });
  assert.throws(() => tokenize("a", { stripPattern: "(" }), { code: "bad-pattern" });
});

test("plain forms and accents are options, and stripping accents leaves kana and Hangul whole", () => {
  assert.equal(words("Ｔｅａ ｶﾞﾗｽ ﬁn", { compatibility: true }), "tea ガラス fin");
  assert.equal(words("avó avo\u0302 ガラス 학교", { stripAccents: true }), "avo avo ガラス 학교");
  assert.equal(words("você já está só avó", { stripAccents: true, stopWords: "pt" }), "avo");
  assert.equal(words("avó Ｔ"), "avó ｔ");
});

test("equivalents match whole words, and capitals where they have them", () => {
  const equivalents = [
    ["US", "U.S.", "united states", "USA"],
    ["ネコ", "猫"],
  ];
  const text = "İ US us USB the U.S. and United\nStates usa ネコが";
  const { tokens } = tokenize(text, { equivalents });
  assert.equal(texts(tokens).slice(1).join(" "), "usa us usb the usa and usa usa 猫 が");
  assert.equal(written(text, tokens[7]), "United\nStates");
});

test("equivalents lose their accents when the text does", () => {
  const equivalents = [
    ["São Paulo", "capital"],
    ["café", "ｃｈá"],
  ];
  assert.equal(
    words("São Paulo Sao Paulo café", { equivalents, stripAccents: true, compatibility: true }),
    "capital capital cha",
  );
});

test("a stop list can be added to and taken from, and short words dropped", () => {
  const options = { stopWords: "en", moreStopWords: ["BOAT", "sail"], keepWords: ["His"], stemmer: "porter" };
  assert.equal(words("this was his old boat sailing", options), "hi old");
  assert.equal(words("é ab 👍🏽a abc 학교", { minLength: 2, tokenizer: "whitespace" }), "ab 👍🏽a abc 학교");
  assert.throws(() => tfidf(["a b"], { minLength: 2 }), { step: "min-length" });
});

test("sentences, and what each full stop does", () => {
  const text = "👍 Dr. Lee paid $3.50 at example.com. Was it good? Yes.";
  const found = sentences(text);
  assert.deepEqual(
    found.map((sentence) => written(text, sentence)),
    ["👍 Dr. Lee paid $3.50 at example.com.", "Was it good?", "Yes."],
  );
  assert.deepEqual(
    found[0].stops.map(({ role }) => role),
    ["abbreviation", "number", "inside", "end"],
  );
  const cases = [
    ["We like cities, e.g. New York.", "They are loud."],
    ["Ele mora na Av. Paulista.", "Ela não."],
    ["O Sr. J. Silva chegou às 10h.", "Ele não ficou."],
    ["키는 1.8미터이다.", "2020년에 왔다."],
    ["彼は「雨だ。」と言った。", "3日後に晴れた。"],
  ];
  for (const expected of cases)
    assert.deepEqual(texts(sentences(expected.join(/。/.test(expected[0]) ? "" : " "))), expected);
});

test("a wrapped line goes on, and a heading or a list's item does not", () => {
  const wrapped = "It was a long and very rainy afternoon in the month of\nMarch when we left.";
  assert.deepEqual(texts(sentences(`Chapter One\n${wrapped}\n\n1. Tea\n2. Milk`)), [
    "Chapter One",
    wrapped,
    "1. Tea",
    "2. Milk",
  ]);
  const lines = ["i like cats because they are soft and warm and they are quiet", "dogs are loud"];
  assert.deepEqual(texts(sentences(lines.join("\n"))), lines);
});

test("integer encoding ranks by frequency, and gives all beyond the cap one id", () => {
  const documents = ["milk tea lemon", "sugar tea lemon tea"];
  assert.deepEqual(encode(documents), {
    vocabulary: ["", "[UNK]", "tea", "lemon", "milk", "sugar"],
    sequences: [
      [4, 2, 3],
      [5, 2, 3, 2],
    ],
  });
  assert.deepEqual(encode(documents, { maxFeatures: 3 }).sequences, [
    [4, 2, 3],
    [1, 2, 3, 2],
  ]);
});
