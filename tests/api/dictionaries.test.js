// What needs a dictionary: morphemes, tags and lemmas. The first tests run before any is loaded.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { CARRIED_FILE, exampleMorphemes } from "../../scripts/carry.ts";
import {
  dictionary,
  fixture,
  lemmatize,
  loadDictionary,
  morphemes,
  tag,
  tagWords,
  texts,
  tfidf,
  tokenize,
} from "./wordglass.js";

const words = (text, options) => texts(tokenize(text, options).tokens).join(" ");

test("a missing dictionary is named, and nothing stands in for it", () => {
  assert.throws(() => tfidf(["학교에 간다"], { tokenizer: "morphemes-ko" }), {
    code: "needs-dictionary",
    dictionary: "korean",
  });
  assert.throws(() => morphemes("猫が好き"), { dictionary: "japanese" });
  assert.throws(() => tokenize("cats", { tags: "content" }), { dictionary: "english-tags" });
  assert.throws(() => lemmatize("cats"), { dictionary: "wordnet" });
});

test("a damaged dictionary is refused", () => {
  const whole = dictionary("wordnet");
  const flipped = Buffer.from(whole).fill(7, 9000, 9004);
  for (const bytes of [
    Buffer.from("<html>"),
    gzipSync(""),
    gzipSync("\xff\xff\xff\xff"),
    whole.subarray(0, -5),
    flipped,
  ]) {
    assert.throws(() => loadDictionary(bytes), { code: "bad-dictionary" });
  }
});

test("each dictionary says which it is", () => {
  for (const name of ["korean", "japanese", "english-tags", "wordnet"])
    assert.equal(loadDictionary(dictionary(name)), name);
});

for (const language of ["ko", "ja"]) {
  test(`morphemes are MeCab's in ${language}`, () => {
    for (const { text, morphemes: expected } of fixture("words")[language]) {
      const found = morphemes(text, { language });
      assert.equal(found.map((it) => `${it.text}/${it.tag.split("-")[0]}`).join(" "), expected);
      assert.deepEqual(
        found.map(({ start, end }) => text.slice(start, end)),
        texts(found),
      );
    }
  });
}

test("the course's morphemes, stems and endings", () => {
  assert.deepEqual(
    tokenize("아버지가 방에", { tokenizer: "morphemes-ko" }).tokens.map((it) => `${it.text}/${it.tag}`),
    ["아버지/NNG", "가/JKS", "방/NNG", "에/JKB"],
  );
  assert.equal(words("関連のある文書を見つける", { tokenizer: "morphemes-ja" }), "関連 の ある 文書 を 見つける");
  assert.equal(words("공을 잡았다.", { tokenizer: "morphemes-ko" }), "공 을 잡 았 다 .");
  for (const [text, stem] of [
    ["친구를 도와요.", "돕"],
    ["산에 올라요.", "오르"],
    ["선을 그어서 표시했다.", "긋"],
  ]) {
    const { parts, base } = morphemes(text)[2];
    assert.deepEqual([parts[0], base], [[stem, "VV"], `${stem}다`]);
  }
});

test("content words in their dictionary forms, with negators", () => {
  const options = { baseForms: true, tags: "content", keepNegators: true };
  assert.equal(
    words("아이가 밥을 안 먹었고 산에 오르지 않았다.".normalize("NFD"), {
      ...options,
      tokenizer: "morphemes-ko",
      stopWords: "ko",
    }),
    "아이 밥 안 먹다 산 오르다 않다",
  );
  assert.equal(
    words("私は猫が好きですが、Fishを食べない!", { ...options, tokenizer: "morphemes-ja" }),
    "猫 好き fish 食べる ない",
  );
  assert.equal(words("ＡＩとAIを知りません", { ...options, tokenizer: "morphemes-ja" }), "ai ai 知る ない");
  assert.equal(words("갤럭시S9 5G 3개", { ...options, tokenizer: "morphemes-ko" }), "갤럭시 s9 5g");
  assert.equal(words("아버지가 방에", { tokenizer: "morphemes-ko", tags: ["JKS", "verb"] }), "가");
  assert.throws(() => tokenize("a", { tags: ["nouns"] }), { code: "invalid", input: "tags" });
});

test("English tags depend on the context", () => {
  const tagged = tag("They don’t refuse the refuse. “We won.”").map((word) => `${word.text}/${word.tag}`);
  assert.equal(tagged.join(" "), "They/PRP do/VBP n’t/RB refuse/VB the/DT refuse/NN ./. “/`` We/PRP won/VBD ./. ”/''");
  assert.deepEqual(tagWords(["I", "am", "going"]), ["PRP", "VBP", "VBG"]);
  assert.equal(words("The old boat sailed slowly to London.", { tags: ["noun"] }), "boat london");
});

test("the course's lemmas", () => {
  assert.deepEqual(
    ["am", "are", "is", "having", "going"].map((word) => lemmatize(word, "verb")),
    ["be", "be", "be", "have", "go"],
  );
  assert.deepEqual(
    ["going", "mice", "zorps"].map((word) => lemmatize(word)),
    ["going", "mouse", "zorps"],
  );
  assert.equal(words("The mice are going to bigger houses.", { stemmer: "wordnet" }), "the mouse be go to big house");
});

test("a megabyte without a space or a line break is cut to its end", () => {
  for (const [tokenizer, unit] of [
    ["morphemes-ja", "ア"],
    ["morphemes-ja", "猫が好き"],
    ["morphemes-ko", "가"],
    ["morphemes-ko", "abc"],
  ]) {
    const text = unit.repeat(1e6 / Buffer.byteLength(unit));
    assert.equal(texts(tokenize(text, { tokenizer }).tokens).join(""), text);
  }
});

test("the examples carry the morphemes that the dictionaries give", () => {
  assert.equal(readFileSync(CARRIED_FILE, "utf8"), exampleMorphemes(), "run `npm run fixtures`");
});
