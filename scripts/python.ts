/** The Python peers, for the fixtures and the benchmark. Building and `npm test` never need them. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache, fail, output, putFirstOnPath, root, run } from "./shell.ts";

/** Puts a `python` that has the pinned peers first on PATH. */
export function usePeers(): void {
  const folder = join(cache, "python");
  const requirements = join(root, "tests", "oracle", "requirements.txt");
  const stamp = join(folder, "installed.txt");
  const wanted = readFileSync(requirements, "utf8");
  const installed = existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
  if (!installed) {
    // Windows has a `python3` on PATH that only opens its store.
    const python = ["python3", "python", "py"].find((name) => output(name, ["--version"]));
    run(python ?? fail("This needs Python 3.11 or later on PATH."), ["-m", "venv", folder]);
  }
  // Else Python on Windows reads and writes in the system's code page.
  process.env.PYTHONUTF8 = "1";
  putFirstOnPath(join(folder, process.platform === "win32" ? "Scripts" : "bin"));
  if (installed) return;
  run("python", ["-m", "pip", "install", "--quiet", "-r", requirements]);
  writeFileSync(stamp, wanted);
}
