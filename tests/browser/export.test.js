// Tables as CSV, and charts as PNG and SVG.
import assert from "node:assert/strict";
import { csvParseRows } from "d3-dsv";
import { close } from "../close.js";
import { pageTest } from "./page.js";

const csv = async (user, name = /as CSV/) => String(await user.download(name));

pageTest("a table's file has all its digits, a byte-order mark, and no live formula", async (user) => {
  await user.type(['=1+1 "tea", milk', "@SUM(A1) -2 +x 猫 tea"]);
  await user.go("matrix");
  await user.choose("Preset", "Textbook");
  const text = await csv(user);
  assert.ok(text.startsWith("\ufeff") && text.endsWith("\r\n"));
  const [head, first] = csvParseRows(text.slice(1));
  assert.deepEqual(head, ["", "'=1+1", '"tea",', "milk", "'@SUM(A1)", "'-2", "'+x", "猫", "tea"]);
  close(Number(first[1]), Math.log(2) / 3, 1e-15);
});

pageTest("it holds the whole of a table that is larger than the window", async (user) => {
  await user.type(Array.from({ length: 300 }, (_, line) => `w${line} w${line + 1}`));
  await user.go("matrix");
  const rows = csvParseRows(await csv(user));
  assert.deepEqual([rows.length, rows[0].length], [301, 302]);
});

pageTest(
  "where the decimal mark is a comma, columns part at semicolons",
  async (user) => {
    await user.go("similarity");
    assert.match(await csv(user, /CSV/), /;0,\d{9}/);
  },
  { locale: "de-DE" },
);

pageTest("a saved chart has its title, labels and legend, and its text stays text", async (user) => {
  await user.type(["<script>red</script> & fox", "red hen\u0001", "blue sea", "blue sky"]);
  await user.go("clusters");
  const svg = String(await user.download(/Map of the documents.* as SVG/));
  const { errors, scripts, words } = await user.page.evaluate((svg) => {
    const all = (name) => [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll(name)];
    return {
      errors: all("parsererror").length,
      scripts: all("script").length,
      words: all("text")
        .map((it) => it.textContent)
        .join("|"),
    };
  }, svg);
  assert.deepEqual([errors, scripts], [0, 0]);
  for (const part of [/Map of the documents/, /Direction 1/, /Cluster 2: /, /<script>/]) assert.match(words, part);

  await user.go("matrix");
  await user.type(Array.from({ length: 40 }, (_, line) => `w${line} w${line + 1}`));
  const matrix = String(await user.download(/as SVG/));
  for (const label of ["TF-IDF", "w0", "w40", "40"]) assert.ok(matrix.includes(`>${label}</text>`), label);
  const png = await user.download(/as PNG/);
  const colours = await user.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)).size;
    },
    [...png],
  );
  assert.ok(String(png.subarray(1, 4)) === "PNG" && colours > 100);
});
