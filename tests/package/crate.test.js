// The crate, as a dependency of another program: examples/clusters.rs.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse, stringify } from "smol-toml";
import { extract } from "tar";
import { root } from "../../scripts/shell.ts";
import { SKY_AND_SUN } from "../course.js";
import { newFolder, repository, run } from "./outside.js";

const manifest = parse(readFileSync(join(root, "Cargo.toml"), "utf8"));

function runsWith(name, wordglass) {
  const project = newFolder(name);
  // With our versions and our profile, what the Rust tests compiled is used again.
  const profile = { dev: manifest.profile.dev };
  writeFileSync(
    join(project, "Cargo.toml"),
    stringify({ package: { name, edition: "2024" }, dependencies: { wordglass }, profile }),
  );
  cpSync(join(root, "Cargo.lock"), join(project, "Cargo.lock"));
  cpSync(join(root, "examples", "clusters.rs"), join(project, "src", "main.rs"));

  const [terms, cosine, ...clusters] = run(project, "cargo", "run", "--quiet").split("\n");
  assert.equal(terms, `Terms: ${SKY_AND_SUN.terms.join(", ")}`);
  assert.equal(cosine.split(": ")[1], SKY_AND_SUN.cosines[1].toFixed(3));
  // The sentence without the sun is alone.
  const labels = clusters.map((line) => line.split(":")[0]);
  assert.deepEqual(
    labels.map((label) => label === labels[0]),
    [true, false, false, false],
  );
}

test("the crate works from the file that cargo package makes", () => {
  // Cargo's own check would only compile what this test goes on to compile and run.
  run(root, "cargo", "package", "--locked", "--allow-dirty", "--no-verify");
  const name = `wordglass-${manifest.package.version}`;
  const cwd = newFolder("crates");
  extract({ file: join(process.env.CARGO_TARGET_DIR, "package", `${name}.crate`), cwd, sync: true });
  runsWith("from-package", { path: join(cwd, name) });
});

test("the crate works as a git dependency, without its JavaScript bindings", () =>
  runsWith("from-git", { git: repository(), "default-features": false }));
