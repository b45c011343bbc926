// Folders and programs outside the checkout, as a user of the package has them.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import spawn from "cross-spawn";
import { root } from "../../scripts/shell.ts";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "wordglass-")));
after(() => rmSync(scratch, { recursive: true }));

/** Its name has a space, as many users' folders do. */
export function newFolder(name) {
  const folder = join(scratch, `my ${name}`);
  mkdirSync(folder);
  return folder;
}

/** `npm run` tells its children where the checkout is, which a user's terminal would not. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/i.test(name)),
);

export const attempt = (cwd, program, ...args) =>
  spawn.sync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 1 << 28 });

/** What a program prints. It must succeed. */
export function run(cwd, program, ...args) {
  const { status, stdout, stderr, error } = attempt(cwd, program, ...args);
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

/** The URL of a git repository with the checkout's files as they are now, committed or not. */
export function repository() {
  const folder = join(scratch, "wordglass");
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const settings = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(folder, "git", ...settings, "commit", "--message", "Copy the checkout");
  return pathToFileURL(folder).href;
}
