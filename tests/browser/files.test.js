import assert from "node:assert/strict";
import { pageTest } from "./page.js";

/** Seeded documents on twenty loose subjects, as JSON Lines. */
function largeCorpus(documents) {
  let state = 1;
  const random = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const word = (subject) => (random(12) === 0 ? `s${subject}x${random(300)}` : `w${random(1 + random(20_000))}`);
  const line = (_, index) => JSON.stringify({ text: Array.from({ length: 80 }, () => word(index % 20)).join(" ") });
  return Array.from({ length: documents }, line).join("\n");
}

pageTest("a text file goes into the box, and the earlier text can be brought back", async (user) => {
  await user.type("my own sentence");
  await user.open("notes.txt", "\ufeffOwls hunt\r\nat night.\r\n\r\nBread rises.\r\n");
  assert.equal(await user.box.inputValue(), "Owls hunt\nat night.\n\nBread rises.");
  assert.equal(await user.status(), "3 documents, 5 terms");
  await user.choose("One per", "paragraph");
  assert.equal(await user.status(), "2 documents, 5 terms");
  await user.click("Bring back my earlier text");
  assert.equal(await user.box.inputValue(), "my own sentence");
});

pageTest("a dropped file opens, and a bad one changes nothing", async (user) => {
  await user.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{"text": "red\\nfox"}\n{"text": "red hen"}'], "pets.jsonl"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await user.idle();
  assert.equal(await user.status(), "2 documents, 3 terms");
  await user.open("bad.jsonl", '{"text": "one"}\n{oops');
  assert.match(await user.text("[role=alert]"), /Line 2 of “bad.jsonl”/);
  await user.type("blue hen");
  assert.equal(await user.status(), "3 documents, 4 terms");
});

pageTest(
  "a large corpus pans, is searched, shows progress, and can be cancelled while typing goes on",
  async (user) => {
    await user.open("large.jsonl", largeCorpus(8000));
    assert.match(await user.status(), /^8000 documents/);
    await user.go("matrix");
    assert.match(await user.text(), /Zoomed out/);
    await user.fill("Find a term", "s7x29");
    await user.page.keyboard.press("Enter");
    await user.idle();
    const found = await user.table();
    assert.ok(found.rows[0][found.head.indexOf("s7x29")] > 0);
    await user.page.getByRole("img", { name: /^Heatmap/ }).hover();
    await user.page.mouse.wheel(0, 3000);
    await user.page.locator("tbody th", { hasText: found.names[0] }).waitFor({ state: "detached" });

    await user.go("clusters");
    await user.click("More");
    await user.field("Restarts").fill("1000");
    await user.page.getByRole("progressbar").waitFor();
    await user.box.pressSequentially("still typing");
    assert.equal(await user.box.inputValue(), "still typing");
    await user.page.getByRole("status").filter({ hasText: "8001 documents" }).waitFor();
    await user.click("Cancel");
    assert.match(await user.text(), /Cancelled/);

    await user.field("Restarts").fill("1");
    await user.fill("k", "20");
    assert.equal((await user.texts(".cards > li")).length, 20);
  },
);

pageTest("a table opens with its guesses, which the preview changes, and markup stays text", async (user) => {
  await user.open("<i>a.csv", "text;other\n<u>red</u> fox;one\nblue hen;two");
  await user.click("Text: text · Name: other · UTF-8 · Change");
  await user.page.getByRole("cell", { name: "<u>red</u> fox" }).waitFor();
  await user.choose("Text", "other");
  await user.click("Apply");
  assert.deepEqual(await user.texts(".file-list .words"), ["one", "two"]);
  assert.equal(await user.text(".file-name"), "<i>a.csv");
});
