/** Our side of the cases for preparing text. benches/peer_words.py has the peers'. */
import * as w from "../pkg/wordglass.js";
import { dictionaryPath } from "../www/dictionaries/files.ts";
import { type Case, tfidf } from "./cases.ts";

export async function loadDictionaries(): Promise<void> {
  for (const name of ["korean", "japanese"] as const) {
    w.loadDictionary(await (await fetch(`/dist/${dictionaryPath(name)}`)).arrayBuffer());
  }
}

const AS_WRITTEN = { lowercase: false, normalize: false };

export const cases: Record<string, (documents: string[]) => Case> = {
  "tfidf-porter": (documents) =>
    tfidf(documents, { preset: "scikit-learn", stopWords: "scikit-learn", stemmer: "porter" }),
  "tfidf-treebank": (documents) => tfidf(documents.slice(0, 3000), { ...AS_WRITTEN, tokenizer: "treebank" }, null),
  "tfidf-morphemes": (documents) =>
    tfidf(
      documents,
      { ...AS_WRITTEN, tokenizer: w.detectLanguage(documents) === "ja" ? "morphemes-ja" : "morphemes-ko" },
      null,
    ),
};
