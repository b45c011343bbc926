// Typed and pasted documents: their names and labels, undo, and markup.

import assert from "node:assert/strict";
import { pageTest } from "./page.js";

const UNDO = "Bring back my earlier text";
const SENTENCES = ["Owls hunt mice.", "Owls hunt voles.", "Bread needs yeast.", "Bread needs salt."];

async function label(user, labels, part = "Label") {
  await user.click("Names and labels");
  for (const [index, value] of labels.entries()) await user.fill(`${part} of document ${index + 1}`, value);
  await user.click("Done");
}

async function labelsOf(user) {
  await user.click("Names and labels");
  const labels = await user.page.getByLabel(/^Label of/).evaluateAll((inputs) => inputs.map(({ value }) => value));
  await user.click("Done");
  return labels;
}

/** Pastes from the real clipboard, at the end of the box. */
async function paste(user, text, html = "") {
  await user.page.evaluate(
    ([text, html]) => navigator.clipboard.write([new ClipboardItem({ "text/plain": text, "text/html": html })]),
    [text, html],
  );
  await user.box.press("Control+End");
  await user.box.press("Control+v");
  await user.idle();
}

pageTest("typed labels judge the clusters, and go into the script", async (user) => {
  await user.type(SENTENCES);
  await label(user, ["bird", "Bird ", "food", "food"]);
  await label(user, ["Ana"], "Name");
  await user.go("similarity");
  assert.equal(await user.text(".neighbours .quote"), "Ana Owls hunt mice.");
  await user.go("clusters");
  await user.fill("k", "2");
  await user.click("Quality", "radio");
  const { names, rows } = await user.table(/^Contingency/);
  assert.deepEqual(names, ["bird", "food"]);
  assert.deepEqual(rows.flat().sort(), [0, 0, 2, 2]);
  await user.click("Copy as Python");
  await user.page.waitForFunction(() => document.querySelector("dialog[open] textarea")?.value);
  assert.match(await user.page.locator("dialog[open] textarea").inputValue(), /label_names = \["bird", "food"\]/);
});

pageTest("labels follow their sentences through edits", async (user) => {
  await user.type(["same", "same", "other"]);
  await label(user, ["a", "b", "c"]);
  await user.box.press("Control+Home");
  await user.box.pressSequentially("new\nthe ");
  assert.equal(await user.box.inputValue(), "new\nthe same\nsame\nother");
  assert.deepEqual(await labelsOf(user), ["", "a", "b", "c"]);
  await user.type(["new", "same", "other"]);
  assert.deepEqual(await labelsOf(user), ["", "b", "c"]);
  await user.type(["new", "same", "other", "the same"]);
  assert.deepEqual(await labelsOf(user), ["", "b", "c", "a"]);
  await user.type(["quite", "different", "lines", "now"]);
  assert.deepEqual(await labelsOf(user), ["", "", "", ""]);
});

pageTest("an example can be undone, with the labels, and what was typed since is not lost", async (user) => {
  await user.type(SENTENCES);
  await label(user, ["bird"]);
  await user.page.getByLabel("Examples").selectOption("0");
  assert.deepEqual(new Set(await labelsOf(user)), new Set([""]));
  await user.click(UNDO);
  assert.deepEqual(await labelsOf(user), ["bird", "", "", ""]);
  assert.equal(await user.page.getByText(UNDO).count(), 0);

  await user.open("a.csv", "text\nred fox");
  await user.type("typed later");
  await user.click(UNDO);
  assert.equal(await user.box.inputValue(), SENTENCES.join("\n"));
  await user.click(UNDO);
  assert.equal(await user.box.inputValue(), "typed later");
});

pageTest("a line of several sentences shows the range of their numbers", async (user) => {
  await user.type(["Owls hunt. Hens lay eggs. Cats purr.", "Bread rises."]);
  await user.choose("One per", "sentence");
  assert.deepEqual(await user.texts(".editor .number"), ["1–3", "4"]);
});

pageTest(
  "pasted cells join the open files and the typed text",
  async (user) => {
    await user.open("a.csv", "text,label\nred fox,wild");
    await user.type("typed line");
    await paste(user, 'Cats purr, often.\tpet\r\n"Dogs bark.\nLoudly."\tpet\r\nOwls hunt at night.\twild\r\n');
    await paste(user, 'text\r\n"Hens lay\neggs."\r\n', "<table><tr><td>text</td></tr></table>");
    assert.deepEqual(await user.texts(".file-list .words"), [
      "red fox",
      "Cats purr, often.",
      "Dogs bark. Loudly.",
      "Owls hunt at night.",
      "Hens lay eggs.",
    ]);
    assert.deepEqual(await user.texts(".file-list .tag"), ["wild", "pet", "pet", "wild"]);
    await paste(user, "\n1.\tOne.\n2.\tTwo.");
    assert.equal(await user.box.inputValue(), "typed line\n1.\tOne.\n2.\tTwo.");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("markup in a document, a label, a name or a file's name is text in every view", async (user) => {
  const mark = (what) => `<samp>${what}</samp><img src=x>`;
  const inert = async (where) => assert.equal(await user.page.locator("samp, img[src=x]").count(), 0, where);
  const rows = SENTENCES.map((text, row) => [`${mark("text")} ${text}`, mark(row >> 1), mark("name"), mark("a b c")]);
  const table = [[mark("title")], ["text", "label", "name", mark("heading")], ...rows];
  await user.open("<samp>a.pdf", "%PDF-");
  assert.match(await user.text("[role=alert]"), /“<samp>a.pdf”/);
  await inert("a refusal");

  await user.open("<samp>a.tsv", table.map((row) => row.join("\t")).join("\n"));
  assert.equal(await user.text(".file-name"), "<samp>a.tsv");
  assert.equal(await user.text(".file-list .words"), `${mark("name")} ${mark("text")} ${SENTENCES[0]}`);
  assert.equal(await user.page.locator(".file-list .tag").first().textContent(), mark(0));
  await user.click(/Change$/);
  await user.page.getByRole("cell", { name: mark("heading") }).waitFor();
  await inert("the preview");
  await user.click("Cancel");
  await user.type(mark("typed"));
  await user.click("Names and labels");
  await user.fill("Label of document 5", mark("own"));
  await inert("the labels");
  await user.click("Done");

  await user.page.locator(".file-list .document").first().click();
  const views = await user.page
    .locator('nav a[href^="#/"]')
    .evaluateAll((links) => links.map(({ hash }) => hash.slice(2)));
  assert.ok(views.length >= 6);
  for (const view of views) {
    await user.go(view);
    const modes = await user.page.locator("main [role=radiogroup]").first().getByRole("radio").all();
    for (const mode of [null, ...modes]) {
      await mode?.dispatchEvent("click");
      await user.idle();
      for (const toggle of await user.page.getByText("Show as a table").elementHandles())
        await toggle.dispatchEvent("click");
      await inert(view);
    }
  }
  await user.go("clusters");
  await user.click("Quality", "radio");
  assert.deepEqual((await user.table(/^Contingency/)).names, [mark(0), mark(1), mark("own")]);
});
