import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest } from "./page.js";

const ROYALS = "man 1 0 0\nwoman 0 1 0\nking 1 0 1\nqueen 0 1 1\nowls 1 1 -3\nbirds 1 1 -3\n";

async function visit(user, mode) {
  await user.type(["owls hunt mice", "cats hunt mice"]);
  await user.page.evaluate(() => {
    location.hash = "#/word-vectors";
  });
  await user.page.getByRole("region", { name: "Word vectors" }).waitFor();
  await user.idle();
  await user.click(mode, "radio");
}

async function openVectors(user, content) {
  await user
    .field("Open vectors")
    .setInputFiles({ name: "v.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  await user.page.getByText("“v.txt”").first().waitFor();
  await user.idle();
}

pageTest("a tiny corpus trains, says that it is tiny, and saves its vectors", async (user) => {
  await visit(user, "Train");
  await user.page.getByText("Training is over").waitFor();
  assert.match(await user.text(), /With 6 words of text[\s\S]*4 words have a vector/);
  const { rows } = await user.table(/Loss/);
  assert.ok(rows.at(-1)[0] < rows[0][0]);
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.click("Save as word2vec text")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^4 100\nhunt( \S+){100}\n/);
});

pageTest("each pair is shown before it is learnt from", async (user) => {
  await visit(user, "Pairs");
  assert.match(await user.text(".transport p"), /from “owls”, predict “hunt”/);
  // The output weights start at 0, so the first guess is σ(0), at a loss of ln 2.
  await user.click("0.500");
  assert.deepEqual((await user.texts(".explanation td")).slice(0, 4), ["0.000", "0.500", "0.693", "0.500"]);
  const before = await user.table(/Output weights/);
  await user.click("Step");
  assert.match(await user.text(".transport p"), /from “owls”, predict “mice”/);
  assert.notDeepEqual((await user.table(/Output weights/)).rows[0], before.rows[0]);
  await user.choose("Task", "CBOW");
  assert.match(await user.text(".transport p"), /from “owls” and “mice”, predict “hunt”/);
});

pageTest("rows of counts are vectors, and FastText builds a word from pieces", async (user) => {
  await visit(user, "Counts");
  assert.deepEqual((await user.table(/Co-occurrence/)).rows[0], [0, 2, 1, 1]);
  await user.fill("Word", "Owls");
  assert.match(await user.text(".nearest tr"), /cats\s+1\.000/);
  await user.click("Neighbours", "radio");
  await user.fill("Word", "hunter");
  await user.click("Build one from its pieces, with FastText");
  assert.ok((await user.texts(".vector-grams bdi")).includes("<hunt"));
  assert.ok((await user.texts(".vector-grams s")).includes("ter>"));
});

pageTest("pretrained vectors answer an analogy and see a synonym", async (user) => {
  await visit(user, "Analogies");
  await openVectors(user, "a 1 2\nb 1");
  assert.match(await user.text(".problem"), /line 2 has 1 number, not 2/);
  await user.fill("First words", "6");
  await openVectors(user, `${ROYALS}never read`);
  await user.page.getByText("king − man + woman").waitFor();
  // (1/√2 − 1, 1, 1/√2) against (0, 1, 1): 1.707 ÷ (1.259 × 1.414).
  assert.match(await user.text(".nearest tr"), /queen\s+0\.959/);
  await user.click("0.959");
  assert.match(await user.text(".explanation"), /1\.707 ÷ \(1\.259 × 1\.414\)/);
  await user.click("Synonyms", "radio");
  await user.fill("Text", "birds");
  assert.deepEqual(await user.texts(".meanings tbody tr:first-child td"), ["1.000", "undefined"]);
});

pageTest("a restarted worker is sent the file again", async (user) => {
  await visit(user, "Neighbours");
  await openVectors(user, ROYALS);
  const [worker] = user.page.workers();
  user.page.removeAllListeners("pageerror");
  user.page.removeAllListeners("console");
  const closed = new Promise((resolve) => worker.once("close", resolve));
  await worker.evaluate(() => void setTimeout(() => reportError(new Error("stop")), 50));
  await closed;
  await user.fill("Word", "owls");
  await user.page.locator(".nearest tr", { hasText: /birds\s*1\.000/ }).waitFor();
});
