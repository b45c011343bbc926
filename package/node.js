/** The package in Node, whose `fetch` reads no files: here a plain `init()` takes the WebAssembly from the disk. */

import { readFile } from "node:fs/promises";
import instantiate from "../pkg/wordglass.js";

export * from "../pkg/wordglass.js";

/** @type {typeof instantiate} */
export default async function init(source) {
  return instantiate(
    source ?? { module_or_path: await readFile(new URL("../pkg/wordglass_bg.wasm", import.meta.url)) },
  );
}
