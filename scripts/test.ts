/** `npm test`: the Rust tests, the JavaScript API in Node, and the built page in Chromium. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "./chromium.ts";
import { buildDictionaries } from "./dictionaries/index.ts";
import { root, run } from "./shell.ts";
import { buildSite } from "./site.ts";
import { useRust } from "./toolchain.ts";

function testsIn(folder: string): string[] {
  const files = readdirSync(join(root, "tests", folder)).filter((file) => file.endsWith(".test.js"));
  return files.map((file) => join("tests", folder, file));
}

await buildSite();
await buildDictionaries();
useRust();
run("cargo", ["test", "--locked", "--quiet"]);
run("node", ["--test", "--test-reporter=spec", ...testsIn("api"), ...testsIn("browser")], { CHROMIUM: findChromium() });
