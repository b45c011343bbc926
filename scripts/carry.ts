/** Writes down the morphemes of the Korean and Japanese examples and lessons, so that they need no dictionary. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { defaultSettings, initSync, Workbench } from "../pkg/wordglass.js";
import { dictionaryPath } from "../www/dictionaries/files.ts";
import { SHORT_TEXTS } from "../www/examples/texts.ts";
import type { Card } from "../www/lessons/lesson.ts";
import { root } from "./shell.ts";

export const CARRIED_FILE = join(root, "www", "examples", "morphemes.json");

/** The documents of a language's lessons, and the texts that their cards type into a view. */
function lessonTexts(language: string): string[] {
  const strings = (part: unknown): string[] =>
    typeof part === "object" && part ? Object.values(part).flatMap(strings) : typeof part === "string" ? [part] : [];
  const folder = join(root, "www", "lessons", language);
  const cards = readdirSync(folder).flatMap(
    (file) => parse(readFileSync(join(folder, file), "utf8")).cards as unknown as Card[],
  );
  return strings(cards.map(({ documents, show, after }) => [documents, show, after])).filter((text) =>
    /[가-힣ぁ-ヿ一-鿿]/.test(text),
  );
}

/** What that file should hold. The dictionaries must have been built. */
export function exampleMorphemes(): string {
  initSync({ module: readFileSync(join(root, "pkg", "wordglass_bg.wasm")) });
  const of = (language: "ko" | "ja", dictionary: "korean" | "japanese"): string => {
    const workbench = new Workbench();
    workbench.loadDictionary(readFileSync(join(root, "dist", dictionaryPath(dictionary))));
    const labelled = readFileSync(join(root, "www", "examples", "labelled", `${language}.jsonl`), "utf8");
    const texts = labelled.match(/.+/g)?.map((line): string => JSON.parse(line).text) ?? [];
    workbench.configure(
      [...texts, ...Object.values(SHORT_TEXTS[language]).flat(), ...lessonTexts(language)].join("\n"),
      defaultSettings(),
    );
    const lines = workbench.morphemes().carried?.lines.map((line) => JSON.stringify(line));
    return `{"dictionary": "${dictionary}", "lines": [\n${lines?.join(",\n")}\n]}`;
  };
  return `[${of("ko", "korean")},\n${of("ja", "japanese")}]\n`;
}

export function carryExamples(): void {
  writeFileSync(CARRIED_FILE, exampleMorphemes());
}
