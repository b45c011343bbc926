import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { close } from "../close.js";
import { CAT_AND_DOG, SKY_AND_SUN } from "../course.js";
import { pageTest } from "./page.js";

const pastes = JSON.parse(readFileSync(new URL("../pastes.json", import.meta.url), "utf8"));
const VIEWS = ["tokens", "matrix", "similarity", "clusters", "edit-distance"];
const pairs = ({ rows }) => rows.flatMap((row, index) => row.slice(index + 1));

pageTest("it opens on the sky and the sun, with the course's numbers", async (user) => {
  assert.equal(await user.box.inputValue(), SKY_AND_SUN.documents.join("\n"));
  assert.equal(await user.status(), "4 documents, 5 terms");
  assert.deepEqual(await user.texts(".tokenized li:first-child .chip"), ["sky", "blue"]);
  assert.deepEqual(await user.texts(".tokenized li:first-child s"), ["The", "is"]);

  await user.go("matrix");
  for (const preset of ["scikit-learn", "Standard"]) {
    await user.choose("Preset", preset);
    const { head, rows } = await user.table();
    assert.deepEqual(head, SKY_AND_SUN.terms);
    close(rows, SKY_AND_SUN.weights, 1e-6);
  }
  await user.click("Counts", "radio");
  assert.deepEqual((await user.table()).rows, SKY_AND_SUN.counts);
  await user.click("idf", "radio");
  const df = [1, 3, 1, 2, 3];
  close((await user.table()).rows, [df, df.map((documents) => Math.log(5 / (1 + documents)) + 1)], 1e-6);

  await user.go("similarity");
  close(pairs(await user.table()), SKY_AND_SUN.cosines, 1e-6);
  assert.match(await user.text(".neighbours li"), /^3\s+The sun in the sky is bright\s+0\.407\s+sky/);
  await user.choose("Compare", "of counts");
  close(pairs(await user.table()), SKY_AND_SUN.cosinesOfCounts, 1e-6);
});

pageTest("the cat and the dog, typed in, under each preset", async (user) => {
  await user.type(CAT_AND_DOG.documents);
  await user.go("matrix");
  for (const [preset, { terms, firstRow }] of Object.entries(CAT_AND_DOG.presets)) {
    await user.choose("Preset", preset === "textbook" ? "Textbook" : preset);
    const { head, rows } = await user.table();
    assert.deepEqual(head, terms);
    close(
      rows[0],
      terms.map((term) => firstRow[term] ?? 0),
      1e-6,
    );
    assert.match(await user.text(".preset-note"), /sets Words to .* and Formula to/);
  }
});

pageTest("a formula leaves Japanese words alone, and a preset that ruins them offers the way back", async (user) => {
  await user.type(pastes.find(({ language }) => language === "ja").subjects.flat());
  await user.page.locator(".provisional").waitFor({ state: "detached" });
  await user.go("matrix");
  const before = await user.status();
  await user.choose("Formula", "Textbook");
  assert.equal(await user.status(), before);
  await user.choose("Preset", "Textbook");
  assert.equal(await user.status(), "6 documents, 6 terms");
  await user.click("Use morphemes");
  assert.ok((await user.table()).head.includes("猫"));
});

pageTest("pastes in four languages cluster by subject with no setting touched", async (user) => {
  await user.go("clusters");
  for (const { subjects } of pastes) {
    await user.type(subjects.flat());
    await user.page.locator(".provisional").waitFor({ state: "detached" });
    await user.idle();
    const { rows } = await user.table(/^Map/);
    assert.deepEqual(
      rows.map(([cluster]) => cluster - 1),
      subjects.flatMap((lines, subject) => lines.map(() => subject)),
    );
  }
});

pageTest("the elbow chooses k, the map tells its documents, and the pick holds in every view", async (user) => {
  await user.type(pastes[1].subjects.flat());
  await user.go("clusters");
  assert.match(await user.text(".cards > li"), /coffee\s+3 of 3 documents/);
  await user.clickAt(/^Elbow/, /k = 4/);
  assert.equal((await user.texts(".cards > li")).length, 4);
  await user.clickAt(/^Map/, /Document 5/);
  assert.match(await user.text("[role=tooltip]"), /I missed the bus/);
  await user.go("similarity");
  assert.match(await user.text(".neighbours h3"), /document 5/);
  await user.go("tokens");
  assert.match(await user.text(".tokenized .picked"), /missed/);
});

pageTest("shared terms only hides columns and keeps the numbers", async (user) => {
  await user.go("matrix");
  await user.click("Shared terms only", "switch");
  const { head, rows } = await user.table();
  assert.deepEqual(head, ["bright", "sky", "sun"]);
  close(rows[0], [0, 0.6191303, 0], 1e-6);
});

pageTest("edit distance shows its table, path and alignment", async (user) => {
  await user.go("edit-distance");
  assert.equal(await user.text(".distance"), "2 edits");
  assert.deepEqual(await user.texts(".alignment small"), ["delete", "insert"]);
  assert.deepEqual((await user.table()).rows.at(-1), [7, 6, 5, 4, 3, 2, 3, 2]);
  await user.click("Compare documents 1 and 2 word by word");
  assert.deepEqual(await user.texts(".alignment small"), ["replace", "replace"]);
  await user.fill("From", "a ".repeat(300));
  assert.match(await user.text(), /300 edits[\s\S]*up to 200 units/);
});

pageTest("odd input gets a result or a message in every view, and stays in the box", async (user) => {
  const inputs = {
    "": /no documents yet/,
    "\n \n\n": /no documents yet/,
    "it is the\nand so on": /the stop list removed the last/,
    "...": /the tokenizer found none/,
    "only one": /./,
    "same words\n\nsame words\nsame words": /./,
    "<img src=x onerror=alert(1)>\n<b>bold": /./,
  };
  for (const [text, message] of Object.entries(inputs)) {
    await user.type(text);
    for (const view of VIEWS.slice(0, 4)) {
      await user.go(view);
      assert.match(await user.text(), message);
      assert.doesNotMatch(await user.text(), /NaN|Infinity|undefined|stopped unexpectedly/);
      assert.equal(await user.page.locator("main img").count(), 0);
    }
    assert.equal(await user.box.inputValue(), text);
  }
});

pageTest("a bad pattern and a bad k each get a message", async (user) => {
  await user.choose("Words", "My own pattern");
  await user.fill("Pattern", "(sun");
  assert.match(await user.text("[role=alert]"), /\(sun cannot be read: unclosed group/);
  await user.click("Use Unicode words");
  await user.type(["red fox", "red fox", "fox red", "blue sea"]);
  await user.go("clusters");
  assert.deepEqual((await user.table(/^Elbow/)).rows, [[1.5], [0]]);
  await user.fill("k", "0");
  assert.match(await user.text("[role=alert]"), /from 1 to 2/);
  await user.fill("k", "3");
  assert.match(await user.text("[role=alert]"), /at most 2: only 2 distinct documents/);
});

pageTest("a zero vector's cosine is undefined, with the reason", async (user) => {
  await user.type(["green tea", "green tea ice"]);
  await user.go("matrix");
  await user.choose("Preset", "Textbook");
  await user.go("similarity");
  assert.deepEqual((await user.table()).rows, [
    [null, null],
    [null, 1],
  ]);
  assert.match(await user.text(), /undefined: a document whose vector is all zeros/);
});

pageTest(
  "on a phone nothing runs off the side, and charts are sharp",
  async (user) => {
    await user.type(pastes[2].subjects.flat());
    for (const view of VIEWS) {
      await user.go(view);
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 375, view);
    }
    assert.equal(
      await user.page
        .locator("canvas")
        .first()
        .evaluate((canvas) => canvas.width / canvas.clientWidth),
      2,
    );
  },
  { viewport: { width: 375, height: 700 }, deviceScaleFactor: 2, hasTouch: true },
);

pageTest("the picked document is still picked when a line above it goes", async (user) => {
  const lines = ["rain falls", "cats purr", "cats nap", "dogs nap"];
  await user.type(lines);
  await user.go("similarity");
  await user.page.locator(".editor .number").nth(2).click();
  await user.idle();
  await user.page.locator(".neighbours .value").first().click();
  await user.page.locator(".explanation").waitFor();
  await user.type(lines.slice(1));
  assert.equal(await user.page.locator(".editor .picked").textContent(), "2cats nap");
  assert.equal(await user.page.locator(".explanation").count(), 0);
});
