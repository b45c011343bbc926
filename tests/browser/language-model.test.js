import assert from "node:assert/strict";
import { pageTest } from "./page.js";

const HUNTERS = ["owls hunt mice", "cats hunt mice"];
const PERPLEXITY = "[data-spot=sentence-perplexity] td";

async function visit(user, lines) {
  if (lines) await user.type(lines);
  await user.page.evaluate(() => {
    location.hash = "#/language-model";
  });
  await user.page.getByRole("region", { name: "Language model" }).waitFor();
  await user.idle();
}

const write = async (user, text) => {
  await user.page.locator("[data-spot=sentence] input").fill(text);
  await user.idle();
};

pageTest("an unseen bigram is pointed at, and smoothing makes the perplexity finite", async (user) => {
  await visit(user, HUNTERS);
  assert.equal(await user.box.inputValue(), HUNTERS.join("\n"));
  assert.match(await user.text("[data-spot=small-corpus]"), /With 6 words.*State of the Union/);
  await write(user, "owls hunt mice");
  assert.equal(await user.text(PERPLEXITY), "1.189207");
  await write(user, "owls hunt frogs");
  assert.equal(await user.text(PERPLEXITY), "∞");
  assert.match(await user.text("[data-spot=zero]"), /“hunt frogs” never occurs.* 6 of the 49 possible/);
  await user.click("Smooth the counts");
  assert.equal(await user.text(PERPLEXITY), "5.803009");
  await write(user, "owls hunt mice");
  assert.equal(await user.text(PERPLEXITY), "3.567621");
});

pageTest("a factor opens the two counts behind it, and can be stepped to and hidden", async (user) => {
  await visit(user, [
    "An adorable little boy is spreading smiles",
    "A boy is spreading jam",
    "The boy is spreading jam",
  ]);
  await user.choose("n", "4");
  await write(user, "An adorable little boy is spreading smiles");
  await user.click("P(smiles | boy is spreading): 0.333");
  assert.deepEqual(await user.texts(".explanation td"), ["1", "3"]);
  await user.page.keyboard.press("Escape");
  assert.equal(await user.page.locator(".explanation").count(), 0);
  assert.equal(await user.text(":focus"), "0.333");

  await user.fill("Step number", "6");
  assert.match(await user.text(".transport p"), /“smiles” after “boy is spreading”/);
  assert.deepEqual(await user.texts(".lm-next .value"), ["0.667", "0.333"]);
  await user.click("Hide the answers", "switch");
  assert.deepEqual(new Set(await user.texts("main .value")), new Set(["?"]));
  await user.click("Go on with “jam”");
  assert.match(await user.page.locator("[data-spot=sentence] input").inputValue(), /is spreading jam$/);
});

pageTest("generation follows its seed, and spelling its context", async (user) => {
  await visit(user, HUNTERS);
  await user.click("Generate", "radio");
  assert.equal((await user.text("[data-spot=generated]")).trim(), "owls hunt mice </s>");
  await user.click("Another");
  assert.equal((await user.text("[data-spot=generated]")).trim(), "cats hunt mice </s>");
  await user.click("Back to the start");
  assert.match(await user.text(".transport p"), /0\.4170/);

  await user.type([...HUNTERS, "cooks boil rice"]);
  await user.click("Spelling", "radio");
  await write(user, "cooks boil nice");
  assert.deepEqual(await user.texts("[data-spot=candidates] tbody th"), ["rice", "mice"]);
  await write(user, "owls hnut nice");
  assert.deepEqual(await user.texts("[data-spot=corrected] ins"), ["hunt", "mice"]);
});

pageTest("the first example gives way to a corpus that shows overfitting", async (user) => {
  await visit(user);
  await user.page
    .getByRole("status")
    .filter({ hasText: /^\d{3} documents/ })
    .waitFor();
  await user.click("Perplexity", "radio");
  assert.equal(await user.page.locator("[data-spot=small-corpus]").count(), 0);
  const { rows } = await user.table(/Perplexity against n/);
  const [train, test] = [0, 1].map((side) => rows.map((row) => row[side]));
  assert.deepEqual(
    train,
    train.toSorted((a, b) => b - a),
  );
  assert.ok(test[1] < test[0] && test[4] > test[1], String(test));
  const saved = String(await user.download(/Perplexity against n.*CSV/)).split("\r\n");
  assert.equal(saved[1], `1,${train[0]},${test[0]}`);

  await user.click("Test, None, n = 3: ∞");
  await user.click("Show the first test sentence with a zero");
  assert.equal(await user.text(PERPLEXITY), "∞");
});

pageTest("the neural model learns, and its input is rows of its table", async (user) => {
  await visit(user, Array(20).fill(HUNTERS).flat());
  await user.click("Neural", "radio");
  await write(user, "owls hunt");
  await user.fill("Step number", "10");
  const { rows: curve } = await user.table(/Perplexity by epoch/);
  assert.ok(curve[0][1] > 6 && curve[10][1] < 1.5, String(curve));
  assert.equal(await user.text(".lm-next li button"), "mice");

  const { names, rows } = await user.table(/lookup table/);
  const [, number] = /hunt → row (\d+)/.exec(await user.text("[data-spot=lookup]"));
  const input = (await user.texts("[data-spot=lookup] li span"))[1].replaceAll("−", "-").split(/\s+/);
  const row = rows[names.indexOf(`${number} hunt`)];
  assert.equal(input.length, row.length);
  for (const [column, value] of row.entries()) assert.ok(Math.abs(value - input[column]) < 0.006);

  await user.type("owls hunt mice");
  assert.match(await user.text(), /none is left to test on/);
});
