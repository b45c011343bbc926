// Links and workspace files, and the samples of every released version of their format.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import jsQR from "jsqr";
import { pageTest } from "./page.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
const codeOf = (content) => gzipSync(content).toString("base64url");

async function link(user) {
  await user.click("Share");
  const address = await user.field("Link").inputValue();
  await user.click("Close");
  return address;
}

pageTest("a link carries the text, the resolved settings, the seed and the selection", async (user) => {
  await user.type(["the red fox", "a red hen", "the blue sea"]);
  await user.go("clusters");
  await user.click("More");
  await user.fill("Seed", "7");
  await user.go("tokens");
  await user.click("red");
  assert.equal(user.page.url(), `${user.address}#/tokens`);
  const address = await link(user);
  assert.equal(user.page.url(), `${user.address}#/tokens`);
  const { settings } = JSON.parse(gunzipSync(Buffer.from(address.split("#/tokens?s=")[1], "base64url")));
  assert.deepEqual([settings.options.stopWords, settings.languageStopList, settings.clusters.seed], ["en", false, 7]);

  await user.type("my own work");
  const student = await user.tab(address);
  assert.equal(await student.status(), "3 documents, 5 terms");
  assert.match(await student.text(".explanation"), /The document frequency of “red”/);
  assert.equal(student.page.url(), `${user.address}#/tokens`);
});

pageTest("opening a link leaves the student's own work alone", async (user) => {
  const address = await link(user);
  await user.type("my own work");
  await user.visit(address);
  await user.page.getByText("This came from a link").waitFor();
  await user.type("notes on the link");
  await user.reload();
  assert.equal(await user.box.inputValue(), "notes on the link");
  assert.equal(await (await user.tab()).box.inputValue(), "my own work");
  await user.click("Back to my work");
  assert.equal(await user.box.inputValue(), "my own work");
});

pageTest("the QR code reads as the link", async (user) => {
  await user.click("Share");
  const png = await user.page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const [pixels, size] = await user.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.width).getContext("2d");
      context.drawImage(image, 0, 0);
      return [[...context.getImageData(0, 0, image.width, image.width).data].join(), image.width];
    },
    [...png],
  );
  assert.equal(jsQR(Uint8ClampedArray.from(pixels.split(",")), size, size).data, await user.field("Link").inputValue());
});

pageTest("a link carries its morphemes, and needs no dictionary", async (user) => {
  await user.type(["친구를 도와요.", "산에 올라요."]);
  await user.page.getByText("돕다").waitFor();
  const address = await link(user);
  await user.page.evaluate(() => caches.delete("wordglass-dictionaries"));
  await user.page.context().route("**/dictionaries/*", (route) => route.abort());
  const student = await user.tab(address);
  assert.deepEqual(await student.texts(".tokenized .chip small"), ["돕다", "오르다"]);
  assert.equal(await student.page.locator(".provisional").count(), 0);
});

pageTest("what is too large for a link saves as a file, which opens again", async (user) => {
  const lines = Array.from({ length: 30_000 }, (_, line) => `w${(line * 7919) % 30_011} x${(line * line) % 9973}`);
  await user.open("large.txt", lines.join("\n"));
  const status = await user.status();
  await user.click("Share");
  await user.page.getByText("too much for a link").waitFor();
  const file = await user.download("Save as a file");
  await user.click("Close");
  await user.choose("Examples", "Related posts");
  await user.open("class.wordglass", file);
  assert.equal(await user.status(), status);
});

pageTest("a link that is cut, newer, huge or odd says so and changes nothing", async (user) => {
  const whole = await link(user);
  const workspace = JSON.parse(gunzipSync(Buffer.from(whole.split("?s=")[1], "base64url")));
  const changed = (changes) => codeOf(`${JSON.stringify({ ...workspace, ...changes })}\n`);
  await user.type("my own work");
  const cases = [
    [whole.split("?s=")[1].slice(0, -9), /incomplete or damaged/],
    ["%%%", /incomplete or damaged/],
    [changed({ wordglass: 2 }), /newer Wordglass/],
    [changed({ text: 7 }), /incomplete or damaged/],
    [changed({ files: [{ options: {}, size: 4e9 }] }), /incomplete or damaged/],
    [changed({ text: " ".repeat(3e6) }), /unpacks to more/],
  ];
  for (const [code, message] of cases) {
    await user.visit(`${user.address}#/matrix?s=${code}`);
    await user.page.getByRole("alert").filter({ hasText: message }).waitFor();
    await user.click("Dismiss");
    assert.equal(await user.box.inputValue(), "my own work");
  }
  await user.open("bomb.wordglass", gzipSync(Buffer.alloc(140 << 20), { level: 1 }));
  assert.match(await user.text(".banner"), /unpacks to more/);
});

pageTest("any state of the views in a link leaves a page that works", async (user) => {
  await user.type("red fox");
  await user.reload();
  const workspace = JSON.parse(await user.page.evaluate(() => Object.values(localStorage)[0].split("\n")[1]));
  const odd = [null, -1, 1e99, "x", [], [7], [null], {}, { kind: 1, step: "x", measure: 1, quantity: 1 }, true];
  const paths = ["tokens", "matrix", "similarity", "clusters", "edit-distance", "subwords", "topics"];
  for (const [round, value] of odd.entries()) {
    const views = Object.fromEntries(Object.keys(workspace.views).map((name) => [name, value]));
    await user.visit(
      `${user.address}#/${paths[round % paths.length]}?s=${codeOf(`${JSON.stringify({ ...workspace, views })}\n`)}`,
    );
    await user.type(["red fox", "red hen"]);
    assert.equal(await user.status(), "2 documents, 3 terms", JSON.stringify(value));
  }
});

/** Each sample holds a file, typed Korean, a label, a formula, a seed and a picked term. */
async function isSample(user) {
  assert.equal(await user.status(), "4 documents, 7 terms");
  assert.equal(await user.box.inputValue(), "친구를 도와요.\n산에 올라요.");
  await user.go("matrix");
  assert.equal(await user.field("Formula").inputValue(), "gensim");
  assert.deepEqual((await user.table()).head, ["고양이", "돕다", "산", "생선", "오르다", "자다", "친구"]);
  assert.match(await user.text(".side"), /Add “친구” to the stop list/);
  await user.go("clusters");
  await user.click("More");
  assert.equal(await user.field("Seed").inputValue(), "7");
}

pageTest("version 1: a link", async (user) => isSample(await user.tab(user.address + sample("1.link.txt"))));

pageTest("version 1: a workspace file", async (user) => {
  await user.open("1.wordglass", sample("1.wordglass"));
  await isSample(user);
});

pageTest("version 1: autosave", async (user) => {
  await user.page.evaluate(
    async ({ items, files }) => {
      for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
      const opening = indexedDB.open("wordglass");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const writing = opening.result.transaction("files", "readwrite");
      for (const [key, text] of Object.entries(files)) writing.objectStore("files").put(new Blob([text]), key);
      await new Promise((resolve) => writing.addEventListener("complete", resolve));
    },
    JSON.parse(sample("1.autosave.json")),
  );
  const reopened = await user.tab();
  // Autosave leaves the morphemes to the dictionary, which this browser has yet to fetch.
  await reopened.page.locator(".provisional").waitFor({ state: "detached" });
  await reopened.idle();
  await isSample(reopened);
});

pageTest("a link holds no unused column, and no text that is out of sight", async (user) => {
  await user.go("similarity");
  await user.click("Find related", "radio");
  await user.fill("New text", "SECRET query");
  await user.click("All pairs", "radio");
  await user.go("edit-distance");
  await user.fill("From", "SECRET text");
  await user.go("similarity");
  await user.open(
    "class.csv",
    "name,email,comment\nAna,SECRET@a.example,I liked the red fox a lot\nBo,SECRET@b.example,The red hen was not as good\n",
  );
  const [status, address] = [await user.status(), await link(user)];
  assert.doesNotMatch(String(gunzipSync(Buffer.from(address.split("?s=")[1], "base64url"))), /SECRET/);
  const student = await user.tab(address);
  assert.equal(await student.status(), status);
  assert.match(await student.text(".file-list"), /Ana/);
});

pageTest("a link's settings follow the language again once its text is in another", async (user) => {
  await user.type(["The cats eat.", "A cat is here."]);
  await user.click("Stem words", "switch");
  const student = await user.tab(await link(user));
  await student.type(["Os gatos comem o peixe de casa.", "O gato comeu e não está na casa."]);
  await student.go("matrix");
  assert.deepEqual((await student.table()).head, [
    "cas (casa)",
    "com (comem)",
    "gat (gatos)",
    "nã (não)",
    "peix (peixe)",
  ]);
});
