import assert from "node:assert/strict";
import { pageTest } from "./page.js";

async function visit(user) {
  await user.page.evaluate(() => {
    location.hash = "#/subwords";
  });
  await user.page.getByRole("region", { name: "Subwords" }).waitFor();
  await user.idle();
}

pageTest("BPE shows each merge before it makes it, and the words behind a count", async (user) => {
  await visit(user);
  await user.click("Classic example");
  assert.match(await user.text(".transport p"), /merge “e” and “s” into “es”.* 9 times\. Of the pairs that tie/);
  assert.equal(await user.page.locator(".cut-text .coming").count(), 2 * 9);
  await user.page.locator(".contenders .value").first().click();
  await user.idle();
  assert.deepEqual(await user.texts(".explanation td"), ["6", "3", "9"]);
  await user.page.keyboard.press("Escape");
  assert.equal(await user.page.locator(".explanation").count(), 0);

  await user.click("Step");
  assert.match(await user.text(".transport p"), /“es” and “t”/);
  // 79 letters and 16 ends of words, less nine for each of the first merges.
  const { rows } = await user.table(/Vocabulary size/);
  assert.deepEqual(rows.slice(0, 3), [
    [11, 95],
    [12, 86],
    [13, 77],
  ]);
  await user.fill("Pieces to learn", "1");
  assert.match(await user.text(".transport p"), /over, after 1 merge\./);
});

pageTest("each tokenizer cuts an unseen word", async (user) => {
  await visit(user);
  await user.click("Classic example");
  const cut = (index) => user.texts(`.unseen > ul > li:nth-child(${index}) .piece`);
  assert.deepEqual(await cut(1), ["low", "est</w>"]);
  await user.fill("Word", "lo👍🏽");
  assert.deepEqual(await user.texts(".unseen .unknown"), ["👍🏽", "[UNK]", "👍🏽"]);
});

pageTest("WordPiece explains its score and Unigram its loss, and an empty box is no dead end", async (user) => {
  await visit(user);
  await user.click("Classic example");
  await user.click("WordPiece", "radio");
  assert.match(await user.text(".transport p"), /3 ÷ \(3 × 3\) = 0\.333/);
  await user.click("Unigram", "radio");
  assert.match(await user.text(".transport p"), /drop the \d+ pieces/);
  await user.page.locator(".contenders .value").first().click();
  const [count, kept, instead, loss] = (await user.texts(".explanation td")).map((text) =>
    Number(text.replace("−", "-")),
  );
  assert.ok(loss > 0 && Math.abs(count * (kept - instead) - loss) < 0.05);

  await user.type("");
  assert.equal(await user.page.locator(".transport").count(), 0);
  await user.type(["猫が好きです。", "犬が好きです。"]);
  assert.ok((await user.texts(".cut-text .piece")).includes("が好きです"));
});
