// Nothing is lost: autosave, other tabs, crashes, and storage that fails.
import assert from "node:assert/strict";
import { pageTest } from "./page.js";

const OWN = ["owls hunt mice", "cats hunt birds"];
const shows = async (user, lines) => assert.equal(await user.box.inputValue(), [lines].flat().join("\n"));
const saved = ({ page }, words) => page.waitForFunction((words) => JSON.stringify(localStorage).includes(words), words);

pageTest("text, files, settings and the selection survive a reload at any moment", async (user) => {
  await user.open("pets.jsonl", '{"text": "red fox"}\n{"text": "red hen"}');
  await user.go("matrix");
  await user.choose("Formula", "Textbook");
  await user.click("Counts", "radio");
  await user.box.fill(OWN.join("\n"));
  await user.reload();
  await shows(user, OWN);
  assert.equal(await user.status(), "4 documents, 8 terms");
  assert.equal(await user.field("Formula").inputValue(), "textbook");
  assert.ok(await user.page.getByRole("radio", { name: "Counts" }).isChecked());
});

pageTest("they survive a crash of the tab", async (user) => {
  await user.type(OWN);
  await saved(user, "birds");
  const devtools = await user.page.context().newCDPSession(user.page);
  await Promise.all([user.page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
  await shows(await user.tab(), OWN);
});

pageTest("two tabs never write over each other", async (first) => {
  await first.type(OWN);
  await saved(first, "birds");
  const second = await first.tab();
  await shows(second, OWN);
  await second.type("second tab");
  await first.type("first tab");
  await Promise.all([first.reload(), second.reload()]);
  await shows(first, "first tab");
  await shows(second, "second tab");
});

pageTest("text that an example replaced is still there after a reload", async (user) => {
  await user.type(OWN);
  await user.choose("Examples", "Related posts");
  await user.reload();
  await user.click("My work");
  await user.page.getByRole("button", { name: /^owls hunt mice/ }).click();
  await user.idle();
  await shows(user, OWN);
});

pageTest("full storage is reported until there is room again", async (user) => {
  await user.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`other site ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await user.type(OWN);
  await user.page.getByText("Your work is not being saved").waitFor();
  assert.equal(await user.status(), "2 documents, 5 terms");
  await user.page.evaluate(() => localStorage.clear());
  await user.type("room again");
  await user.page.getByText("Your work is not being saved").waitFor({ state: "detached" });
});

function forbidStorage() {
  const get = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  Object.defineProperty(window, "caches", { get });
  if (navigator.locks) navigator.locks.request = async () => get();
}

pageTest(
  "forbidden storage is reported, and the page works",
  async (user) => {
    await user.type(OWN);
    await user.page.getByText("Your work is not being saved").waitFor();
    await user.click("Dark colours");
    await user.click("Stem", "radio");
    await user.page.getByRole("cell", { name: "mouse" }).waitFor();
    await user.click("My work");
    assert.match(await user.text("dialog"), /will be saved/);
  },
  { prepare: (browser) => browser.addInitScript(forbidStorage) },
);

pageTest("one click clears everything, in every tab", async (user) => {
  await user.open("secret.jsonl", '{"text": "secret"}');
  await user.type(OWN);
  await saved(user, "birds");
  const other = await user.tab();
  await user.click("My work");
  await Promise.all([
    user.page.waitForEvent("load"),
    other.page.waitForEvent("load"),
    user.page.getByText("Clear everything").click(),
  ]);
  for (const each of [user, other]) {
    await each.reload();
    assert.equal(await each.status(), "4 documents, 5 terms");
  }
  const { origins } = await user.page.context().storageState({ indexedDB: true });
  assert.deepEqual(
    origins.flatMap((origin) => [
      ...origin.localStorage,
      ...origin.indexedDB.flatMap(({ stores }) => stores.flatMap(({ records }) => records)),
    ]),
    [],
  );
});

pageTest("pasting over all the text keeps the earlier text, and deleting that can be taken back", async (user) => {
  await user.type(OWN);
  await user.type("another class's sentences");
  await user.click("My work");
  assert.deepEqual(await user.texts(".entries .words"), ["another class's sentences", OWN.join(" ")]);
  const strike = () => user.page.getByRole("button", { name: /^Delete “owls/ }).click();
  for (const [clicks, left] of [
    [2, 2],
    [1, 1],
  ]) {
    for (let click = 0; click < clicks; click++) await strike();
    await user.click("Close");
    await user.page.locator("dialog").waitFor({ state: "detached" });
    await user.click("My work");
    assert.equal(await user.page.locator(".entries li").count(), left);
  }
});

pageTest("the browser's undo never splices one text into another", async (user) => {
  await user.box.press("ControlOrMeta+A");
  await user.page.keyboard.insertText("my essay");
  await user.choose("Examples", "Related posts");
  await user.click("Bring back my earlier text");
  await user.box.press("ControlOrMeta+Z");
  await shows(user, "my essay");
});
