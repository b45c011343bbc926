/** The WebAssembly, fetched and compiled once. This thread's instance only draws. */

import init from "wordglass";
import address from "../../pkg/wordglass_bg.wasm?url";

// Not every static server gives .wasm the media type that streaming compilation insists on.
export const module = await WebAssembly.compile(await (await fetch(address)).arrayBuffer());

await init({ module_or_path: module });
