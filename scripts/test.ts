/** `npm test`: the Rust tests, the JavaScript API and the docs' examples in Node, and the built page in Chromium. */

import { findChromium } from "./chromium.ts";
import { buildDictionaries } from "./dictionaries/index.ts";
import { run, runTests } from "./shell.ts";
import { buildSite } from "./site.ts";
import { useRust } from "./toolchain.ts";

await buildSite();
await buildDictionaries();
useRust();
run("cargo", ["test", "--locked", "--quiet"]);
runTests(["api", "docs", "browser"], { CHROMIUM: findChromium() });
