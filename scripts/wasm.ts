/** Builds the Rust core into pkg/, and the site's small first module into pkg/starter/, unless they are up to date. */

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, root, run, runBeside } from "./shell.ts";
import { settings, TARGET, useWasmTools, wasmOpt } from "./toolchain.ts";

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

const { target, rustflags, "out-dir": folder, "wasm-opt": passes } = settings.build;
const starterFolder = join(folder, "starter");
const flags = { RUSTFLAGS: rustflags.join(" ") };

function buildWhole(profile: string[]): void {
  const args = ["build", ...profile, "--target", target, "--out-dir", folder, "--no-opt", "--no-pack"];
  run("wasm-pack", ["--quiet", ...args, "--mode", "no-install", "--", "--locked"], flags);
}

function optimise(): Promise<void> {
  const wasm = join(folder, "wordglass_bg.wasm");
  const [program, ...leading] = wasmOpt();
  return runBeside(program, [...leading, ...passes, wasm, "-o", wasm]);
}

/**
 * wasm-pack cannot give flags to our crate alone, which is what lets this build reuse all the libraries.
 * wasm-opt is left out: its result is smaller, but gzips to more.
 */
function buildStarter(): void {
  const only = ["--quiet", "--locked", "--lib", "--release", "--target", TARGET];
  run("cargo", ["rustc", ...only, "--", ...settings.starter.rustflags], flags);
  const built = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"])).target_directory;
  const bare = ["--no-typescript", "--remove-name-section", "--remove-producers-section"];
  const wasm = join(built, TARGET, "release", "wordglass.wasm");
  run("wasm-bindgen", [...bare, "--target", target, "--out-dir", starterFolder, wasm]);
}

/** A `quick` build skips the slow optimisations, and its one module serves as both. */
export async function buildWasm({ quick = false }: { quick?: boolean } = {}): Promise<void> {
  const stampFile = join(root, starterFolder, ".built-from");
  const stamp = `${fingerprint()}${quick ? " quick" : ""}`;
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  rmSync(stampFile, { force: true });
  useWasmTools();
  buildWhole(quick ? ["--profile", "quick"] : ["--release"]);
  if (quick) {
    for (const file of ["wordglass.js", "wordglass_bg.wasm"])
      cpSync(join(root, folder, file), join(root, starterFolder, file));
  } else {
    const optimised = optimise();
    buildStarter();
    await optimised;
  }
  writeFileSync(stampFile, stamp);
}
