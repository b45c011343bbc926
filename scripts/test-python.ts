/** `npm run test:python`: runs the scripts that "Copy as Python" writes, and compares their numbers with ours. */

import { usePeers } from "./python.ts";
import { run, testsIn } from "./shell.ts";
import { buildWasm } from "./wasm.ts";

buildWasm();
usePeers();
run("node", ["--import", "tsx", "--test", "--test-reporter=spec", ...testsIn("python")]);
