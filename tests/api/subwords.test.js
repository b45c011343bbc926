import assert from "node:assert/strict";
import { test } from "node:test";
import { subwords } from "./wordglass.js";

const ALGORITHMS = ["bpe", "wordpiece", "unigram"];
const classic = ["low ".repeat(5), "lower ".repeat(2), "newest ".repeat(6), "widest ".repeat(3)];

test("BPE makes the classic merges, and cuts an unseen word with them", () => {
  const model = subwords(classic, { pieces: 10 });
  assert.deepEqual(
    model.merges().map((pair) => pair.join(" ")),
    ["e s", "es t", "est </w>", "l o", "lo w", "n e", "ne w", "new est</w>", "low </w>", "w i"],
  );
  assert.equal(model.vocabulary().length, 10 + 1 + 10);
  // low</w> × 5, low e r </w> × 2, newest</w> × 6, wi d est</w> × 3
  assert.equal(model.tokens, 5 + 8 + 6 + 9);
  assert.deepEqual(model.cut("Lowest, lox"), ["low", "est</w>", ",", "</w>", "lo", "x", "</w>"]);
  assert.equal(model.probabilities(), undefined);
  model.free();
});

test("WordPiece takes the longest piece, and gives up only on an unknown character", () => {
  // w ##i scores 3 ÷ (3 × 3), then wi ##d the same, and then l ##o 7 ÷ (7 × 7).
  const model = subwords(classic, { algorithm: "wordpiece", pieces: 3 });
  assert.deepEqual(model.merges().flat(), ["w", "##i", "wi", "##d", "l", "##o"]);
  assert.deepEqual(model.cut("wide slow lox"), ["wid", "##e", "s", "##l", "##o", "##w", "[UNK]"]);
});

test("Unigram keeps the pieces that the text would miss most", () => {
  const model = subwords(["walk talk walk talk walk talk"], { algorithm: "unigram", pieces: 2 });
  assert.deepEqual(model.vocabulary(), ["w", "a", "l", "k", "t", "▁", "▁walk", "▁talk"]);
  assert.equal(model.probabilities().length, 8);
  assert.deepEqual(model.cut("talkz"), ["▁talk", "z"]);
  assert.deepEqual(model.merges(), []);
});

test("case is kept on request, and a decomposed letter is the composed one", () => {
  assert.deepEqual(subwords(["Ab Ab"], { pieces: 1, lowercase: false }).merges(), [["A", "b"]]);
  assert.deepEqual(subwords(["한글 한글".normalize("NFD")], { pieces: 1 }).merges(), [["한", "글"]]);
});

test("no piece splits a character", () => {
  const characters = ["👨‍👩‍👧", "🇧🇷", "𠮷", "कि", "q̃"];
  for (const algorithm of ALGORITHMS) {
    const model = subwords([characters.join("").repeat(3)], { algorithm, pieces: 50 });
    for (const piece of model.vocabulary()) {
      assert.match(piece, new RegExp(`^(##|▁)?(${characters.join("|")})*(</w>)?$`, "u"));
    }
  }
});

test("a megabyte without a space trains", () => {
  let state = 1;
  const letter = () => {
    state = (state * 48271) % 2147483647;
    return String.fromCharCode(97 + (state % 26));
  };
  for (const text of ["a".repeat(1 << 20), Array.from({ length: 1 << 20 }, letter).join("")]) {
    for (const algorithm of ALGORITHMS) {
      const model = subwords([text], { algorithm, pieces: 500 });
      const start = text.slice(0, 1000);
      assert.equal(
        model
          .cut(start)
          .join("")
          .replace(/##|▁|<\/w>/g, ""),
        start,
      );
      assert.ok(model.tokens < text.length);
      model.free();
    }
  }
});

test("bad input is refused with a code", () => {
  assert.throws(() => subwords([]), { code: "no-documents" });
  assert.throws(() => subwords([" ", ""]), { code: "no-terms" });
  assert.throws(() => subwords("low"), { code: "invalid" });
  assert.throws(() => subwords(classic, { merges: 3 }), { code: "unknown-option" });
  assert.throws(() => subwords(classic, { algorithm: "BPE" }), { message: /`algorithm`.*wordpiece/ });
  for (const pieces of [0, -1, 1.5, 50_001])
    assert.throws(() => subwords(classic, { pieces }), { message: /`pieces`/ });
  assert.throws(() => subwords(classic).cut(3), { code: "invalid" });
  assert.throws(() => subwords(classic).cut("a".repeat(2 << 20)), { code: "too-large" });
  const distinct = Array.from({ length: 140_000 }, (_, index) => String(index).padStart(64, "x"));
  assert.throws(() => subwords(distinct), { code: "too-large", most: 8 << 20 });
});
