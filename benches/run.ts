/**
 * `npm run bench -- CORPUS [--documents N] [--only a,b]`, or `npm run bench -- DOCWORD VOCAB`
 *
 * Times Wordglass in Chromium and its peers in native Python, one after the other on each case,
 * and checks that their results agree.
 */

import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { createServer } from "vite";
import { launchChromium } from "../scripts/chromium.ts";
import { buildDictionaries } from "../scripts/dictionaries/index.ts";
import { usePeers } from "../scripts/python.ts";
import { fail, root } from "../scripts/shell.ts";
import { buildWasm } from "../scripts/wasm.ts";
import type {} from "./browser.ts";

const options = { documents: { type: "string" }, only: { type: "string" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const given = positionals[0] ?? fail("Name a corpus: npm run bench -- FILE (.txt or .jsonl, plain or gzipped)");
const corpus = resolve(process.env.INIT_CWD ?? ".", given);

buildWasm();
await buildDictionaries();
usePeers();
const wordglass = await import("../pkg/wordglass.js");
wordglass.initSync({ module: readFileSync(join(root, "pkg", "wordglass_bg.wasm")) });
const vocab = positionals[1] && resolve(process.env.INIT_CWD ?? ".", positionals[1]);
const all = vocab ? [] : wordglass.readDocuments(readFileSync(corpus), { name: basename(corpus) }).documents;
// A smaller corpus is an even sample, as files are often sorted by label.
const count = Math.min(all.length, Number(values.documents ?? all.length));
const documents = Array.from({ length: count }, (_, index) => all[Math.floor((index * all.length) / count)]);

const folder = mkdtempSync(join(tmpdir(), "wordglass-bench-"));
writeFileSync(join(folder, "documents.json"), JSON.stringify(documents));
writeFileSync(join(folder, "docword"), vocab ? readFileSync(corpus) : "");
writeFileSync(join(folder, "vocab"), vocab ? readFileSync(vocab) : "");
for (const answer of ["numbers.f64", "words.json"]) writeFileSync(join(folder, answer), "");

// These headers give the page a finer clock, which the smallest cases need.
const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const server = await createServer({
  root,
  configFile: false,
  publicDir: folder,
  logLevel: "error",
  optimizeDeps: { noDiscovery: true },
  server: { host: "127.0.0.1", port: 0, headers, watch: null, hmr: false },
});
await server.listen();
const browser = await launchChromium();
const python = spawn("python", [join(root, "benches", "peers.py"), folder], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface(python.stdout)[Symbol.asyncIterator]();

function row(name: string, ours: string, theirs: string, peer: string, ratio: string, verdict: string): void {
  console.log(
    `${name.padEnd(18)}${ours.padStart(11)}${theirs.padStart(12)}  ${peer.padEnd(14)}${ratio.padStart(7)}  ${verdict}`,
  );
}

const milliseconds = (seconds: number): string => `${Number((1000 * seconds).toPrecision(3))} ms`;

try {
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls?.local[0]}benches/index.html`);
  await page.waitForFunction(() => window.bench);
  console.log(
    `${basename(corpus)}: ${vocab ? "a bag of words" : `${count} documents`}; ${cpus().length} × ${cpus()[0]?.model}; Chromium ${browser.version()}`,
  );
  row("case", "Wordglass", "peer", "", "ratio", "results");
  for (const name of values.only?.split(",") ??
    (vocab ? ["bag-of-words"] : await page.evaluate(() => window.bench.names))) {
    python.stdin.write(`${name}\n`);
    const reply: string = (await replies.next()).value ?? fail(`The peer failed on ${name}.`);
    const theirs: { peer: string; seconds: number } = JSON.parse(reply);
    const ours = await page.evaluate((name) => window.bench.measure(name), name);
    const ratio = `${(theirs.seconds / ours.seconds).toFixed(1)}x`;
    row(name, milliseconds(ours.seconds), milliseconds(theirs.seconds), theirs.peer, ratio, ours.verdict);
    if (!ours.agrees) process.exitCode = 1;
  }
} finally {
  python.stdin.end();
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
