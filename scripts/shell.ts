/** Running other programs, the same way on every system. */

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
// Node's own cannot start Windows' .cmd files, such as npm, with their arguments intact.
import spawn from "cross-spawn";
import search from "which";

export const root = fileURLToPath(new URL("..", import.meta.url));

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
  return search.sync(program, { nothrow: true }) ?? undefined;
}

export function putFirstOnPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/** Runs a program in the project's folder, and says whether it succeeded. */
export function attempt(program: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  return spawn.sync(program, args, { cwd: root, env: { ...process.env, ...env }, stdio: "inherit" }).status === 0;
}

/** Runs a program in the project's folder, and stops if it fails. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  if (!attempt(program, args, env)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** Like `run`, but other work can go on meanwhile. */
export async function runBeside(program: string, args: string[]): Promise<void> {
  const [status] = await once(spawn(program, args, { cwd: root, stdio: "inherit" }), "exit");
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** What a program prints, or nothing if it is missing or fails. */
export function output(program: string, args: string[]): string {
  const { status, stdout } = spawn.sync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
  return status === 0 ? stdout.trim() : "";
}

/** Runs the test files in these folders of tests/, with any more `flags` for Node. */
export function runTests(folders: string[], env: NodeJS.ProcessEnv = {}, flags: string[] = []): void {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, "tests", folder))
      .filter((file) => file.endsWith(".test.js"))
      .map((file) => `tests/${folder}/${file}`),
  );
  run(process.execPath, ["--import", "tsx", "--test", "--test-reporter=spec", ...flags, ...files], env);
}
