// Runs every JavaScript block in the docs. A comment after an expression states its value, which is checked.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { lessonFaults } from "../../scripts/messages.ts";
import { root } from "../../scripts/shell.ts";
import { blocksIn, PAGES, textOf } from "./pages.js";

/** The program, with each stated value turned into a check. */
function withChecks(code) {
  const comments = [];
  const tree = parse(code, { ecmaVersion: "latest", sourceType: "module", onComment: comments });
  const expressions = new Map();
  simple(tree, { ExpressionStatement: ({ end, expression }) => expressions.set(end, expression) });
  const stated = comments.filter(({ start }) => /\S *$/.test(code.slice(0, start)));
  assert.ok(stated.length > 0, "The example states no value.");

  const checked = stated.reduceRight((program, comment) => {
    const { start, end } = expressions.get(comment.start - 1) ?? assert.fail(`Cannot check: //${comment.value}`);
    const expected = comment.value.replace(/(-?\d+\.\d+)…/g, 'new Digits("$1")');
    return `${program.slice(0, start)}check(${code.slice(start, end)}, ${expected});${program.slice(comment.end)}`;
  }, code);
  const checker = new URL("./check.js", import.meta.url);
  return `import { check, checksRan, Digits } from "${checker}"; ${checked}\nchecksRan(${stated.length});`;
}

/** In a process of its own, as a reader would, where "wordglass" is this package. */
function runExample(code) {
  const options = { cwd: root, input: withChecks(code), encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
  assert.equal(status, 0, stderr);
}

/** For each language, what tests a block. `cargo test` runs the Rust ones of any page that the crate includes. */
const TESTERS = {
  js: runExample,
  toml: (lesson) => assert.deepEqual(lessonFaults(lesson), []),
  rust: (_, page) => assert.ok(textOf("src/lib.rs").includes(`include_str!("../${page}")`)),
};

for (const page of PAGES) {
  for (const { language, code, line } of blocksIn(page).filter(({ language }) => !["sh", "text"].includes(language))) {
    test(`${page}:${line}: the ${language} example holds`, () => TESTERS[language](code, page));
  }
}

test("an example whose stated value is wrong, or never reached, fails", () => {
  runExample('[2 / 3, "a"]; // [0.666…, "a"]');
  for (const code of ["1 + 1; // 3", "2 / 3; // 0.667…", "[1, 2]; // [1]", "if (false) {\n1; // 1\n}", "let a; // 1"]) {
    assert.throws(() => runExample(code), assert.AssertionError, code);
  }
});
