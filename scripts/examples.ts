/** Makes the example corpus that comes from a registry package, and so is not committed. */

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./shell.ts";

/** The whole addresses are too large for a classroom's Wi-Fi, so each is cut to this many words. */
const WORDS = 500;

/** The State of the Union addresses, each labelled with its half-century. */
export function buildExamples(): void {
  const target = join(root, "www", "examples", "built", "state-of-the-union.jsonl");
  if (existsSync(target)) return;
  const folder = join(root, "node_modules", "@stdlib", "datasets-sotu", "data");
  const line = (file: string): string => {
    const { year, name, text }: { year: number; name: string; text: string } = JSON.parse(
      readFileSync(join(folder, file), "utf8"),
    );
    const from = 50 * Math.floor(Math.max(year, 1800) / 50);
    const opening = text.split(/\s+/).slice(0, WORDS).join(" ");
    return `${JSON.stringify({ text: opening, label: from === 1800 ? "1790–1849" : `${from}–${from + 49}`, year, name })}\n`;
  };
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(
    target,
    readdirSync(folder)
      .filter((file) => file.endsWith(".json"))
      .sort()
      .map(line)
      .join(""),
  );
}
