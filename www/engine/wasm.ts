/**
 * The two WebAssembly modules, each fetched and compiled once.
 *
 * The starter is small, and is enough for the five core views on a short typed text. This thread
 * draws with it, and in the site "wordglass" means it. The whole module comes when it is first needed.
 */

import { signal } from "@preact/signals";
import init from "wordglass";
import starterAddress from "../../pkg/starter/wordglass_bg.wasm?url";
import wholeAddress from "../../pkg/wordglass_bg.wasm?url";

export interface Whole {
  module: WebAssembly.Module;
  core: typeof import("wordglass");
}

// Not every static server gives .wasm the media type that streaming compilation insists on.
const compile = async (address: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await (await fetch(address)).arrayBuffer());

export const starter = await compile(starterAddress);

await init({ module_or_path: starter });

export const whole = signal<Whole | null>(null);

let coming: Promise<boolean> | undefined;

async function fetchWhole(): Promise<boolean> {
  const module = await compile(wholeAddress);
  const core = await import("../../pkg/wordglass.js");
  await core.default({ module_or_path: module });
  whole.value = { module, core };
  return true;
}

/** Says whether it came. After a failure, the next call tries again. */
export function loadWhole(): Promise<boolean> {
  coming ??= fetchWhole().catch(() => {
    coming = undefined;
    return false;
  });
  return coming;
}
