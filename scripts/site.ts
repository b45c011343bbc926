import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildExamples } from "./examples.ts";
import { checkMessages } from "./messages.ts";
import { writeNotices } from "./notices.ts";
import { root } from "./shell.ts";
import { buildWasm } from "./wasm.ts";

/** Builds the WebAssembly and then the page, into dist/. */
export async function buildSite(): Promise<void> {
  await checkMessages();
  await buildWasm();
  buildExamples();
  const fileName = "bundled.json";
  await build({ root, logLevel: "warn", build: { license: { fileName } } });
  const bundled = join(root, "dist", fileName);
  writeNotices(JSON.parse(readFileSync(bundled, "utf8")));
  rmSync(bundled);
}
