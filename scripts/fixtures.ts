/** `npm run fixtures`: asks the Python peers for the values that the tests expect. */

import { usePeers } from "./python.ts";
import { run } from "./shell.ts";

usePeers();
run("python", ["tests/oracle/generate.py"]);
