// The Language model view's scripts are run, and must give the numbers that the page shows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { close, defaultSettings, lmDefaults, Workbench } from "../api/wordglass.js";

const folder = mkdtempSync(join(tmpdir(), "wordglass-python-"));
const cases = [];
const { smoother, heldOut, neural } = lmDefaults();

function page(text) {
  const workbench = new Workbench();
  return (question, input) => {
    for (;;) {
      workbench.configure(text, defaultSettings());
      try {
        return workbench[question](input);
      } catch (thrown) {
        if (thrown instanceof Error) throw thrown;
      }
    }
  };
}

function add(name, ask, question, check) {
  writeFileSync(join(folder, `script${cases.length}.py`), ask("lmScript", question).code);
  cases.push({ name, check });
}

function hundred(language) {
  const lines = readFileSync(new URL(`../../www/examples/labelled/${language}.jsonl`, import.meta.url), "utf8");
  return page(
    lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).text)
      .join("\n"),
  );
}

/** JSON has no infinity, so both sides write it as this. */
const INFINITE = -1;
const finite = ({ value }) => (Number.isFinite(value) ? value : INFINITE);

const MODELS = [
  ["en", "none", 2],
  ["en", "laplace", 3],
  ["pt", "add-k", 2],
  ["ja", "stupid-backoff", 4],
  ["ko", "witten-bell", 5],
  ["en", "kneser-ney", 3],
  ["en", "kneser-ney", 1],
];

for (const [index, [language, smoothing, order]] of MODELS.entries()) {
  const [ask, name] = [hundred(language), `${smoothing}, n = ${order}, ${language}`];
  const split = index % 2 === 1;
  const model = {
    order,
    minCount: split ? 2 : 1,
    smoother: { ...smoother, smoothing },
    heldOut: split ? heldOut : null,
  };
  const question = { model, text: "", step: null, place: null, seed: index };
  add(`the chain rule: ${name}`, ask, { chain: question }, ({ values1, scores }) => {
    const { factors, perplexity } = ask("lmChain", question);
    close(
      values1,
      factors.map(({ probability }) => probability),
    );
    close(scores, finite(perplexity));
  });
  add(`generation: ${name}`, ask, { generated: question }, ({ tokens }) => {
    assert.deepEqual(
      tokens,
      ask("lmGenerated", question).draws.map(({ factor }) => factor.word),
    );
  });
  add(`spelling: ${name}`, ask, { proofread: question }, ({ pairs }) => {
    const { candidates } = ask("lmProofread", question);
    assert.deepEqual(
      pairs.map(([word, edits]) => [word, edits]),
      candidates.map(({ word, distance }) => [word, distance]),
    );
    close(
      pairs.map(([, , score]) => score),
      candidates.map(({ score }) => score),
      1e-15,
    );
  });
  if (order === 1) continue;
  const curve = { minCount: 2, smoother: model.smoother, heldOut: { percent: 20, seed: index } };
  add(`perplexity against n: ${name}`, ask, { curve }, ({ scores }) => {
    close(
      scores,
      ask("lmCurve", curve).orders.map(({ train, test }) => [train, test].map(finite)),
    );
  });
}

const english = hundred("en");
const training = { options: { ...neural, minCount: 2 }, heldOut, text: "", step: 3 };
add("the neural model", english, { neural: training }, ({ scores, embedding }) => {
  const { history, table } = english("lmNeural", training);
  close(
    scores,
    history.map((sides) => sides.map(finite)),
  );
  close(
    table.rowIds.flatMap((row) => embedding[row]),
    table.values,
  );
});

const plain = { order: 2, minCount: 1, smoother, heldOut: null };
const large = page("Owls hunt mice at night. Cats hunt birds by day.\n".repeat(16_000));
add(
  "a corpus too large to write out word by word",
  large,
  { chain: { model: plain, text: "Owls hunt birds by day", step: null } },
  ({ values1 }) => close(values1, [0.5, 1, 0.5, 1, 1, 1]),
);

const runner = fileURLToPath(new URL("run_scripts.py", import.meta.url));
const printed = execFileSync("python", [runner, folder], { encoding: "utf8", maxBuffer: 1 << 28 });
const outcomes = JSON.parse(printed.replaceAll("Infinity", INFINITE));
rmSync(folder, { recursive: true });

for (const [index, { name, check }] of cases.entries()) {
  test(name, () => {
    const found = outcomes[`script${index}`];
    assert.equal(found.error, undefined);
    check(found);
  });
}
