/** Builds the Rust core into pkg/, unless that is already up to date. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.ts";
import { settings, useWasmTools, wasmOpt } from "./toolchain.ts";

function fingerprint(): string {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" }).map((file) =>
    join("src", file),
  );
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "build.rs", "Cargo.toml", "Cargo.lock", "wasm-pack.toml"]) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** A `quick` build skips the slow optimisations, for working on the code. */
export function buildWasm({ quick = false }: { quick?: boolean } = {}): void {
  const { target, rustflags, "out-dir": folder, "wasm-opt": passes } = settings.build;
  const stampFile = join(root, folder, ".built-from");
  const stamp = `${fingerprint()}${quick ? " quick" : ""}`;
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  useWasmTools();
  const profile = quick ? ["--profile", "quick"] : ["--release"];
  const args = ["build", ...profile, "--target", target, "--out-dir", folder, "--no-opt", "--no-pack"];
  run("wasm-pack", ["--quiet", ...args, "--mode", "no-install", "--", "--locked"], { RUSTFLAGS: rustflags.join(" ") });
  if (!quick) {
    const wasm = join(folder, "wordglass_bg.wasm");
    const [program, ...leading] = wasmOpt();
    run(program, [...leading, ...passes, wasm, "-o", wasm]);
  }
  writeFileSync(stampFile, stamp);
}
