import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { gzipSync } from "node:zlib";
import { workbook } from "../workbook.js";
import { pageTest } from "./page.js";

const disk = mkdtempSync(join(tmpdir(), "wordglass-files-"));
after(() => rmSync(disk, { recursive: true }));

/** Writes a folder, and gives its path. */
function folder(name, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(disk, name, path)), { recursive: true });
    writeFileSync(join(disk, name, path), content);
  }
  return join(disk, name);
}

const listed = (user) => user.texts(".file-list .words");
const labels = (user) => user.texts(".file-list .tag");
const preview = (user) => user.click(/Change$/);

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

pageTest("a worker that dies is replaced, with a file that has since gone from the disk", async (user) => {
  const file = join(folder("gone", { "pets.jsonl": '{"text": "red fox"}\n{"text": "red hen"}' }), "pets.jsonl");
  await user.field("Open file").setInputFiles(file);
  await user.page.getByRole("status").getByText("2 documents, 3 terms").waitFor();
  rmSync(file);
  const [worker] = user.page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => close())]);
  await user.type("blue hen");
  assert.equal(await user.status(), "3 documents, 4 terms");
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

pageTest("the preview shows a table's guesses, and changes each", async (user) => {
  await user.open(
    "a.csv",
    "Class 2\r\n\r\ntext;who;kind\r\nred fox;Ana;x\r\n;;\r\nblue hen;Rui;x\r\nold owl;Eva;y\r\n",
  );
  await user.click("Text: text · Label: kind · Name: who · UTF-8 · Change");
  assert.match(await user.text("dialog[open]"), /1 row above the header/);
  assert.deepEqual([await user.field("Separator").inputValue(), await user.field("Header").inputValue()], [";", "3"]);
  await user.choose("Text", "who");
  await user.choose("Name", "kind");
  await user.choose("Label", "text");
  await user.click("Apply");
  assert.deepEqual(await listed(user), ["x Ana", "x Rui", "y Eva"]);
  assert.deepEqual(await labels(user), ["red fox", "blue hen", "old owl"]);

  await preview(user);
  await user.choose("Separator", "None");
  await user.choose("Header", "Row 6");
  await user.click("Apply");
  assert.deepEqual(await listed(user), ["old owl;Eva;y"]);
});

pageTest("a workbook opens, on another sheet if asked", async (user) => {
  await user.open("a.xlsx.gz", gzipSync(workbook({ One: [["text"], ["red fox"]], Two: [["text"], ["blue hen"]] })));
  assert.deepEqual(await listed(user), ["red fox"]);
  await preview(user);
  await user.choose("Sheet", "Two");
  await user.click("Apply");
  assert.deepEqual(await listed(user), ["blue hen"]);
});

for (const [locale, hex, text, encoding] of [
  ["ko-KR", "8c63bee4b2e120b8c0c1fd", "똠얌꿍 맛집", /CP949/],
  ["ja-JP", "874094d482cc955c", "①番の表", /CP932/],
]) {
  const check = async (user) => {
    await user.open("a.csv", Buffer.from(`746578740d0a${hex}0d0a`, "hex"));
    assert.deepEqual(await listed(user), [text]);
    assert.match(await user.text(".guesses"), encoding);
  };
  const prepare = (session) =>
    session.addInitScript(() => origin !== "null" && localStorage.setItem("wordglass:language", "en"));
  pageTest(`Excel's CSV opens in a browser set to ${locale}`, check, { locale, prepare });
}

pageTest("a text file in the box shows its encoding, and can be read in other ways", async (user) => {
  await user.open("a.txt", Buffer.from("O avião não pousou|a\nA canção", "latin1"));
  await user.click("Western (Windows-1252) · Change");
  await user.choose("Encoding", "Western (Mac Roman)");
  await user.click("Apply");
  assert.equal(await user.box.inputValue(), "O avi„o n„o pousou|a\nA canÁ„o");
  await preview(user);
  await user.choose("Encoding", "Western (Windows-1252)");
  await user.click("The whole file is one document", "switch");
  await user.click("Apply");
  assert.deepEqual(await listed(user), ["a O avião não pousou|a A canção"]);
  await preview(user);
  await user.choose("Separator", "Bar");
  await user.choose("Name", "None");
  await user.click("Apply");
  assert.deepEqual(await listed(user), ["O avião não pousou", "A canção"]);
});

pageTest("the preview opens by itself where a choice can mend a file", async (user) => {
  await user.open("a.txt", Buffer.from("Owls hunt.", "utf16le"));
  await user.choose("Encoding", "UTF-16");
  await user.click("Apply");
  assert.equal(await user.box.inputValue(), "Owls hunt.");
  await user.open("a.jsonl", '{"text": "a", "body": "red fox"}\n{"body": "blue hen"}');
  assert.match(await user.text("dialog[open] [role=alert]"), /Line 2 .* no “text” field/);
  await user.choose("Text", "body");
  await user.choose("Name", "None");
  await user.click("Apply");
  assert.deepEqual(await listed(user), ["red fox", "blue hen"]);
});

pageTest("each of several files has its own preview, and changes can go to all", async (user) => {
  const path = folder("tables", {
    "a.csv": "text,other\nred,one",
    "b.csv": "text,other\nblue,two",
    "c.csv": "text,other\ngrey,six",
  });
  await user.field("Open file").setInputFiles(["a.csv", "b.csv", "c.csv"].map((name) => join(path, name)));
  await user.idle();
  await preview(user);
  await user.choose("File", "b.csv");
  await user.choose("Name", "None");
  await user.click("Apply");
  assert.deepEqual(await listed(user), ["one red", "blue", "six grey"]);
  await preview(user);
  await user.choose("Name", "None");
  await user.click("Make the same changes to all 3 files of this kind");
  await user.click("Apply");
  assert.deepEqual(await listed(user), ["red", "blue", "grey"]);
});

const pets = () =>
  folder("pets", {
    "cats/10.txt": "Cats purr.\nThey nap.",
    "cats/2.txt.gz": gzipSync("Cats climb."),
    "dogs/old/rex.txt": "Dogs bark.",
    "dogs/rex.png": "a picture",
    ".DS_Store": "clutter",
    ...Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`hens/${index}.txt`, "Hens cluck."])),
  });

const WAYS = {
  chosen: (user) => user.field("Open folder").setInputFiles(pets()),
  async dropped({ page }) {
    const browser = await page.context().newCDPSession(page);
    const data = { items: [], files: [pets()], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
  },
};

for (const [way, open] of Object.entries(WAYS)) {
  pageTest(`in a ${way} folder each text is a document, and sub-folders are labels`, async (user) => {
    await open(user);
    await user.page
      .getByRole("status")
      .filter({ hasText: /^123 documents/ })
      .waitFor();
    await user.idle();
    assert.deepEqual((await listed(user)).slice(0, 3), ["2 Cats climb.", "10 Cats purr. They nap.", "rex Dogs bark."]);
    assert.deepEqual((await labels(user)).slice(0, 4), ["cats", "cats", "dogs", "hens"]);
    assert.match(await user.text(), /“pets\/dogs\/rex.png” cannot be read as text/);
    await preview(user);
    assert.ok(await user.field("The whole file is one document").isChecked());
  });
}

pageTest("a file that cannot be opened says what to do, and the typed text stays", async (user) => {
  await user.type("my own sentence");
  const megabytes = (count) => Buffer.concat(Array(count).fill(gzipSync(Buffer.alloc(1 << 20, "a"))));
  const refused = [
    ["a.pdf", "%PDF-1.7", /is a PDF. Copy its text/],
    ["a.docx", "PK\x03\x04", /Word file.*Save it as plain text/],
    ["a.jpg", [0xff, 0xd8, 0xff], /is an image.*OCR/],
    ["a.txt.gz", megabytes(130), /up to 128 MB of text. Open a part/],
    ["a.txt", "a\n".repeat(500_001), /up to 500,000 documents/],
    ["a.txt", "", /holds no documents/],
  ];
  for (const [name, content, message] of refused) {
    await user.open(name, content);
    assert.match(await user.text(".file-problem"), message);
  }
  const half = megabytes(65);
  await user.field("Open folder").setInputFiles(folder("halves", { "a.txt.gz": half, "b.txt.gz": half }));
  await user.page.getByText("up to 128 MB").waitFor();
  assert.equal(await user.box.inputValue(), "my own sentence");
  assert.match(await user.status(), /^1 document,/);
});
