import assert from "node:assert/strict";
import { test } from "node:test";
import { close, fixture, neuralModel, ngramModel, trainTestSplit } from "./wordglass.js";

const lists = (...lines) => lines.map((line) => line.split(" "));
const HUNTERS = lists("owls hunt mice", "cats hunt mice");

test("probabilities and perplexities are NLTK's, for every order and smoothing", () => {
  for (const { train, test: sentences, models } of fixture("language_model").ngrams) {
    for (const { options, probabilities, perplexities } of models) {
      const [model, pads, where] = [ngramModel(train, options), options.order - 1, JSON.stringify(options)];
      const padded = [...Array(pads).fill("<s>"), ...sentences.at(-1), ...Array(pads).fill("</s>")];
      const ours = padded.slice(pads).map((word, at) => model.probability(word, padded.slice(at, at + pads)));
      close(ours, probabilities, 1e-12, where);
      const found = [...sentences.map((words) => model.perplexity(words)), model.corpusPerplexity(sentences)];
      for (const [index, expected] of perplexities.entries()) {
        if (expected === null) assert.equal(found[index], Number.POSITIVE_INFINITY, where);
        else close(found[index], expected, 1e-9, where);
      }
    }
  }
});

test("an unseen bigram makes the perplexity infinite, and Laplace mends it", () => {
  const [seen, unseen] = lists("owls hunt mice", "owls hunt frogs");
  const plain = ngramModel(HUNTERS, { order: 2, smoothing: "none" });
  close(plain.perplexity(seen), 1.189207, 5e-7);
  assert.equal(plain.perplexity(unseen), Number.POSITIVE_INFINITY);
  assert.deepEqual([plain.firstZero(seen), plain.firstZero(unseen)], [undefined, ["hunt", "frogs"]]);
  const laplace = ngramModel(HUNTERS, { order: 2, smoothing: "laplace" });
  close([laplace.perplexity(seen), laplace.perplexity(unseen)], [3.567621, 5.803009], 5e-7);
});

test("P(w | boy is spreading) is one count over another, however much comes before", () => {
  const text = lists(
    "an adorable little boy is spreading smiles",
    "a boy is spreading jam",
    "the boy is spreading jam",
    "she is spreading smiles",
  );
  const model = ngramModel(text, { order: 4 });
  assert.equal(model.probability("smiles", ["boy", "is", "spreading"]), 1 / 3);
  assert.equal(model.probability("smiles", text[0].slice(0, -1)), 1 / 3);
  assert.equal(model.probability("smiles", ["is", "spreading"]), 2 / 4);
  assert.deepEqual(model.nextWords(["boy", "is", "spreading"]), [
    { word: "jam", probability: 2 / 3 },
    { word: "smiles", probability: 1 / 3 },
  ]);
});

test("a minimum count turns rare words into <UNK>", () => {
  const model = ngramModel(HUNTERS, { minCount: 2 });
  assert.deepEqual(model.vocabulary(), ["<UNK>", "</s>", "<s>", "hunt", "mice"]);
  assert.equal(model.perplexity(["bats", "hunt", "mice"]), 1);
  assert.equal(model.probability("bats"), 2 / 10);
});

test("generation follows its seed", () => {
  const model = ngramModel(HUNTERS);
  // NumPy's first numbers for seeds 0 and 1 are 0.549 and 0.417, and "cats" has the first half of the line.
  assert.deepEqual([model.generate(), model.generate({ seed: 1 })], HUNTERS);
  assert.deepEqual(model.generate({ start: ["owls"], length: 1 }), ["hunt"]);
  assert.deepEqual(model.generate({ start: ["frogs"] }), []);
});

test("the context picks among the candidates for a slip", () => {
  const text = lists("owls hunt mice", "cooks boil rice", "학교 도서관에 간다");
  const model = ngramModel(text, { smoothing: "witten-bell" });
  assert.deepEqual(model.correct(["owls", "hnut", "nice"]), text[0]);
  assert.deepEqual(model.correct(["cooks", "boil", "nice"]), text[1]);
  assert.deepEqual(model.correct(["학고", "도서간에", "간다"]), text[2]);
  assert.deepEqual(model.correct(["owls", "boil", "42", "zzzzzz"]), ["owls", "boil", "42", "zzzzzz"]);
  const [first, second] = ngramModel(text).corrections(["owls", "hunt", "rice"], 2);
  assert.deepEqual(
    [first, second],
    [
      { word: "mice", distance: 1, score: 0.01 },
      { word: "rice", distance: 0, score: 0 },
    ],
  );
});

test("a split is seeded, and loses no sentence", () => {
  const all = Array.from({ length: 40 }, (_, index) => [String(index)]);
  const split = trainTestSplit(all, { percent: 25 });
  assert.equal(split.test.length, 10);
  assert.deepEqual(
    [...split.train, ...split.test].sort(([a], [b]) => a - b),
    all,
  );
  assert.deepEqual(trainTestSplit(all, { percent: 25, seed: 0 }), split);
  assert.notDeepEqual(trainTestSplit(all, { percent: 25, seed: 1 }), split);
});

test("the neural model starts at chance, and learns", () => {
  close(neuralModel(HUNTERS, { epochs: 0 }).corpusPerplexity(HUNTERS), 7, 0.5);
  const options = { epochs: 500, dimensions: 4 };
  const model = neuralModel(HUNTERS, options);
  // Of five predictions only the first is open, with two choices.
  close(model.corpusPerplexity(HUNTERS), 2 ** (1 / 5), 0.03);
  assert.deepEqual(model.generate({ start: ["cats"] }), ["hunt", "mice"]);
  assert.equal(model.embedding("owls").length, 4);
  assert.deepEqual(model.embedding("frogs"), model.embedding("<UNK>"));
  assert.deepEqual(neuralModel(HUNTERS, options).embedding("owls"), model.embedding("owls"));
  assert.notDeepEqual(neuralModel(HUNTERS, { ...options, seed: 1 }).embedding("owls"), model.embedding("owls"));
});

test("bad input is refused by name", () => {
  const model = ngramModel(HUNTERS, { order: 1 });
  const refusals = [
    [() => ngramModel([]), /no documents/],
    [() => ngramModel([[]]), /no terms/],
    [() => ngramModel(["owls hunt"]), /tokenLists/],
    [() => ngramModel([["owls", 1]]), /tokenLists/],
    [() => ngramModel(), /tokenLists/],
    [() => ngramModel([Array(2 ** 31)]), /limit/],
    [() => ngramModel(HUNTERS, { order: 6 }), /`order`.* 1 to 5/],
    [() => ngramModel(HUNTERS, { order: 1, smoothing: "kneser-ney" }), /order of 2/],
    [() => ngramModel(HUNTERS, { smoothing: "good-turing" }), /`smoothing`/],
    [() => ngramModel(HUNTERS, { smothing: "none" }), /unknown option `smothing`/],
    [() => ngramModel(HUNTERS, { k: Number.NaN }), /`k`/],
    [() => ngramModel(HUNTERS, { discount: 2 }), /`discount`/],
    [() => ngramModel(HUNTERS, { minCount: 0 }), /`minCount`/],
    [() => neuralModel(HUNTERS, { order: 1 }), /`order`.* 2 to 5/],
    [() => neuralModel(HUNTERS, { rate: 0 }), /`rate`/],
    [() => neuralModel(HUNTERS, { hidden: 1e9 }), /`hidden`/],
    [() => trainTestSplit(HUNTERS, { percent: 100 }), /`percent`/],
    [() => model.probability(3), /`word`/],
    [() => model.probability("mice", "hunt"), /`context`/],
    [() => model.perplexity("owls hunt"), /`tokens`/],
    [() => model.perplexity([]), /no word to predict/],
    [() => model.generate({ length: 1e9 }), /`length`/],
    [() => model.corrections(["owls"], 1), /`index`/],
  ];
  for (const [call, message] of refusals) assert.throws(call, message);
});
