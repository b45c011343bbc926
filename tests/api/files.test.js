import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { codes, readDocuments } from "./wordglass.js";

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

test("a file that cannot be read is named, with the line", () => {
  assert.throws(() => read('{"text": "a"}\n\n{"text": ', "a.jsonl"), { code: "bad-json", file: "a.jsonl", line: 3 });
  assert.throws(() => read('{"body": "a"}', "a.jsonl"), { code: "no-text-field", fields: ["body"] });
  assert.throws(() => read("%PDF-1.7", "a.pdf"), { code: "unsupported-file" });
  assert.throws(() => read(gzipSync("some text").subarray(0, 14), "a.txt.gz"), { code: "damaged-file" });
});

test("a small file that unpacks to a huge one is refused", () => {
  const bomb = Buffer.concat(Array(130).fill(gzipSync(Buffer.alloc(1 << 20, "a"))));
  assert.throws(() => read(bomb, "a.txt.gz"), { code: "too-large", limit: "corpus-bytes" });
});
