/**
 * `npx tsx benches/quality/word-vectors.ts CORPUS [SEEDS]`, after `npm run build`
 *
 * Trains skip-gram here and in gensim, on the same words with the same settings, and scores both
 * on WordSim-353 and the Google analogies, which come with gensim. It fails if our mean is below
 * gensim's by more than the spread over seeds.
 */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { initSync, readDocuments, wordVectors } from "../../pkg/wordglass.js";
import { usePeers } from "../../scripts/python.ts";
import { fail, root } from "../../scripts/shell.ts";
import { lettersOnly, SKIP_GRAM } from "../cases/models.ts";

interface Scores {
  wordsim: number;
  analogies: number;
  /** Of processor time, which other programs disturb less than the clock. */
  seconds: number;
}

const corpus = process.argv[2] ?? fail("Name a corpus: npx tsx benches/quality/word-vectors.ts FILE [SEEDS]");
usePeers();
initSync({ module: readFileSync(join(root, "pkg", "wordglass_bg.wasm")) });
const documents = lettersOnly(
  readDocuments(readFileSync(corpus), { name: basename(corpus), split: "paragraphs" }).documents,
);
const folder = mkdtempSync(join(tmpdir(), "wordglass-vectors-"));
const runs: { ours: Scores; gensim: Scores }[] = [];

try {
  writeFileSync(join(folder, "corpus.txt"), documents.join("\n"));
  for (let seed = 0; seed < Number(process.argv[3] ?? 3); seed++) {
    const start = process.cpuUsage();
    const vectors = wordVectors(documents, { ...SKIP_GRAM, seed });
    const seconds = process.cpuUsage(start).user / 1e6;
    writeFileSync(join(folder, "vectors.txt"), vectors.toText());
    vectors.free();
    const peer = [join(root, "benches", "peers", "embedding.py"), folder, String(seed)];
    const { ours, gensim } = JSON.parse(execFileSync("python", peer, { encoding: "utf8" }));
    runs.push({ ours: { ...ours, seconds }, gensim });
  }
} finally {
  rmSync(folder, { recursive: true });
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
const shown = (values: number[]): string =>
  `${mean(values).toFixed(3)} (${values.map((value) => value.toFixed(3)).join(" ")})`;

for (const score of ["wordsim", "analogies", "seconds"] as const) {
  const [ours, gensim] = [runs.map((run) => run.ours[score]), runs.map((run) => run.gensim[score])];
  const worse = score !== "seconds" && mean(gensim) - mean(ours) > Math.max(spread(ours), spread(gensim));
  console.log(`${score.padEnd(10)} Wordglass ${shown(ours)}  gensim ${shown(gensim)}${worse ? "  WORSE" : ""}`);
  if (worse) process.exitCode = 1;
}
