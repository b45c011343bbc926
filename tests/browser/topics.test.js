import assert from "node:assert/strict";
import { close } from "../close.js";
import { pageTest } from "./page.js";

const TEA = ["tea milk", "tea lemon", "tea sugar", "tea milk sugar"];

async function visit(user, lines) {
  if (lines) await user.type(lines);
  await user.page.evaluate(() => {
    location.hash = "#/topics";
  });
  await user.page.getByRole("region", { name: "Topics", exact: true }).waitFor();
  await user.idle();
}

async function press(user, selector) {
  await user.page.locator(selector).first().click();
  await user.idle();
}

pageTest("the rank slider rebuilds the matrix, and the reader's small text stays", async (user) => {
  await visit(user, TEA);
  assert.match(await user.text(".notices"), /With 4 documents of 9 words/);
  close((await user.table("Singular values")).rows.flat().slice(0, 3), [1.538541, 0.94391, 0.833884], 1e-6);
  assert.deepEqual((await user.table(/^U:/)).head, ["1", "2"]);

  await user.click("Rebuild", "radio");
  const { rows } = await user.table("The weights themselves");
  assert.notDeepEqual((await user.table(/^Rebuilt/)).rows, rows);
  await user.click("Step");
  await user.click("Step");
  assert.match(await user.text(".transport p"), /Rank 4 rebuilds 100%/);
  close((await user.table(/^Rebuilt/)).rows, rows, 2e-6);
});

pageTest("a folded-in text finds a document that shares no word, and says why down to a weight", async (user) => {
  await visit(user, ["car engine", "automobile engine", "rose petal", "tulip petal", "rose tulip"]);
  await user.click("Fold in", "radio");
  await user.fill("New text", "car zebra");
  assert.match(await user.text(), /zebra/);
  const row = user.page.locator(".topic-neighbours tr", { hasText: "automobile" });
  assert.deepEqual(await row.locator("td").allInnerTexts(), ["1.000", "0.000"]);

  await press(user, ".topic-neighbours .value");
  assert.match(await user.text(".explanation"), /The cosine of the new text and document/);
  await press(user, ".terms:last-of-type .value");
  assert.match(await user.text(".explanation"), /The coordinate of the new text/);
  await press(user, ".terms:last-of-type .value");
  assert.match(await user.text(".explanation"), /^Why 1\?.*“car”/s);
  await user.click("Close the explanation");
  await user.page.keyboard.press("Escape");
  assert.equal(await user.page.locator(".explanation").count(), 0);
});

pageTest("LDA opens on a large corpus, recolours its words, and replays to the same topics", async (user) => {
  await visit(user);
  await user.page
    .getByRole("status")
    .filter({ hasNotText: /^4 documents/ })
    .waitFor();
  await user.click("LDA", "radio");
  const state = async () => [await user.texts(".topic-word sub"), await user.texts(".topic-card")];
  const last = await state();
  await user.page.locator(".transport").getByRole("slider").fill("0");
  await user.idle();
  assert.match(await user.text(".transport p"), /starts in a random topic/);
  const [random] = await state();
  await user.click("Step");
  assert.notDeepEqual((await state())[0], random);
  assert.ok((await user.page.locator(".topic-word.moved").count()) > 0);

  await user.page.locator(".transport").getByRole("slider").fill("200");
  await user.idle();
  assert.deepEqual(await state(), last);
  const terms = await user.texts(".topic-card .words");
  await user.fill("Relevance λ", "0");
  assert.notDeepEqual(await user.texts(".topic-card .words"), terms);
  assert.deepEqual((await state())[0], last[0]);

  await press(user, ".topic-word");
  assert.match(await user.text(".explanation"), /would keep its topic/);
  await press(user, ".terms:last-of-type .value");
  assert.match(await user.text(".explanation"), /The pull of topic/);
});

pageTest("both work on a bag of words, and answers can be hidden", async (user) => {
  await user
    .field("Open file")
    .setInputFiles(
      Object.entries({ "docword.txt": "2\n3\n3\n1 1 3\n1 2 4\n2 3 2\n", "vocab.txt": "cat\ndog\nsea\n" }).map(
        ([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
      ),
    );
  await user.page
    .getByRole("status")
    .filter({ hasText: /^2 documents/ })
    .waitFor();
  await visit(user);
  assert.equal((await user.table(/^Vᵀ/)).head.length, 3);
  await user.click("LDA", "radio");
  await user.fill("Number of topics", "1");
  assert.match(await user.text(), /no running text to colour/);
  await user.click("Hide the answers", "switch");
  assert.deepEqual(await user.texts(".top-terms .value"), ["?", "?", "?"]);
  await press(user, ".top-terms .value");
  // (4 + 0.01) ÷ (9 + 3 × 0.01)
  assert.deepEqual(await user.texts(".top-terms .value"), ["0.444", "?", "?"]);
});
