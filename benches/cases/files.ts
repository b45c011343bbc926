/** Reading files. A job's "documents" are here the files' whole texts, which each side makes bytes of first. */

import { csvFormat } from "d3-dsv";
import { counts } from "../../pkg/wordglass.js";
import { type Case, EXACT, SCIKIT_LEARN } from "./case.ts";

function bagOfWords(documents: string[]): [docword: string, vocab: string] {
  const matrix = counts(documents, SCIKIT_LEARN);
  const [{ indptr, indices, data }, terms] = [matrix.toSparse(), matrix.terms()];
  matrix.free();
  const lines: (number | string)[] = [documents.length, terms.length, data.length];
  for (let [row, at] = [0, 0]; at < data.length; at++) {
    while (at >= (indptr[row + 1] ?? 0)) row++;
    lines.push(`${row + 1} ${(indices[at] ?? 0) + 1} ${data[at]}`);
  }
  return [`${lines.join("\n")}\n`, `${terms.join("\n")}\n`];
}

export function files(documents: string[]): Record<string, Case> {
  const rows = documents.filter((text) => text.trim()).map((text, at) => ({ label: `group ${at % 3}`, text }));
  const file = (name: string, content: string): Case => ({
    task: "read",
    documents: [content],
    options: { name },
    agreement: EXACT,
  });
  return {
    "read-csv": file("corpus.csv", csvFormat(rows)),
    "read-jsonl": file("corpus.jsonl", rows.map((row) => `${JSON.stringify(row)}\n`).join("")),
    "read-docword": { task: "read-docword", documents: bagOfWords(documents), agreement: EXACT },
  };
}
