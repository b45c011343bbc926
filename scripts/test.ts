/** `npm test`: the Rust tests, the JavaScript API in Node, and the built page in Chromium. */

import { findChromium } from "./chromium.ts";
import { buildDictionaries } from "./dictionaries/index.ts";
import { run, testsIn } from "./shell.ts";
import { buildSite } from "./site.ts";
import { useRust } from "./toolchain.ts";

await buildSite();
await buildDictionaries();
useRust();
run("cargo", ["test", "--locked", "--quiet"]);
run("node", ["--import", "tsx", "--test", "--test-reporter=spec", ...testsIn("api"), ...testsIn("browser")], {
  CHROMIUM: findChromium(),
});
