/** Stops the build if any language lacks a message, or has one that English does not. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "smol-toml";
import { en } from "../www/locales/en/index.ts";
import { fail, root } from "./shell.ts";

/** The path to every message in a catalogue. An empty one does not count, unless English has it empty too. */
function paths(part: unknown, path = ""): string[] {
  if (typeof part !== "object" || part === null) return [`${path} (${part === "" ? "empty" : typeof part})`];
  return Object.entries(part).flatMap(([name, inner]) => paths(inner, `${path}.${name}`));
}

export function differences(english: unknown, other: unknown): string[] {
  const [wanted, found] = [new Set(paths(english)), new Set(paths(other))];
  const only = (these: Set<string>, those: Set<string>): string[] => [...these].filter((path) => !those.has(path));
  return [
    ...only(wanted, found).map((path) => `lacks ${path}`),
    ...only(found, wanted).map((path) => `has an extra ${path}`),
  ];
}

/** What is wrong with the words of a lesson. */
export function lessonFaults(toml: string): string[] {
  const { title, summary, cards } = parse(toml) as {
    title?: string;
    summary?: string;
    cards?: Record<string, unknown>[];
  };
  if (!title || !summary || !cards?.length) return ["needs a title, a summary and at least one card"];
  return cards.flatMap(({ say, predict = "", reveal = "", numbers = {} }, index) => {
    const unknown = [...`${say}${predict}${reveal}`.matchAll(/\{(\w+)\}/g)].filter(
      ([, name = ""]) => !(name in (numbers as object)),
    );
    const faults = [
      !say && "says nothing",
      predict && !reveal && "predicts, but reveals nothing",
      ...unknown.map(([name]) => `has no number ${name}`),
    ];
    return faults.filter(Boolean).map((fault) => `card ${index + 1} ${fault}`);
  });
}

export async function checkMessages(): Promise<void> {
  const faults: string[] = [];
  for (const language of Object.keys(en.languages)) {
    const catalogue = await import(pathToFileURL(join(root, "www", "locales", language, "index.ts")).href);
    faults.push(...differences(en, catalogue[language]).map((fault) => `www/locales/${language} ${fault}`));
    const folder = join(root, "www", "lessons", language);
    for (const file of existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".toml")) : []) {
      faults.push(
        ...lessonFaults(readFileSync(join(folder, file), "utf8")).map(
          (fault) => `www/lessons/${language}/${file}: ${fault}`,
        ),
      );
    }
  }
  if (faults.length > 0) fail(faults.join("\n"));
}
