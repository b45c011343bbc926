import { build } from "vite";
import { buildExamples } from "./examples.ts";
import { checkMessages } from "./messages.ts";
import { root } from "./shell.ts";
import { buildWasm } from "./wasm.ts";

/** Builds the WebAssembly and then the page, into dist/. */
export async function buildSite(): Promise<void> {
  await checkMessages();
  buildWasm();
  buildExamples();
  await build({ root, logLevel: "warn" });
}
