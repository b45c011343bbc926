// "Copy as Python": each script is run, and must give the numbers that the page shows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { close, defaultSettings, fixture, resolveOptions, Workbench } from "../api/wordglass.js";
import { CAT_AND_DOG, SKY_AND_SUN } from "../course.js";
import { workbook } from "../workbook.js";

const folder = mkdtempSync(join(tmpdir(), "wordglass-python-"));
const all = { first: 0, count: 9999, stride: 1 };
const window = { rows: all, columns: all };
const cases = [];

/** The page's engine, with these documents and settings. */
function page(lines, { preset, clusters, split, files = {}, labels = [], ...options } = {}) {
  const settings = defaultSettings();
  if (preset)
    Object.assign(settings, { options: resolveOptions({ preset }), languageStopList: false, languageTokenizer: false });
  if (options.stopWords) settings.languageStopList = false;
  Object.assign(settings.options, options);
  Object.assign(settings.clusters, clusters);
  settings.split = split ?? settings.split;
  const workbench = new Workbench();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const howToRead = Object.keys(files).map((name) => ({ name, language: "ko", split: settings.split }));
  workbench.openFiles(
    Object.values(files).map((content) => Buffer.from(content)),
    howToRead,
  );
  workbench.annotate(labels.map((label, row) => ({ text: lines[row], repeat: 0, name: "", label })));
  return (question, input) => {
    for (;;) {
      workbench.configure(lines.join("\n"), settings);
      try {
        return workbench[question](input);
      } catch (thrown) {
        if (thrown instanceof Error) throw thrown;
      }
    }
  };
}

function add(name, ask, question, check) {
  const { code } = ask("script", question);
  writeFileSync(join(folder, `script${cases.length}.py`), code);
  cases.push({ name, code, check });
}

const rowsOf = ({ values, rowIds, columnIds }) =>
  rowIds.map((_, row) => values.slice(row * columnIds.length, (row + 1) * columnIds.length));
const table = (ask, quantity) =>
  ask("matrixTile", { arrangement: { quantity, sharedOnly: false, order: "columns", sortBy: null }, window });

function addMatrix(name, ask, expectedIn = /./) {
  add(name, ask, { matrix: "tfidf" }, (found, code) => {
    assert.match(code, expectedIn);
    // The page labels a stemmed column "stem (word)".
    const stems = table(ask, "tfidf").columnLabels.map((label) =>
      /Stemmer/.test(code) ? label.replace(/ \(.+\)$/s, "") : label,
    );
    assert.deepEqual(found.terms, stems);
    close(found.counts, rowsOf(table(ask, "counts")));
    close(found.weights, rowsOf(table(ask, "tfidf")));
  });
}

const AWKWARD = [
  String.raw`She said "no", didn't she? C:\new\table \N{x} \u0041`,
  `''' """ """; import os # {braces} %s end\\`,
  "Tab\there, form\ffeed, line\u2028separator, \u202ebackwards, nul\0 said she",
  "Didn’t cafe\u0301 and café 𠮷田 ok👍🏽 said no",
];

const WORDS = [
  {},
  ...["scikit-learn", "gensim", "textbook"].map((preset) => ({ preset })),
  { stopWords: "scikit-learn" },
  { stopWords: ["SHE", "sun", 'x"y'], lowercase: false },
  { stemmer: "porter", ngrams: [1, 2] },
  { stemmer: "snowball-en", tokenizer: "scikit-learn" },
  { tokenizer: "characters", ngrams: [2, 3] },
  { tokenizer: "whitespace", minDf: 2, stopWords: "none" },
  { tokenizer: { pattern: String.raw`\p{L}+('\p{L}+)?|"` } },
  ...["treebank", "word-punct", "keras"].flatMap((tokenizer) => [{ tokenizer }, { tokenizer, stemmer: "porter" }]),
  { stemmer: "lancaster", tokenizer: "scikit-learn" },
  { stripHtml: true },
  { equivalents: [["sky", "said", "sun"]] },
  { moreStopWords: ["Sun", "said"] },
  { stopWords: "scikit-learn", moreStopWords: ["sky"], keepWords: ["the"], tokenizer: "scikit-learn" },
  { moreStopWords: ["shine"], stemmer: "porter", tokenizer: "scikit-learn" },
  { minCount: 2, maxCount: 3 },
  { maxFeatures: 4, order: "first-seen", maxDf: { fraction: 0.9 } },
  { vocabulary: ["sun", "said", 'never "seen"'], idf: "plain" },
];
for (const [name, lines] of Object.entries({ plain: SKY_AND_SUN.documents, awkward: AWKWARD })) {
  for (const options of WORDS) addMatrix(`${name}: ${JSON.stringify(options)}`, page(lines, options));
}

const IDFS = ["smooth", "plus-one", "plain", "shifted", "probabilistic", "none"];
for (const [row, tf] of ["count", "relative", "binary", "log", "augmented"].entries()) {
  for (const [column, idf] of IDFS.entries()) {
    const options = {
      tf,
      idf,
      logBase: ["e", "e", "2", "10"][(row + column) % 4],
      norm: ["l2", "l1", "none"][(2 * row + column) % 3],
      stopWords: "none",
    };
    addMatrix(JSON.stringify(options), page([...SKY_AND_SUN.documents, "..."], options));
  }
}

addMatrix(
  "scikit-learn's own arguments",
  page(SKY_AND_SUN.documents, { preset: "scikit-learn", stopWords: "scikit-learn" }),
  /CountVectorizer\(stop_words="english"\)/,
);
addMatrix("gensim's own classes", page(CAT_AND_DOG.documents, { preset: "gensim" }), /TfidfModel\(bags\)/);
addMatrix("markup", page(["<p>red <b>fox</b></p>", "red &amp; blue"], { stripHtml: true }), /list of terms/);
addMatrix(
  "NLTK's own tokenizer",
  page(["We can't go.", "Go, now!"], { tokenizer: "treebank" }),
  /TreebankWordTokenizer/,
);
addMatrix("NLTK's own stemmer", page(SKY_AND_SUN.documents, { stemmer: "lancaster" }), /LancasterStemmer/);
addMatrix("paragraphs", page(["one\nand two", "", "two \\\nthree"], { split: "paragraphs" }));
for (const { language, subjects } of JSON.parse(readFileSync(new URL("../pastes.json", import.meta.url)))) {
  addMatrix(`a paste in ${language}`, page(subjects.flat()), language === "ko" ? /Python has no tokenizer/ : /./);
}

const FILES = {
  'a "quoted" name.txt': "\ufeffred fox\r\n\r\nred hen\r\nand chicks\r\n",
  "korean.txt": Buffer.from("8c63bee4b2e120b8c0c1fd", "hex"),
  "posts.jsonl.gz": gzipSync('{"text": "red\\nfox"}\n\n"bare hen"\n{"Text": null}\n'),
  "fenced.csv": "```\ntext,label\ngrey fox,a\n```",
  "book.xlsx": workbook({ A: [["text"], ["grey hen"]] }),
  "rows.csv.gz": gzipSync('label;text\r\na;"red; hen"\r\nb;old fox\r\n'),
};
for (const split of ["lines", "paragraphs"]) {
  addMatrix(`files, by ${split}`, page(["typed fox"], { preset: "scikit-learn", files: FILES, split }), /gzip\.open/);
}
const large = Array.from({ length: 30 }, (_, line) => `It's e.g. 3.14, 1,000 a_b __ x:y w${line} `.repeat(100)).join(
  "\n",
);
addMatrix("a large file", page([], { files: { "large.txt": large } }), /may differ/);

const sky = page(SKY_AND_SUN.documents, { tf: "log", norm: "none" });
add("tokens", sky, "tokens", ({ tokens }) => assert.deepEqual(tokens[3], ["see", "shining", "sun", "bright", "sun"]));
add("tf and idf", sky, { matrix: "idf" }, ({ tf, idf }) =>
  close([tf, idf], [rowsOf(table(sky, "tf")), rowsOf(table(sky, "idf"))[1]]),
);

for (const measure of ["cosine", "euclidean", "normalized-euclidean", "jaccard"]) {
  for (const basis of ["weights", "counts"]) {
    const compared = { measure, basis };
    add(`${measure} of ${basis}`, sky, { similarity: compared }, ({ pairs }) =>
      close(pairs, rowsOf(sky("similarityTile", { compared, window, clustered: false })), 1e-7),
    );
  }
  for (const ask of [sky, page(["1. 고양이가 sun", "2. 고양이는 sky"])]) {
    const related = {
      query: 'the "sky" \\ 고양이를 unknown sun',
      rankings: [{ vectors: { measure, basis: "weights" } }, "edit-distance"],
    };
    add(`related by ${measure}`, ask, { related }, (found) => {
      for (const [side, rows] of ask("related", related).rankings.entries()) {
        close(
          rows.map(({ excerpt }) => found[`values${side + 1}`][excerpt.document]),
          rows.map(({ value }) => value),
          1e-7,
        );
      }
    });
  }
}

for (const unit of ["grapheme", "codepoint", "word", "jamo"]) {
  const edits = { a: `${AWKWARD[3]} 각 닭\n"`, b: `${AWKWARD[1]} 가가 달걀 ok`, unit };
  add(`edit distance by ${unit}`, sky, { edits }, ({ distance }) =>
    assert.equal(distance, sky("edits", edits).distance),
  );
}

const { documents } = fixture("clusters");
for (const clusters of [
  { k: 4 },
  { k: 3, space: "map", seed: 5, standardize: true },
  { k: 5, starts: "random", restarts: 2 },
]) {
  const ask = page(["the", ...documents], { clusters: { maxK: 5, ...clusters } });
  add(`clusters: ${JSON.stringify(clusters)}`, ask, { clusters: "terms" }, ({ inertia, inertias }) =>
    close([inertia, inertias], [ask("clusters").inertia, ask("elbow").inertias], 1e-6),
  );
  for (const run of [
    { data: null, start: null },
    { data: "map", start: { random: 2 } },
    {
      data: "practice",
      start: {
        dragged: [
          [1, 2],
          [2, 3],
          [9, 3],
        ],
      },
    },
  ]) {
    const steps = { ...run, step: 999 };
    add(`steps: ${JSON.stringify(run)}`, ask, { steps }, ({ inertia }) =>
      close(inertia, ask("steps", steps).inertias.at(-1), 1e-6),
    );
  }
}

const labelled = documents
  .map((text, index) =>
    JSON.stringify({ text, label: index % 7 ? `${index % 5 ? "group" : " GROUP"} ${index % 3}` : null }),
  )
  .join("\n");
for (const linkage of [null, "ward", "average", "complete", "single"]) {
  const ask = page(["w1 w2 w3 typed"], { files: { "labelled.jsonl": labelled }, clusters: { k: 4, maxK: 4, linkage } });
  add(`quality under ${linkage}`, ask, { clusters: "quality" }, ({ silhouette, intra, inter, scores }) => {
    const { separation, known, ...ours } = ask("quality");
    const { contingency: _, ...agreement } = known.agreement;
    close(
      [silhouette, intra, inter, scores],
      [ours.silhouette, separation.intra, separation.inter, Object.values(agreement)],
      1e-7,
    );
  });
}
const typed = page(["red fox", "red hen", "blue sea", "blue sky", "blue hen"], {
  labels: ['a "b" \\', 'a "b" \\', "c", "", 'a "b" \\'],
  clusters: { k: 2, maxK: 2, linkage: "ward" },
});
add("quality against typed labels", typed, { clusters: "quality" }, ({ scores }) => {
  const { contingency: _, ...agreement } = typed("quality").known.agreement;
  close(scores, Object.values(agreement), 1e-7);
});
add("t-SNE", page(documents, { clusters: { k: 2, maxK: 2 } }), { clusters: "tsne" }, ({ embedding }) =>
  assert.equal(embedding.length, documents.length),
);

const BAG = {
  "docword.pets.txt.gz": gzipSync("3\n3\n4\n1 1 2\n1 3 1\n3 2 7\n3 3 1\n"),
  "vocab.pets.txt": "owl\nbat\ncat\ntemp",
};
addMatrix("a bag of words", page(["a cat, and a zebra ant"], { files: BAG, maxCount: 5 }));
add("its vocabulary", page([], { files: BAG }), "vocabulary", ({ totals }) => assert.deepEqual(totals, [2, 7, 2]));

const runner = fileURLToPath(new URL("run_scripts.py", import.meta.url));
const outcomes = JSON.parse(execFileSync("python", [runner, folder], { maxBuffer: 1 << 28 }));
rmSync(folder, { recursive: true });

for (const [index, { name, code, check }] of cases.entries()) {
  test(name, () => {
    const found = outcomes[`script${index}`];
    assert.equal(found.error, undefined, `${found.error} in\n${code}`);
    check(found, code);
  });
}
