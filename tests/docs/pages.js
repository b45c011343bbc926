import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.ts";

const docs = readdirSync(join(root, "docs")).filter((file) => file.endsWith(".md"));

export const PAGES = ["README.md", "CHANGELOG.md", ...docs.map((file) => `docs/${file}`)];

export const textOf = (page) => readFileSync(join(root, page), "utf8");

export function blocksIn(page) {
  const text = textOf(page);
  return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split("\n").length,
  }));
}
