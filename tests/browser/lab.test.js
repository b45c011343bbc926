import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { fixture, kmeans, pca, readDocword, silhouette } from "../api/wordglass.js";
import { close } from "../close.js";
import { pageTest } from "./page.js";

/** The fixtures' documents, whose words are w0 to w59, as a bag of words. */
function bagOfWords() {
  const { documents } = fixture("clusters");
  const entries = documents.flatMap((text, document) =>
    text.split(" ").map((word) => `${document + 1} ${Number(word.slice(1)) + 1} 1`),
  );
  const vocab = Array.from({ length: 60 }, (_, word) => `w${word}\n`).join("");
  return [gzipSync([documents.length, 60, entries.length, ...entries].join("\n")), Buffer.from(vocab)];
}

async function labelledExample(user) {
  await user.field("Examples").selectOption({ label: "100 labelled sentences" });
  await user.page.getByRole("status").filter({ hasText: "100 documents" }).waitFor();
  await user.go("clusters");
  await user.fill("k", "4");
}

const score = async (user, kind) => Number(await user.text(`.scores [data-kind="${kind}"]`));

pageTest("the course's recipe, by clicks, gives what the API gives", async (user) => {
  const [docword, vocab] = bagOfWords();
  const file = (name, buffer) => ({ name, buffer, mimeType: "text/plain" });
  await user.open("docword.test.txt.gz", docword);
  assert.match(await user.text("[role=alert]"), /together with its vocab file/);
  await user.field("Open file").setInputFiles([file("vocab.test.txt", vocab), file("docword.test.txt.gz", docword)]);
  await user.page.getByText("This needs running text").waitFor();
  await user.go("clusters");
  await user.click("Use the course’s recipe");

  for (const maxCount of [null, 80]) {
    await user.click("Vocabulary", "radio");
    await user.fill("Total count at most", String(maxCount ?? ""));
    const counts = readDocword(docword, vocab, { minDf: 1, maxCount });
    assert.equal(await user.status(), `90 documents, ${counts.columns} terms`);
    if (maxCount) assert.match(await user.text(".filters"), /Removes \d+: w\d+/);

    const { coordinates, explainedVarianceRatio } = pca(counts, { standardize: true });
    const { labels, inertia } = kmeans(coordinates, { k: 3 });
    await user.click("Map", "radio");
    close(Number(await user.text('[data-kind="inertia"]')), inertia, 1e-3);
    await user.page.getByText("The terms behind each direction").click();
    assert.match(await user.text(".axis-terms"), new RegExp(explainedVarianceRatio[0].toFixed(8)));
    await user.click("Quality", "radio");
    close(await score(user, "mean-silhouette"), silhouette(coordinates, labels).mean, 1e-4);
  }
});

pageTest("a tree is cut by dragging, colours the map, and orders the heatmap", async (user) => {
  await labelledExample(user);
  await user.choose("Method", "Ward tree");
  await user.click("Tree", "radio");
  const { x, y, width } = await user.page.getByRole("img", { name: "Dendrogram" }).boundingBox();
  await user.page.mouse.move(x + 0.9 * width, y + 100);
  await user.page.mouse.down();
  await user.page.mouse.move(x + 0.6 * width, y + 100, { steps: 3 });
  await user.page.mouse.up();
  await user.idle();
  const k = Number(await user.field("k").inputValue());
  const { rows } = await user.table(/^Map/);
  assert.ok(k > 4);
  assert.equal(new Set(rows.map(([cluster]) => cluster)).size, k);

  await user.go("similarity");
  const inOrder = (await user.table()).head.map((document) => rows[document - 1][0]);
  assert.equal(inOrder.filter((cluster, place) => cluster !== inOrder[place - 1]).length, new Set(inOrder).size);
});

pageTest("the scores explain themselves, and the table counts every document", async (user) => {
  await labelledExample(user);
  await user.click("Quality", "radio");
  assert.equal(
    (await user.table(/^Contingency/)).rows.flat().reduce((sum, count) => sum + count),
    100,
  );
  close((await user.table(/^Mean silhouette/)).rows[2][0], await score(user, "mean-silhouette"), 1e-4);
  const trails = [
    ["mean-silhouette", "silhouette", "mean-distance", "distance", "weight"],
    ["ratio", "inter", "gap", "centroid"],
    ["score", "score"],
  ];
  for (const [first, ...rest] of trails) {
    await user.page.locator(`.scores [data-kind="${first}"]`).first().click();
    for (const kind of rest) {
      await user.idle();
      await user.page.locator(`.explanation [data-kind="${kind}"]`).first().click();
    }
    await user.idle();
    assert.match(await user.text(".subject"), first === "score" ? /mutual information/ : /^The weight of/);
  }
});

pageTest("a new text lands in its cluster, which can be read and named", async (user) => {
  await labelledExample(user);
  await user.choose("Method", "Ward tree");
  await user.fill("Place a new text", "Bake the chicken with garlic and onion");
  const landed = await user.text(".placing .membership");
  assert.match(landed, /garlic[\s\S]*Roast the chicken in the oven with garlic/);
  const name = /lands in (Cluster \d)/.exec(landed)[1];
  await user.click(name);
  assert.ok((await user.table(/cloud/)).names.includes("garlic"));
  await user.fill("Name of the cluster", "<b>Cooking");
  await user.click("Map", "radio");
  assert.match(await user.text(".placing h3"), /lands in <b>Cooking/);
  await user.page.locator(".cards > li", { hasText: "Cooking" }).locator(".document").first().click();
  await user.idle();
  assert.match(await user.text(".membership h3"), /^Why is document \d+ in <b>Cooking/);
});

pageTest("t-SNE plays to its end, and winds back", async (user) => {
  await labelledExample(user);
  await user.click("t-SNE", "radio");
  await user.page.getByText("After 1,000 steps").waitFor();
  const divergence = async () => Number(/is ([\d.]+)\./.exec(await user.text(".transport p"))[1]);
  const atTheEnd = await divergence();
  await user.click("Back to the start");
  assert.ok((await divergence()) > 2 * atTheEnd);
});

pageTest("every mode copes with one document, and with identical ones", async (user) => {
  await user.go("clusters");
  for (const [method, process] of [
    ["k-means", "Step by step"],
    ["Ward tree", "Tree"],
  ]) {
    await user.choose("Method", method);
    for (const lines of [["only one"], ["same words", "same words", "other"]]) {
      await user.type(lines);
      for (const mode of ["Read", "Quality", process, "Vocabulary", "Map"]) {
        await user.click(mode, "radio");
        assert.doesNotMatch(await user.text(), /NaN|Infinity|stopped unexpectedly/);
      }
    }
  }
});

pageTest("a cluster's name outlasts an edit, but not its documents", async (user) => {
  const lines = ["cats purr", "cats nap", "dogs bark", "dogs dig"];
  await user.type(lines);
  await user.go("clusters");
  await user.click("Read", "radio");
  await user.fill("Name of the cluster", "Felines");
  await user.type([...lines.slice(1), "dogs run"]);
  assert.match(await user.text(".side"), /Felines/);
  await user.type(["red wine", "red rose", "blue sky", "blue sea"]);
  assert.doesNotMatch(await user.text(".side"), /Felines/);
});
