/** `npm run lint`: rustfmt, clippy, Biome, tsc and ruff. */

import { usePeers } from "./python.ts";
import { run } from "./shell.ts";
import { useRust } from "./toolchain.ts";
import { buildWasm } from "./wasm.ts";

// tsc reads the types that this build generates.
await buildWasm();
useRust();
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
run("cargo", ["clippy", "--locked", "--no-default-features", "--", "--deny", "warnings"]);
run("biome", ["ci", "--error-on-warnings"]);
run("tsc", []);
usePeers();
run("ruff", ["check"]);
run("ruff", ["format", "--check"]);
