/**
 * `npm run bench:accuracy -- FILE...`
 *
 * Measures text preparation against its peers, by the kind of each file:
 * - Universal Dependencies (.conllu): sentences and English tags against the gold, morphemes against MeCab;
 * - labelled Korean or Japanese: the V-measure of the page's defaults, and of scikit-learn's tokens;
 * - English or Portuguese text: stemmers and tokenizers against NLTK.
 *
 * NLTK_DATA must name a folder that has NLTK's tagger and WordNet.
 */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Language, Stemmer } from "wordglass";
import { buildDictionaries } from "../../scripts/dictionaries/index.ts";
import { usePeers } from "../../scripts/python.ts";
import { root } from "../../scripts/shell.ts";
import { buildWasm } from "../../scripts/wasm.ts";
import { DICTIONARY_NAMES, dictionaryPath } from "../../www/dictionaries/files.ts";

await buildWasm();
await buildDictionaries();
usePeers();
const w = await import("../../pkg/wordglass.js");
w.initSync({ module: readFileSync(join(root, "pkg", "wordglass_bg.wasm")) });
for (const name of DICTIONARY_NAMES) w.loadDictionary(readFileSync(join(root, "dist", dictionaryPath(name))));

function peer<Answer>(task: string, items: unknown[]): Answer[] {
  const options = {
    input: JSON.stringify([task, items]),
    maxBuffer: 1 << 30,
    stdio: "pipe",
    encoding: "utf8",
  } as const;
  return JSON.parse(execFileSync("python", [join(root, "benches", "peers", "accuracy.py")], options));
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const percent = (part: number, all: number): string => `${((100 * part) / all).toFixed(3)}% of ${all}`;
const report = (what: string, figure: string): void => console.log(`  ${what.padEnd(26)}${figure}`);

/** The share of items, each with its weight, on which both sides give the very same answer. */
function agreement<Item>(
  task: string,
  items: Item[],
  ours: (item: Item) => unknown,
  weight = (_: Item): number => 1,
): void {
  const theirs = peer(task, items);
  const differing = items.filter((item, index) => JSON.stringify(ours(item)) !== JSON.stringify(theirs[index]));
  const all = sum(items.map(weight));
  const example = differing.length > 0 ? `; first to differ: ${String(differing[0]).slice(0, 40)}` : "";
  report(task, percent(all - sum(differing.map(weight)), all) + example);
}

function treebank(conllu: string, language: Language): void {
  const gold = conllu
    .trim()
    .split("\n\n")
    .map((block) => {
      const rows = block
        .split("\n")
        .map((line) => line.split("\t"))
        .filter(([id = ""]) => /^\d+$/.test(id));
      return {
        text: /^# text = (.*)/m.exec(block)?.[1] ?? "",
        words: rows.map((row) => row[1] ?? ""),
        tags: rows.map((row) => row[4]),
      };
    });
  // The sentences run on as one paragraph, so one without a full stop can hardly be found.
  const gap = language === "ja" ? "" : " ";
  const found = new Set(w.sentences(gold.map(({ text }) => text).join(gap), { language }).map(({ end }) => end));
  let end = -gap.length;
  const right = gold.filter(({ text }) => {
    end += gap.length + text.length;
    return found.has(end);
  }).length;
  report("sentence ends", `precision ${percent(right, found.size)}, recall ${percent(right, gold.length)}`);

  if (language === "en") {
    const tags = gold
      .flatMap((sentence) => sentence.tags)
      .map((tag) => tag?.replace("-LRB-", "(").replace("-RRB-", ")"));
    const score = (guesses: string[][]): string =>
      percent(guesses.flat().filter((tag, index) => tag === tags[index]).length, tags.length);
    const sentences = gold.map(({ words }) => words);
    report("tags", `${score(sentences.map(w.tagWords))}; NLTK ${score(peer("tags", sentences))}`);
  } else if (language !== "pt") {
    const ours = (text: string): string[] => w.morphemes(text, { language }).map((it) => `${it.text}/${it.tag}`);
    agreement(
      `morphemes-${language}`,
      gold.map(({ text }) => text),
      ours,
    );
  }
}

function words(documents: string[], language: Language): void {
  const counts = new Map<string, number>();
  for (const text of documents)
    for (const token of w.tokenize(text).tokens) counts.set(token.text, (counts.get(token.text) ?? 0) + 1);
  const [distinct, uses] = [[...counts.keys()], (word: string): number => counts.get(word) ?? 0];
  const stemmers: Stemmer[] = language === "en" ? ["porter", "lancaster", "snowball-en"] : ["snowball-pt"];
  for (const stemmer of stemmers) agreement(stemmer, distinct, (word) => w.stem(word, stemmer), uses);
  const classes = ["noun", "verb", "adjective", "adverb"] as const;
  if (language === "en") agreement("wordnet", distinct, (word) => classes.map((kind) => w.lemmatize(word, kind)), uses);
  for (const tokenizer of ["treebank", "word-punct"] as const) {
    const ours = (text: string): string[] =>
      w.tokenize(text, { tokenizer, lowercase: false, normalize: false }).tokens.map((it) => it.text);
    // One difference counts against every word of its document.
    agreement(tokenizer, documents, ours, (text) => text.split(/\s+/).length);
  }
}

function clusters(documents: string[], labels: string[], language: Language): void {
  const [k, seeds] = [new Set(labels).size, [...Array(10).keys()]];
  const weights = w.tfidf(documents, w.optionsFor(w.defaultSettings(), language));
  const ours = seeds.map((seed) => [...w.kmeans(weights, { k, seed, restarts: 10 }).labels]);
  const theirs = peer<number[]>(
    "clusters",
    seeds.map((seed) => [documents, k, seed]),
  );
  // On short texts the seed matters much, even with ten restarts.
  const scores = (runs: number[][]): string => {
    const all = runs.map((found) => w.agreement(labels, found).vMeasure);
    const [first, mean, least, most] = [all[0], sum(all) / all.length, Math.min(...all), Math.max(...all)].map(
      (score) => score?.toFixed(3),
    );
    return `${first} at seed 0; over ten seeds ${mean} (${least} to ${most})`;
  };
  report("V-measure", scores(ours));
  report("V-measure, scikit-learn", scores(theirs));
}

for (const given of process.argv.slice(2)) {
  const [name, bytes] = [basename(given), readFileSync(resolve(process.env.INIT_CWD ?? ".", given))];
  console.log(name);
  if (name.includes(".conllu")) {
    treebank(String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes), name.slice(0, 2) as Language);
    continue;
  }
  const { documents, labels } = w.readDocuments(bytes, { name, split: "paragraphs" });
  const language = w.detectLanguage(documents);
  if (language === "en" || language === "pt") words(documents, language);
  else if (labels) clusters(documents, labels, language);
}
