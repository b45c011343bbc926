import assert from "node:assert/strict";
import { test } from "node:test";
import {
  close,
  codes,
  cooccurrence,
  cosine,
  defaultSettings,
  fixture,
  readVectors,
  tfidf,
  Workbench,
  wordVectors,
} from "./wordglass.js";

const read = (text, options) => readVectors(Buffer.from(text), options);
const OWLS = ["owls hunt mice", "cats hunt mice"];

/** Two pairs of synonyms that never meet, each with neighbours of its own. */
const SYNONYMS = Array.from({ length: 400 }, (_, at) => {
  const pick = (words, stride) => words.split(" ")[Math.floor(at / stride) % words.split(" ").length];
  return at % 2
    ? `${pick("fast red old", 4)} ${pick("car automobile", 2)} ${pick("drives parks brakes", 12)}`
    : `${pick("kind tired young", 4)} ${pick("doctor physician", 2)} ${pick("heals listens prescribes", 12)}`;
});

const VARIANTS = [{ method: "glove" }, { method: "hal" }];
for (const method of ["word2vec", "fasttext"]) {
  for (const architecture of ["skip-gram", "cbow"]) {
    for (const objective of ["negative-sampling", "hierarchical-softmax"])
      VARIANTS.push({ method, architecture, objective });
  }
}

test("a minimum count does not empty a small corpus", () => {
  for (const variant of VARIANTS)
    assert.deepEqual(wordVectors(OWLS, variant).words(), ["hunt", "mice", "owls", "cats"]);
  assert.throws(() => wordVectors(OWLS, { minCount: 5 }), { code: "no-terms", step: "min-count" });
});

test("every model finds the synonyms, and its loss falls", () => {
  for (const variant of VARIANTS) {
    const vectors = wordVectors(SYNONYMS, { ...variant, dimensions: 20 });
    const nearest = ["car", "doctor"].map((word) => vectors.neighbours(word)[0].word);
    assert.deepEqual(nearest, ["automobile", "physician"], JSON.stringify(variant));
    if (variant.method !== "hal") assert.ok(vectors.losses.at(-1).loss < vectors.losses[0].loss);
  }
});

test("the seed decides the vectors", () => {
  const [a, b, c] = [1, 1, 2].map((seed) => wordVectors(OWLS, { seed }).toText());
  assert.equal(a, b);
  assert.notEqual(a, c);
});

test("mean vectors see a synonym where TF-IDF sees nothing", () => {
  const documents = ["car", "automobile", "physician", "zzz"];
  const means = wordVectors(SYNONYMS).documents(documents);
  const [, synonym, other] = cosine(means).row(0);
  assert.ok(synonym > 0.9 && other < 0.6, `${synonym} ${other}`);
  assert.equal(cosine(tfidf(documents)).row(0)[1], 0);
  assert.deepEqual(codes(means.notices), ["zero-vectors"]);
});

test("FastText places a word that it never saw, from gensim's n-grams", () => {
  const vectors = wordVectors(SYNONYMS, { method: "fasttext", dimensions: 20 });
  assert.equal(vectors.neighbours("Physicians")[0].word, "physician");
  assert.equal(vectors.vector("qqq"), undefined);
  assert.equal(wordVectors(SYNONYMS).vector("physicians"), undefined);

  const workbench = new Workbench();
  const source = { trained: { options: { method: "fasttext", epochs: 1 }, filtered: false } };
  for (const { word, ngrams } of fixture("embedding").ngrams) {
    let answer;
    while (!answer) {
      workbench.configure(OWLS.join("\n"), defaultSettings());
      try {
        answer = workbench.vectorNeighbours({ source, word });
      } catch (thrown) {
        if (thrown instanceof Error) throw thrown;
      }
    }
    assert.deepEqual(
      answer.grams.map(([gram]) => gram),
      ngrams,
    );
  }
});

test("neighbours, analogies and means are gensim's", () => {
  for (const { file, neighbours, analogy, document, mean } of fixture("embedding").queries) {
    const vectors = read(file);
    for (const [ours, theirs] of [
      [vectors.neighbours("w3"), neighbours],
      [vectors.analogy("w0", "w1", "w2"), analogy],
    ]) {
      assert.deepEqual(
        ours.map(({ word }) => word),
        theirs.map(([word]) => word),
      );
      close(
        ours.map(({ cosine }) => cosine),
        theirs.map(([, cosine]) => cosine),
        1e-6,
      );
    }
    close(vectors.documents([document]).row(0), mean, 1e-6);
  }
});

test("the co-occurrence matrix is the one counted by hand", () => {
  const { words, matrix } = cooccurrence(OWLS, { window: 2, nearness: "harmonic" });
  assert.deepEqual(words, ["hunt", "mice", "owls", "cats"]);
  close(matrix.toArray(), [
    [0, 2, 1, 1],
    [2, 0, 0.5, 0.5],
    [1, 0.5, 0, 0],
    [1, 0.5, 0, 0],
  ]);
  close(wordVectors(OWLS, { method: "hal", window: 2 }).vector("hunt"), [0, 0, 2, 2, 0, 4, 0, 0]);
});

test("a file is read only as far as its first words, however it was saved", () => {
  assert.deepEqual(read("9999999 2\nowl 1 2\ncat 3 4\nbroken", { limit: 2 }).words(), ["owl", "cat"]);
  const text = "owl\t1e0\t2\r\n\r\n. . . 3 4 \r\nowl 5 6\r\nnão\u00a0há -7 8";
  for (const saved of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le"), text.replaceAll("\r\n", "\r")]) {
    assert.equal(read(saved).toText(), "3 2\nowl 1 2\n._._. 3 4\nnão\u00a0há -7 8\n");
  }
});

test("a word that is not UTF-8 is told of", () => {
  assert.deepEqual(codes(read(Buffer.from("café 1 2", "latin1")).notices), ["unreadable-bytes"]);
});

test("a bad file or option is refused by name", () => {
  for (const [text, reason] of [
    ["", /no vectors/],
    ["a 1 2\nb 1", /line 2 has 1 numbers, not 2/],
    ["a 1 2\nb 1 2 3", /line 2 has 3 numbers/],
    ["a 1 2\nb 0,5 1", /line 2 has "0,5"/],
    ["a 1 NaN", /"NaN"/],
    ["a,1,2", /line 1 is not a word and its numbers/],
    ["3 2\na 1 2", /ends after 1 of its 3/],
    ["3000000 300\n", /only 83333 words/],
    ["1 2\na \0\0\x01?\0\0\0@\n", /not text/],
  ]) {
    assert.throws(() => read(text), reason);
  }
  assert.throws(() => wordVectors(OWLS, { windows: 2 }), { code: "unknown-option" });
  for (const name of ["window", "dimensions", "epochs", "negative", "minCount", "learningRate"]) {
    assert.throws(() => wordVectors(OWLS, { [name]: 0 }), { input: name });
  }
  assert.throws(() => wordVectors(["owls", "cats"]), /no word has a neighbour/);
  assert.throws(() => wordVectors(OWLS).neighbours("dogs"), /"dogs" has no vector/);
  assert.throws(() => wordVectors(OWLS).vector(3), { input: "word" });
});
