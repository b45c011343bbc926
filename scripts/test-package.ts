/** `npm run test:package`: uses the npm package, the crate and the site's zip from outside the checkout. */

import { join } from "node:path";
import "./build.ts";
import { root, runTests } from "./shell.ts";
import { useRust } from "./toolchain.ts";

useRust();
// The copies share this folder with the checkout, and so compile no dependency again.
const CARGO_TARGET_DIR = process.env.CARGO_TARGET_DIR ?? join(root, "target");
// `npm pack` builds the site again, so no other test may be reading it.
runTests(["package"], { CARGO_TARGET_DIR }, ["--test-concurrency=1"]);
