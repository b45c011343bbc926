import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { codes, readDocuments, readDocword } from "./wordglass.js";

const read = (content, name, options) => readDocuments(Buffer.from(content), { name, ...options });

test("text reads the same however it was saved", () => {
  const documents = ["O avião não pousou.", "A canção é só isso."];
  const text = documents.join("\n");
  const saved = [
    text,
    `\ufeff${documents.join("\r\n\r\n")}\r\n`,
    ` ${documents.join(" \r")}`,
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(text, "latin1"),
    gzipSync(text),
  ];
  for (const content of saved) assert.deepEqual(read(content, "NOTES.TXT"), { documents, notices: [] });
});

test("paragraphs", () => {
  assert.deepEqual(read("one\ntwo\n \n\nthree\n", "a.txt", { split: "paragraphs" }).documents, ["one\ntwo", "three"]);
});

test("the language tells the encoding of a short file", () => {
  assert.deepEqual(read(Buffer.from("8c63bee4b2e120b8c0c1fd", "hex"), "a.txt", { language: "ko" }).documents, [
    "똠얌꿍 맛집",
  ]);
  assert.deepEqual(read(Buffer.from("874094d482cc955c", "hex"), "a.txt", { language: "ja" }).documents, ["①番の表"]);
});

test("bytes that are not text in the named encoding get a notice", () => {
  assert.deepEqual(codes(read([0x61, 0xff], "a.txt", { encoding: "utf-8" }).notices), ["unreadable-bytes"]);
});

test("JSON Lines keeps empty documents, line breaks and labels", () => {
  const lines = ['{"text": "one\\ntwo", "label": 3}', "", '{"Text": null}', '"bare"'].join("\r\n");
  assert.deepEqual(read(gzipSync(lines), "a.jsonl.gz"), {
    documents: ["one\ntwo", "", "bare"],
    labels: ["3", "", ""],
    notices: [],
  });
});

test("labels that differ only in how they were typed are one group", () => {
  const typed = ["Sport", "sport", " sport ", "ｓｐｏｒｔ", "sport.", "sport", "C++", "C#"];
  const lines = typed.map((label) => JSON.stringify({ text: "a", label })).join("\n");
  assert.deepEqual(read(Buffer.from(lines), "a.jsonl").labels, [...Array(6).fill("sport"), "C++", "C#"]);
  assert.deepEqual(read("text,label\na,BIRD.\nb,bird", "a.csv").labels, ["bird", "bird"]);
});

test("a file that cannot be read is named, with the line", () => {
  assert.throws(() => read('{"text": "a"}\n\n{"text": ', "a.jsonl"), { code: "bad-json", file: "a.jsonl", line: 3 });
  assert.throws(() => read('{"text": "a"}\n{"body": "b"}', "a.jsonl"), {
    code: "no-text-field",
    line: 2,
    fields: ["body"],
  });
  assert.throws(() => read("%PDF-1.7", "a.pdf"), { code: "unsupported-file" });
  assert.throws(() => read(gzipSync("some text").subarray(0, 14), "a.txt.gz"), { code: "damaged-file" });
});

test("a small file that unpacks to a huge one is refused", () => {
  const bomb = Buffer.concat(Array(130).fill(gzipSync(Buffer.alloc(1 << 20, "a"))));
  assert.throws(() => read(bomb, "a.txt.gz"), { code: "too-large", limit: "corpus-bytes" });
});

const DOCWORD = ["3", "4", "4", "1 1 2", "1 4 1", "3 2 7", "3 4 1"];
const VOCAB = ["owl", "bat", "unused", "cat"];
const bag = (docword, vocab = VOCAB, options = {}) =>
  readDocword(Buffer.from(`${docword.join("\n")}\n`), Buffer.from(`${vocab.join("\n")}\n`), options);

test("a bag of words keeps every document and word, in order, however it was saved", () => {
  const shuffled = ["\ufeff3", "4", "5", "", "3\t4\t1", " 3 2 3 ", "1 4 1", "3 2 4", "1 1 2"].join("\r\n");
  for (const matrix of [bag(DOCWORD), readDocword(gzipSync(shuffled), gzipSync(VOCAB.join("\r\n")))]) {
    assert.deepEqual(matrix.terms(), VOCAB);
    assert.deepEqual(matrix.toArray(), [
      [2, 0, 0, 1],
      [0, 0, 0, 0],
      [0, 7, 0, 1],
    ]);
  }
  assert.deepEqual(bag(DOCWORD, VOCAB, { minCount: 1, maxCount: 2 }).terms(), ["owl", "cat"]);
});

test("a broken bag of words is named, with the line", () => {
  const broken = [
    [() => bag(DOCWORD.slice(0, 5)), /`docword`, line 6: the file ends after 2 of its 4/],
    [() => bag([...DOCWORD.slice(0, 4), "1 4"]), /`docword`, line 5: the file ends after 1/],
    [() => bag(DOCWORD.slice(0, 2)), /`docword`, line 3/],
    [() => bag([...DOCWORD, "3 3 1"]), /`docword`, line 8: the header promises only 4/],
    [() => bag(DOCWORD.with(4, "4 1 1")), /`docword`, line 5: document 4 is not from 1 to 3/],
    [() => bag(DOCWORD.with(4, "1 0 1")), /`docword`, line 5: word 0 is not from 1 to 4/],
    [() => bag(DOCWORD.with(4, "1 2 -1")), /`docword`, line 5: expected 3 whole/],
    [() => bag(DOCWORD, VOCAB.slice(1)), /`vocab`, line 4: the vocabulary has 3 words/],
    [() => bag(DOCWORD, [...VOCAB, "dog"]), /`vocab`, line 5: the vocabulary has 5 words/],
    [() => bag(DOCWORD, VOCAB.with(2, "owl")), /`vocab`, line 3: "owl" is in the vocabulary twice/],
    [() => bag(DOCWORD.with(0, "4000000000")), /the limit is 500000 documents/],
    [
      () => readDocword(gzipSync(DOCWORD.join("\n")).subarray(0, -9), Buffer.from("")),
      /`docword`, line \d+: .*truncated/,
    ],
    [() => read(DOCWORD.join("\n"), "counts.txt"), /together with its vocab file/],
  ];
  for (const [call, message] of broken) assert.throws(call, { message });
});

test("one stray, unfinished line after a vocabulary is left out with a notice", () => {
  const matrix = readDocword(Buffer.from(DOCWORD.join("\n")), Buffer.from([...VOCAB, "temp"].join("\n")));
  assert.deepEqual(matrix.terms(), VOCAB);
  assert.deepEqual(matrix.notices.at(-1), { code: "stray-word", file: "vocab", line: 5, word: "temp" });
});

test("a table reads the same however it was typed or headed", () => {
  const saved = [
    'text,label\n"Owls hunt, at night.",bird\nCats purr.,cat',
    "\ufeffsep=;\r\nRótulo;Texto\r\nbird;Owls hunt, at night.\r\n;\r\ncat;Cats purr.\r\n",
    "Our class\n\n,TEXT,Label\n0,Owls hunt, at night.,bird\n1,Cats purr.,cat",
    gzipSync("문장\t분류\nOwls hunt, at night.\tbird\nCats purr.\tcat"),
  ].map((content) => read(content, "a.csv"));
  saved.push(read('{"text": ["Owls hunt, at night.", "Cats purr."], "label": ["bird", "cat"]}', "a.json"));
  for (const { documents, labels } of saved) {
    assert.deepEqual(
      [documents, labels],
      [
        ["Owls hunt, at night.", "Cats purr."],
        ["bird", "cat"],
      ],
    );
  }
});

test("a single column keeps its commas and stray quotes", () => {
  const documents = ['"Well, it rains.', "Yes, it does, often.", '"No" she said'];
  assert.deepEqual(read(documents.join("\n"), "a.csv").documents, documents);
});

test("Excel's Korean and Japanese CSV, with a name or without", () => {
  for (const name of ["a.csv", ""]) {
    const hex = (bytes, language) => read(Buffer.from(`746578740d0a${bytes}0d0a`, "hex"), name, { language }).documents;
    assert.deepEqual(hex("8c63bee4b2e120b8c0c1fd", "ko"), ["똠얌꿍 맛집"]);
    assert.deepEqual(hex("874094d482cc955c", "ja"), ["①番の表"]);
  }
});

test("an empty column of texts is not replaced by the labels", () => {
  assert.deepEqual(read("text,label\n,bird\n,cat", "a.csv").documents, ["", ""]);
});
