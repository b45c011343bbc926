// Tables as people save them: CSV, JSON and workbooks, and the limits on their size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { workbook } from "../workbook.js";
import { codes, isCells, previewFile, readDocuments } from "./wordglass.js";

const read = (content, name, options) => readDocuments(Buffer.from(content), { name, ...options });

const documents = ["O avião pousou, enfim.", 'Ela disse "não";\ndepois saiu.', "A canção é só isso."];
const labels = ["viagem", "gente", "gente"];
const rows = documents.map((text, row) => [text, labels[row]]);
const records = rows.map(([text, label]) => ({ text, label }));
const HEADER = ["text", "label"];
const quote = (cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const csv = (table, separator = ",") => table.map((row) => `${row.map(quote).join(separator)}\r\n`).join("");
const byRow = (values) => ({ ...values });

const SAVED = {
  "UTF-8 with a BOM": ["a.csv", `\ufeff${csv([HEADER, ...rows])}`],
  "UTF-16 with tabs, as .txt": ["a.txt", Buffer.from(`\ufeff${csv([HEADER, ...rows], "\t")}`, "utf16le")],
  "Windows-1252 with semicolons": ["a.csv", Buffer.from(csv([["Texto", "Rótulo"], ...rows], ";"), "latin1")],
  "CRLF within a cell": ["a.csv", csv([HEADER, ...rows]).replace(";\n", ";\r\n")],
  "empty rows and columns": ["a.csv", csv([[], ["", ...HEADER, ""], ["", "", ""], ...rows.map((row) => ["", ...row])])],
  "a title": ["a.csv", csv([["Turma B", ""], [], HEADER, ...rows]), "title-rows"],
  "no header": ["a.tsv", csv(rows, "\t")],
  "a header again, further down": ["a.csv", csv([HEADER, rows[0], HEADER, ...rows.slice(1)])],
  "a code fence": ["a.csv", `\`\`\`csv\n${csv([HEADER, ...rows])}\`\`\`\n`],
  "a list of records": ["a.json", JSON.stringify(records, null, 2)],
  "records under a key": ["a.json", JSON.stringify({ version: 1, data: records })],
  "pandas' columns": ["a.json", JSON.stringify({ text: byRow(documents), label: byRow(labels) })],
  "pandas' index": ["a.json", JSON.stringify(byRow(records))],
  "a list of rows": ["a.json", JSON.stringify([HEADER, ...rows])],
  "pandas' split": ["a.json", JSON.stringify({ columns: HEADER, index: [0, 1, 2], data: rows })],
  "JSON Lines": ["a.jsonl", records.map((record) => JSON.stringify(record)).join("\r\n")],
  "a remark on one record": ["a.json", JSON.stringify(records.with(0, { ...records[0], remark: "ok" }))],
  "a workbook": ["a.xlsx", workbook({ A: [HEADER, ...rows] })],
  "a workbook without a header": ["a.xlsx", workbook({ A: rows })],
  "a workbook with a title": ["a.xlsx", workbook({ A: [["Turma B"], [null], HEADER, ...rows] }), "title-rows"],
  "a workbook with a cover": ["a.xlsx", workbook({ Capa: [["Leia"]], A: [HEADER, ...rows] }), "other-sheets"],
};

for (const [how, [name, content, ...notices]] of Object.entries(SAVED)) {
  test(`a table reads the same with ${how}`, () => {
    for (const found of [read(content, name), read(gzipSync(content), `${name}.gz`)]) {
      assert.deepEqual({ ...found, notices: codes(found.notices) }, { documents, labels, notices });
    }
  });
}

test("each guess is shown, and an option overrules it", () => {
  const content = Buffer.from(
    "id;who;kind;says;note\n1;Ana;x;Owls hunt at night.;a\n2;Rui;y;Hens lay eggs.;b\n3;Eva;x;Go on now.;c",
  );
  const { encoding, separator, header, textColumn, labelColumn, nameColumn } = previewFile(content, { name: "a.csv" });
  assert.deepEqual([encoding, separator, header, textColumn, labelColumn, nameColumn], ["UTF-8", ";", 1, 3, 2, 1]);
  const chosen = read(content, "a.csv", { textColumn: "WHO", labelColumn: false, nameColumn: 4 });
  assert.deepEqual(
    [chosen.documents, chosen.labels, chosen.names],
    [["Ana", "Rui", "Eva"], undefined, ["a", "b", "c"]],
  );
  assert.equal(read(content, "a.csv", { header: false }).documents[0], "says");
  assert.equal(read(content, "a.csv", { separator: "none", header: true }).documents[2], "3;Eva;x;Go on now.;c");
  assert.throws(() => read(content, "a.csv", { textColumn: "body" }), { code: "no-such-column", column: "body" });
});

test("text that is not read is spoken of", () => {
  const two = read("text,other\nOwls hunt.,Hens lay their eggs early.", "a.csv");
  assert.deepEqual(two.notices, [{ code: "unused-columns", file: "a.csv", count: 1, columns: ["other"] }]);
  assert.throws(() => read("text,label\nOwls hunt.,a\nred,green,blue,b", "a.csv"), { code: "too-many-cells", line: 3 });
});

test("plain text is not a table because one line looks like headings", () => {
  const lines = ["Name,Date", "Owls hunt at night.", "Hens lay eggs.", "Cats purr."];
  assert.deepEqual(read(lines.join("\n"), "a.txt").documents, lines);
});

test("a zero after a text does not make a file binary", () => {
  assert.deepEqual(read("text,label\nOwls\0,a\nHens,b", "a.csv").labels, ["a", "b"]);
  assert.throws(() => read(Buffer.from("Owls hunt.", "utf16le"), "a.txt"), { kind: "binary" });
});

test("a workbook's sheets, shared strings, numbers and dates", () => {
  const cells = [{ xml: '<c t="s"><v>0</v></c>' }, 3, 2.5, { xml: '<c s="1"><v>45292</v></c>' }];
  const bytes = workbook(
    { First: [["text"], ["one"]], Second: cells.map((cell) => [cell]) },
    { "xl/sharedStrings.xml": "<sst><si><r><t>ri</t></r><r><t>ch</t></r></si></sst>" },
  );
  assert.deepEqual(read(bytes, "a.xlsx").documents, ["one"]);
  assert.deepEqual(read(bytes, "a.xlsx", { sheet: "Second" }).documents, ["rich", "3", "2.5", "2024-01-01"]);
  assert.throws(() => read(bytes, "a.xlsx", { sheet: "Third" }), {
    code: "no-such-sheet",
    sheets: ["First", "Second"],
  });
  assert.throws(() => read(bytes.subarray(0, -40), "a.xlsx"), { code: "damaged-workbook" });
});

test("no size that a workbook states is believed", () => {
  const text = (place) => `<c r="${place}" t="inlineStr"><is><t>${place}</t></is></c>`;
  const sheet = `<dimension ref="A1:XFD1048576"/><sheetData><row>${text("A1")}</row><row>${text("A1048576")}${text("XFD1048576")}</row></sheetData>`;
  const strings = '<sst count="4000000000" uniqueCount="4000000000"><si><t>a</t></si></sst>';
  const bytes = workbook({ A: sheet }, { "xl/sharedStrings.xml": strings });
  assert.deepEqual(read(bytes, "a.xlsx", { textColumn: 0 }).documents, ["A1", "A1048576"]);
});

const megabyte = "a".repeat(1 << 20);
const repeated = (text, times) => Buffer.concat(Array(times).fill(gzipSync(text)));
const shared = { xml: '<c t="s"><v>0</v></c>' };
const font = `<fonts><font><name val="${megabyte}"/></font></fonts>`;

const TOO_LARGE = {
  "a gzipped table of 130 MB": ["corpus-bytes", "a.csv.gz", () => repeated(megabyte, 130)],
  "a workbook with a part of 129 MB": [
    "corpus-bytes",
    "a.xlsx",
    () => workbook({ A: [["a"]] }, { big: new Uint8Array(129 << 20) }),
  ],
  "a workbook that repeats one long string": [
    "corpus-bytes",
    "a.xlsx",
    () =>
      workbook({ A: Array(200).fill([shared]) }, { "xl/sharedStrings.xml": `<sst><si><t>${megabyte}</t></si></sst>` }),
  ],
  "a workbook that repeats one long style": [
    "corpus-bytes",
    "a.xlsx",
    () =>
      workbook(
        { A: [["a"]] },
        { "xl/styles.xml": `<styleSheet>${font}<cellXfs>${'<xf fontId="0"/>'.repeat(9000)}</cellXfs></styleSheet>` },
      ),
  ],
  "500,001 lines": ["documents", "a.txt", () => "a\n".repeat(500_001)],
  "500,001 rows": ["documents", "a.csv", () => `text\n${"a\n".repeat(500_001)}`],
  "500,001 records": ["documents", "a.jsonl", () => '"a"\n'.repeat(500_001)],
  "500,001 items": ["documents", "a.json", () => JSON.stringify(Array(500_001).fill("a"))],
  "16,385 columns": ["columns", "a.tsv", () => `text\tlabel${"\ta".repeat(16_383)}`],
  "21 million cells": ["table-cells", "a.csv.gz", () => repeated(",".repeat(1_000_000), 21)],
};

for (const [what, [limit, name, content]] of Object.entries(TOO_LARGE)) {
  test(`refuses ${what}`, () => assert.throws(() => read(content(), name), { code: "too-large", limit }));
}

test("one line with more commas than a table has columns stays whole", () => {
  const line = `${"one, two, ".repeat(200_000)}three`;
  for (const name of ["a.txt", "a.csv"]) assert.ok(read(line, name).documents[0] === line, name);
});

test("a table of exactly 500,000 documents is read", () => {
  assert.equal(read(`text\n${"a\n".repeat(500_000)}`, "a.csv").documents.length, 500_000);
});

test("a file of another kind is told by its bytes, whatever its name", () => {
  const zip = (part) => zipSync({ [part]: new Uint8Array(1) });
  const kinds = [
    ["pdf", "%PDF-1.7"],
    ["word", zip("word/document.xml")],
    ["image", [0x89, 0x50, 0x4e, 0x47]],
    ["spreadsheet", [0xd0, 0xcf, 0x11, 0xe0]],
    ["archive", zip("a.txt")],
  ];
  for (const [kind, content] of kinds) assert.throws(() => read(content, "a.txt"), { code: "unsupported-file", kind });
});

test("a paste is cells only if it must be", () => {
  assert.ok(isCells("Cats purr.\tcat\r\nDogs bark.\tdog\r\n", false));
  assert.ok(isCells('Cats purr.\n"Dogs bark.\nOften."', true));
  assert.ok(!isCells('Cats purr.\n"Dogs bark.\nOften."', false));
  assert.ok(!isCells("Cats purr.\nDogs bark.", true));
  assert.ok(!isCells("\tCats purr.\n\tDogs bark.", false));
});
