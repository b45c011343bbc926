/** `npm run test:python`: runs the scripts that "Copy as Python" writes, and compares their numbers with ours. */

import { usePeers } from "./python.ts";
import { runTests } from "./shell.ts";
import { buildWasm } from "./wasm.ts";

await buildWasm();
usePeers();
runTests(["python"]);
