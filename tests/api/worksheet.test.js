import assert from "node:assert/strict";
import { test } from "node:test";
import { SKY_AND_SUN } from "../course.js";
import { close, defaultSettings, Workbench } from "./wordglass.js";

function worksheet(lines, options = {}) {
  const [workbench, settings] = [new Workbench(), defaultSettings()];
  // The course uses scikit-learn's stop list.
  settings.languageStopList = false;
  Object.assign(settings.options, { stopWords: "scikit-learn" }, options);
  for (;;) {
    workbench.configure(lines.join("\n"), settings);
    try {
      return workbench.worksheet();
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
    }
  }
}

const values = (formulas) => formulas.map(({ value }) => value);
const each = (items, field) => items.map((item) => item[field]);

test("a corpus that fits gives the course's counts, weights and cosine", () => {
  const { whole, terms, documents, weights, cosine } = worksheet(SKY_AND_SUN.documents);
  assert.equal(whole, true);
  assert.deepEqual(each(terms, "term"), SKY_AND_SUN.terms);
  assert.deepEqual(each(documents, "counts"), SKY_AND_SUN.counts);
  assert.deepEqual(values(each(weights.terms, "df")), [1, 3, 1, 2, 3]);
  close(values(each(weights.terms, "weight")), SKY_AND_SUN.weights[weights.document], 1e-8);
  assert.deepEqual(cosine.documents, [1, 2]);
  close(cosine.cosine.value, SKY_AND_SUN.cosinesOfCounts[3], 1e-8);
});

test("the edit table is the one worked by hand", () => {
  const { words, cells, last, path } = worksheet(["cat elephants", "cart elephants"]).edits;
  assert.deepEqual(words, ["cat", "cart"]);
  assert.deepEqual(cells, [
    [0, 1, 2, 3, 4],
    [1, 0, 1, 2, 3],
    [2, 1, 0, 1, 2],
    [3, 2, 1, 1, 1],
  ]);
  assert.deepEqual(values(last.operands), [1, 3, 2]);
  assert.deepEqual(each(path, "operation"), ["keep", "keep", "insert", "keep"]);
});

test("the k-means round is the one worked by hand, and its tie goes to the first centroid", () => {
  const { starts, assignments, centroids } = worksheet(SKY_AND_SUN.documents).round;
  assert.deepEqual(starts, [0, 3]);
  assert.deepEqual(each(assignments, "distances").map(values), [
    [0, 8],
    [4, 2],
    [3, 3],
    [8, 0],
  ]);
  assert.deepEqual(each(assignments, "cluster"), [0, 1, 0, 1]);
  assert.deepEqual(centroids.map(values), [
    [0.5, 0.5, 0, 1, 0.5],
    [0, 1, 0.5, 0, 1.5],
  ]);
});

test("stems come with the words that they stand for", () => {
  const { terms } = worksheet(["Batteries drain", "battery died"], { stemmer: "porter" });
  assert.deepEqual(terms[0], { term: "batteri", forms: ["batteries", "battery"] });
});

test("long documents are cut, empty ones skipped, and a shared word is looked for further on", () => {
  const long = worksheet(["tea milk ".repeat(500), "it is", "tea lemon"]);
  assert.deepEqual(each(long.documents, "document"), [0, 2]);
  assert.deepEqual([long.whole, ...each(long.documents, "cut")], [false, true, false]);
  const far = worksheet("ant bee cow dog eel fox gnu hen cow".split(" "));
  assert.deepEqual(each(far.documents, "document"), [0, 1, 2, 3, 4, 8]);
});

test("what cannot be asked is said", () => {
  assert.equal(worksheet(["tea milk"]).kind, "few-documents");
  assert.equal(worksheet(["tea milk", "red wine"]).kind, "nothing-shared");
  const { edits, round } = worksheet(["tea", "tea"]);
  assert.deepEqual([edits, round], [null, null]);
});

test("any corpus gives a sheet that can be done by hand, whose underlined words are its counts", () => {
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const words = "ant bee cow dog eel fox gnu hen maçã pão owl pig rat yak 🙂 the".split(" ");
  const line = () => Array.from({ length: 3 + below(40) }, () => words[below(words.length)]).join(" ");
  for (let trial = 0; trial < 40; trial++) {
    const { documents, terms, round } = worksheet(Array.from({ length: 4 + below(8) }, line));
    assert.ok(documents.length <= 6 && terms.length <= 8);
    for (const [place, { text, spans, counts }] of documents.entries()) {
      const underlined = spans.map((span) => text.slice(...span));
      assert.ok(underlined.length > 0);
      assert.deepEqual(
        counts,
        terms.map(({ term }) => underlined.filter((word) => word === term).length),
      );
      const [toA, toB] = values(round.assignments[place].distances);
      assert.equal(round.assignments[place].cluster, toB < toA ? 1 : 0);
    }
  }
});
