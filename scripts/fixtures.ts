/** `npm run fixtures`: asks the Python peers for the values that the tests expect, and writes down the examples' morphemes. */

import { buildDictionaries } from "./dictionaries/index.ts";
import { usePeers } from "./python.ts";
import { run } from "./shell.ts";
import { buildWasm } from "./wasm.ts";

await buildWasm();
await buildDictionaries();
(await import("./carry.ts")).carryExamples();
usePeers();
run("python", ["tests/oracle/generate.py"]);
