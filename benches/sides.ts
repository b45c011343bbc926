/** Those who time a job: the browser, native Rust and Python. Each reads it from `job.json` in a shared folder. */

import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Browser } from "playwright-core";
import { createServer } from "vite";
import { usePeers } from "../scripts/python.ts";
import { fail, root, run } from "../scripts/shell.ts";
import { useRust } from "../scripts/toolchain.ts";
import { DICTIONARY_NAMES, dictionaryPath } from "../www/dictionaries/files.ts";
import type {} from "./api/main.ts";
import type { Timing } from "./cases/case.ts";

export interface Side {
  measure(argument: string): Promise<Timing>;
  close(): Promise<unknown>;
}

/** A program that answers each line of its input with a line of JSON. */
function program(command: string, args: string[]): Side {
  const child = spawn(command, args, { cwd: root, stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async measure(name) {
      child.stdin.write(`${name}\n`);
      return JSON.parse((await replies.next()).value ?? fail(`${command} failed on ${name}.`));
    },
    close: async () => child.stdin.end(),
  };
}

export function python(folder: string): Side {
  usePeers();
  return program("python", [join(root, "benches", "peers", "main.py"), folder]);
}

export function rust(folder: string): Side {
  useRust();
  const bench = ["bench", "--quiet", "--locked", "--no-default-features", "--bench", "native"];
  run("cargo", [...bench, "--no-run"]);
  const dictionaries = DICTIONARY_NAMES.map((name) => join(root, "dist", dictionaryPath(name)));
  return program("cargo", [...bench, "--", join(folder, "job.json"), ...dictionaries]);
}

/** The JavaScript API; or, asked to measure "peer", its JavaScript peer. */
export async function api(folder: string, browser: Browser): Promise<Side> {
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
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls?.local[0]}benches/api/index.html`);
  await page.waitForFunction(() => window.measure);
  return {
    measure: (who) => page.evaluate((asPeer) => window.measure(asPeer), who === "peer"),
    close: () => server.close(),
  };
}
