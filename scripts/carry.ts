/** Writes down the morphemes of the Korean and Japanese examples, so that they need no dictionary. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defaultSettings, initSync, Workbench } from "../pkg/wordglass.js";
import { dictionaryPath } from "../www/dictionaries/files.ts";
import { SHORT_TEXTS } from "../www/examples/texts.ts";
import { root } from "./shell.ts";

export const CARRIED_FILE = join(root, "www", "examples", "morphemes.json");

/** What that file should hold. The dictionaries must have been built. */
export function exampleMorphemes(): string {
  initSync({ module: readFileSync(join(root, "pkg", "wordglass_bg.wasm")) });
  const of = (language: "ko" | "ja", dictionary: "korean" | "japanese"): string => {
    const workbench = new Workbench();
    workbench.loadDictionary(readFileSync(join(root, "dist", dictionaryPath(dictionary))));
    const labelled = readFileSync(join(root, "www", "examples", "labelled", `${language}.jsonl`), "utf8");
    const texts = labelled.match(/.+/g)?.map((line): string => JSON.parse(line).text) ?? [];
    workbench.configure([...texts, ...Object.values(SHORT_TEXTS[language]).flat()].join("\n"), defaultSettings());
    const lines = workbench.morphemes().carried?.lines.map((line) => JSON.stringify(line));
    return `{"dictionary": "${dictionary}", "lines": [\n${lines?.join(",\n")}\n]}`;
  };
  return `[${of("ko", "korean")},\n${of("ja", "japanese")}]\n`;
}

export function carryExamples(): void {
  writeFileSync(CARRIED_FILE, exampleMorphemes());
}
