/** Finds or installs the tools that build the WebAssembly, and puts them on PATH. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { cache, fail, output, putFirstOnPath, root, run, which } from "./shell.ts";

export const TARGET = "wasm32-unknown-unknown";

interface Settings {
  build: { target: string; "out-dir": string; rustflags: string[]; "wasm-opt": string[] };
  starter: { rustflags: string[] };
  tools: { rust: string; "wasm-pack": string; binaryen: string };
}

function readToml<Shape>(file: string): Shape {
  return parse(readFileSync(join(root, file), "utf8")) as Shape;
}

export const settings = readToml<Settings>("wasm-pack.toml");

function rustHasTarget(): boolean {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]));
}

/** Takes a Rust that has the wasm target, else conda-forge's, else asks rustup for the target. */
export function useRust(): void {
  if (rustHasTarget()) return;
  const { rust, binaryen, "wasm-pack": wasmPack } = settings.tools;
  const prefix = join(cache, `rust-${rust}`);
  const programs = process.platform === "win32" ? join(prefix, "Library", "bin") : join(prefix, "bin");
  putFirstOnPath(programs);
  if (rustHasTarget()) return;

  if (which("micromamba")) {
    console.log(`Installing Rust ${rust} with its WebAssembly target in ${prefix}`);
    const packages = [`rust=${rust}`, `rust-std-${TARGET}=${rust}`, `wasm-pack=${wasmPack}`, `binaryen=${binaryen}`];
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  } else if (which("rustup")) {
    run("rustup", ["target", "add", TARGET]);
  } else {
    fail("Wordglass needs Rust: install it from https://rustup.rs and run this again.");
  }
}

/** Compiles a Rust program into the cache, unless `suits` accepts the version on PATH. */
function useProgram(crate: string, program: string, version: string, suits: (found: string) => boolean): void {
  const folder = join(cache, `${program}-${version}`);
  putFirstOnPath(join(folder, "bin"));
  if (suits(output(program, ["--version"]))) return;
  console.log(`Installing ${program} ${version} in ${folder}`);
  // Unoptimised, it compiles several times faster and is quick enough in use.
  run("cargo", [
    "install",
    "--debug",
    "--locked",
    "--quiet",
    "--root",
    folder,
    "--bin",
    program,
    `${crate}@${version}`,
  ]);
}

export function useWasmTools(): void {
  useRust();
  const locked = readToml<{ package: { name: string; version: string }[] }>("Cargo.lock").package;
  const bindgen = locked.find(({ name }) => name === "wasm-bindgen")?.version ?? fail("Cargo.lock lacks wasm-bindgen.");
  useProgram("wasm-bindgen-cli", "wasm-bindgen", bindgen, (found) => found.split(" ")[1] === bindgen);
  useProgram("wasm-pack", "wasm-pack", settings.tools["wasm-pack"], (found) => found !== "");
}

/** The command for wasm-opt: the one on PATH if it is recent enough, else npm's slower build. */
export function wasmOpt(): [program: string, ...args: string[]] {
  const { binaryen } = settings.tools;
  const version = Number(/\d+/.exec(output("wasm-opt", ["--version"]))?.[0]);
  if (version >= Number(binaryen)) return ["wasm-opt"];
  return ["npm", "exec", "--yes", `--package=binaryen@${binaryen}`, "--", "wasm-opt"];
}
