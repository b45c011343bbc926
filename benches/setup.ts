/** What both benchmarks begin with. */

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import type { Browser } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { buildDictionaries } from "../scripts/dictionaries/index.ts";
import { fail, root } from "../scripts/shell.ts";
import { buildSite } from "../scripts/site.ts";

export interface Bench {
  documents: string[];
  browser: Browser;
  /** For the files that the sides share. */
  folder: string;
}

/** Builds everything, and reads the corpus. */
export async function setUp(file: string | undefined): Promise<Bench> {
  const corpus = resolve(
    process.env.INIT_CWD ?? ".",
    file ?? fail("Name a corpus: a .txt or .jsonl file, plain or gzipped."),
  );
  await buildSite();
  await buildDictionaries();
  const { initSync, readDocuments } = await import("../pkg/wordglass.js");
  initSync({ module: readFileSync(join(root, "pkg", "wordglass_bg.wasm")) });
  const { documents } = readDocuments(readFileSync(corpus), { name: basename(corpus) });
  const [browser, folder] = [await launchChromium(), mkdtempSync(join(tmpdir(), "wordglass-bench-"))];
  writeFileSync(join(folder, "job.json"), "");
  process.on("exit", () => rmSync(folder, { recursive: true }));
  console.log(`${basename(corpus)} on ${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}`);
  return { documents, browser, folder };
}

/** Writes documents as a file that the page opens, and gives its path. */
export function asFile(folder: string, documents: string[]): string {
  const path = join(folder, "corpus.jsonl");
  writeFileSync(path, documents.map((text) => `${JSON.stringify({ text })}\n`).join(""));
  return path;
}

export const milliseconds = (seconds: number): string => `${Number((1000 * seconds).toPrecision(3))} ms`;
