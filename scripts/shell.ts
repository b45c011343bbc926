/** Running other programs, the same way on every system. */

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const windows = process.platform === "win32";

/** Where set-up keeps the tools that it installs. */
export const cache = join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"),
  "wordglass",
);

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export function which(program: string): string | undefined {
  const names = windows ? [`${program}.exe`, `${program}.cmd`] : [program];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export function putFirstOnPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/** Runs a program in the project's folder, and says whether it succeeded. */
export function attempt(program: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  const shell = which(program)?.endsWith(".cmd");
  const options = { cwd: root, env: { ...process.env, ...env }, shell };
  return spawnSync(program, args, { ...options, stdio: "inherit" }).status === 0;
}

/** Runs a program in the project's folder, and stops if it fails. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  if (!attempt(program, args, env)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** What a program prints, or nothing if it is missing or fails. */
export function output(program: string, args: string[]): string {
  const shell = which(program)?.endsWith(".cmd");
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", shell });
  return status === 0 ? stdout.trim() : "";
}

/** The test files in one folder of tests/. */
export function testsIn(folder: string): string[] {
  const files = readdirSync(join(root, "tests", folder)).filter((file) => file.endsWith(".test.js"));
  return files.map((file) => join("tests", folder, file));
}
