/** Assembles the dictionaries once, in the user's cache folder, and copies them into the site. */
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { DictionaryName } from "wordglass";
import { DICTIONARY_NAMES, dictionaryPath } from "../../www/dictionaries/files.ts";
import { cache, root } from "../shell.ts";
import type { Assembled } from "./download.ts";
import { englishTags, wordnet } from "./english.ts";
import { japanese, korean } from "./morphology.ts";

const RECIPES: Record<DictionaryName, () => Promise<Assembled>> = {
  "english-tags": englishTags,
  wordnet,
  japanese,
  korean,
};

/** The format that src/text/dictionaries.rs reads: the name and then the parts, each after its length. */
function pack(name: DictionaryName, parts: Buffer[]): Buffer {
  const counted = (part: Buffer): Buffer[] => [Buffer.from(Uint32Array.of(part.length).buffer), part];
  return gzipSync(Buffer.concat([Buffer.from(name), ...parts].flatMap(counted)), { level: 7 });
}

/** Changes whenever a recipe or the tagger's weights do. */
function fingerprint(name: DictionaryName): string {
  const folder = join(root, "scripts", "dictionaries");
  const inputs = readdirSync(folder).filter((file) => file.endsWith(".ts"));
  const paths = inputs.sort().map((file) => join(folder, file));
  if (name === "english-tags") paths.push(join(root, "data", "english-tags.weights"));
  const hash = paths.reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"));
  return hash.update(dictionaryPath(name)).digest("hex").slice(0, 12);
}

export async function buildDictionaries(names: DictionaryName[] = DICTIONARY_NAMES): Promise<void> {
  const folder = join(cache, "dictionaries");
  mkdirSync(folder, { recursive: true });
  for (const name of names) {
    const kept = join(folder, `${name}-${fingerprint(name)}`);
    if (!existsSync(kept)) {
      console.log(`Assembling the dictionary “${name}”`);
      const { parts, licence } = await RECIPES[name]();
      writeFileSync(`${kept}.txt`, licence);
      // An interrupted build must not leave half a file under the real name.
      writeFileSync(`${kept}.part`, pack(name, parts));
      renameSync(`${kept}.part`, kept);
    }
    cpSync(kept, join(root, "dist", dictionaryPath(name)));
    cpSync(`${kept}.txt`, join(root, "dist", "dictionaries", `${name}-licence.txt`));
  }
}
