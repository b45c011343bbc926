// The Topics view's "Copy as Python": each script is run, and must give the numbers that the page shows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { close, defaultSettings, fixture, Workbench } from "../api/wordglass.js";

const folder = mkdtempSync(join(tmpdir(), "wordglass-topics-"));
after(() => rmSync(folder, { recursive: true }));

const { lsa, ldaDocuments } = fixture("topics");
const BAG = { "docword.txt": "3\n3\n5\n1 1 3\n1 2 4\n2 3 2\n3 1 1\n3 3 5\n", "vocab.txt": "cat\ndog\nsea\n" };

function page(lines, files = {}) {
  const workbench = new Workbench();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  workbench.openFiles(
    Object.values(files).map((content) => Buffer.from(content)),
    Object.keys(files).map((name) => ({ name, language: "en", split: "lines" })),
  );
  return (question, input) => {
    for (;;) {
      workbench.configure(lines.join("\n"), defaultSettings());
      try {
        return workbench[question](input);
      } catch (thrown) {
        if (thrown instanceof Error) throw thrown;
      }
    }
  };
}

/** The values of some expressions once the script has run. */
function run({ code }, expressions) {
  const input = `${code}\nimport json\nprint(json.dumps([np.asarray(it).tolist() for it in [${expressions}]]))`;
  const printed = execFileSync("python", ["-W", "error::UserWarning", "-"], { input, cwd: folder, encoding: "utf8" });
  return JSON.parse(printed.trim().split("\n").at(-1));
}

const wide = ldaDocuments.map(
  (text, row) => `${text} ${Array.from({ length: 45 }, (_, at) => `x${row}y${at}`).join(" ")}`,
);

for (const [name, ask, text] of [
  ["sentences", page(lsa[0].documents), 'The "ferry" brought bread.'],
  ["a matrix too large to make dense", page(wide), null],
  ["a bag of words", page([], BAG), "cat sea"],
]) {
  test(`the LSA script gives the page's numbers: ${name}`, () => {
    const question = { model: { components: 20, rank: 2 }, document: 0, text };
    const [sigma, [place], latent, plain] = run(ask("lsaScript", question), "sigma, place, latent, plain");
    const { coordinates, neighbours } = ask("lsaNeighbours", question);
    close(sigma, ask("lsaTopics", question.model).singularValues.slice(0, 2));
    close(place, coordinates, 1e-6);
    assert.ok(neighbours.length > 0);
    for (const neighbour of neighbours) {
      const { document } = neighbour.excerpt;
      close([latent[document], plain[document]], [neighbour.latent, neighbour.plain], 1e-6);
    }
  });
}

for (const [name, ask, topics, tolerance] of [
  ["text", page(ldaDocuments), 4, 0.03],
  ["a bag of words", page([], BAG), 1, 1e-3],
]) {
  test(`the LDA script reaches the page's likelihood: ${name}`, () => {
    const settings = { topics, sweeps: 200, alpha: 0.1, eta: 0.01, seed: 0, sweep: null, relevance: 0.6 };
    const [likelihood, words] = run(ask("ldaScript", settings), "model.ll_per_word, model.num_words");
    const { likelihoods, corpus } = ask("ldaSweep", { run: settings, documents: { first: 0, count: 1 } });
    assert.equal(words, corpus.words);
    close(likelihood / likelihoods.at(-1), 1, tolerance);
  });
}
