// The Word vectors view's scripts run, and give the page's numbers wherever no chance is involved.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { close, cooccurrence, defaultSettings, Workbench, wordVectors } from "../api/wordglass.js";

const LINES = ['Owls hunt "mice" at night.', "Cats hunt mice, and cats sleep.", "Mice hide at night"];
const workbench = new Workbench();

function script(question) {
  for (;;) {
    workbench.configure(LINES.join("\n"), defaultSettings());
    try {
      return workbench.vectorScript(question).code;
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
    }
  }
}

test("each script runs and agrees with the page", () => {
  const training = (options) => ({ options, filtered: false });
  const trained = (method) => script({ kind: "trained", training: training({ method, epochs: 3 }), word: "Mice" });
  const counting = { window: 3, nearness: "harmonic", sides: "together" };
  const listed = "terms = vectors.index_to_key\n";
  const files = {
    "counts.py": script({ kind: "counts", matrix: { training: training({}), counting } }),
    "hal.py": trained("hal"),
    "glove.py": trained("glove"),
    "word2vec.py": trained("word2vec") + listed,
    "subword.py": trained("fasttext") + listed,
    "file.py": script({ kind: "file", name: "v.txt", most: 2, word: "" }),
    "v.txt": "3 2\nowl 1 2\ncat 3 4\nfog 5 6\n",
  };
  const folder = mkdtempSync(join(tmpdir(), "wordglass-python-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const runner = fileURLToPath(new URL("run_scripts.py", import.meta.url));
  const found = JSON.parse(execFileSync("python", [runner, folder], { encoding: "utf8" }));
  rmSync(folder, { recursive: true });

  for (const [name, { error }] of Object.entries(found)) assert.equal(error, undefined, name);
  const { words, matrix } = cooccurrence(LINES, counting);
  assert.deepEqual(found.counts.terms, words);
  close(found.counts.counts, matrix.toArray());
  close(found.hal.embedding, wordVectors(LINES, { method: "hal" }).matrix().toArray());
  for (const name of ["glove", "word2vec", "subword"]) assert.deepEqual(found[name].terms.sort(), [...words].sort());
  close(found.file.embedding, [
    [1, 2],
    [3, 4],
  ]);
});
