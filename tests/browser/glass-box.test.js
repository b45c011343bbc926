import assert from "node:assert/strict";
import { CAT_AND_DOG } from "../course.js";
import { pageTest } from "./page.js";

const heading = (user) => user.text(".explanation h3");

async function follow(user, kind) {
  await user.page.locator(`.explanation .value[data-kind="${kind}"]`).first().click();
  await user.idle();
}

pageTest("the cosine 0.407 leads by clicks to the word sky in both sentences", async (user) => {
  await user.go("similarity");
  await user.clickAt(/^Heatmap/, /Documents 1 and 3/);
  assert.equal(await heading(user), "Why 0.407?");
  assert.deepEqual((await user.table(/angle/)).rows[0], [65.966]);

  await follow(user, "product");
  assert.match(await user.text(".working"), /0\.619\s*×\s*0\.658/);
  assert.deepEqual(await user.texts(".evidence li > :last-child"), [
    "The sky is blue.",
    "The sun in the sky is bright",
  ]);
  assert.deepEqual(await user.texts(".evidence mark"), ["sky", "sky"]);

  for (const [weight, sentence] of [
    ["0.619", "The sky is blue."],
    ["0.658", "The sun in the sky is bright"],
  ]) {
    await user.page.locator(".explanation .value", { hasText: weight }).first().click();
    await user.idle();
    assert.equal(await heading(user), `Why ${weight}?`);
    await follow(user, "tf");
    await follow(user, "count");
    assert.deepEqual(
      [await user.text(".evidence li > :last-child"), await user.texts(".evidence mark")],
      [sentence, ["sky"]],
    );
    for (let step = 0; step < 3; step++) await user.click("Back one step");
  }
});

pageTest("a student's number finds its convention, and one click adopts it", async (user) => {
  await user.type(CAT_AND_DOG.documents);
  await user.go("matrix");
  await user.clickAt(/^Heatmap/, /“cat” in 1/);
  for (const [typed, name] of [
    ["0.139", "Textbook"],
    ["0.706", "scikit-learn"],
    ["0.816", "gensim"],
  ]) {
    await user.fill("Match my number", typed);
    assert.match(await user.text(".match li"), new RegExp(`^${name}\\s[^]*as it is`));
    await user.click(`Use ${name}`);
    assert.equal(await heading(user), `Why ${typed}?`);
  }
  await user.page.getByText("Under other conventions").click();
  await user.page.locator(".side-by-side li").first().waitFor();
  assert.match(
    await user.text(".side-by-side"),
    /Textbook\s+0\.138629[\s\S]*tf = count ÷ length[\s\S]*0\.706006[\s\S]*0\.816497\s+Use\s+The same as your settings/,
  );
});

pageTest("hidden answers stay covered until they are clicked", async (user) => {
  await user.go("similarity");
  await user.click("Hide the answers", "switch");
  await user.table();
  await user.pointAt(/^Heatmap/, /Documents 1 and 3/);
  assert.doesNotMatch(await user.text(), /0\.\d\d/);
  await user.clickAt(/^Heatmap/, /Documents 1 and 3/);
  assert.deepEqual((await user.table()).rows.flat().filter(Number.isFinite), [0.407282]);
  await user.go("edit-distance");
  assert.equal(await user.text(".distance"), "? edits");
  await user.click("Covered: click to see");
  assert.equal(await user.text(".distance"), "2 edits");
});

pageTest("pinning shows the terms, neighbours and clusters that moved", async (user) => {
  await user.type(["it is the cat", "it is the dog", "cat food bowl", "dog leash walk"]);
  await user.click("Pin and compare", "switch");
  await user.click("Drop stop words", "switch");
  const moved = await user.text(".pinned");
  assert.match(moved, /Stop list\s+English → None/);
  assert.deepEqual(await user.texts(".gained span"), ["is", "it", "the"]);
  assert.match(await user.text(".reordered li"), /it is the dog\s+was no\. 2/);
  assert.match(moved, /[12] documents? changed cluster/);
  await user.click("Go back to the pinned settings");
  assert.match(await user.text(".pinned"), /Change one to see/);
});

pageTest("k-means goes forwards and back in named half-steps, and dragged starts can end badly", async (user) => {
  await user.go("clusters");
  await user.click("Step by step", "radio");
  assert.equal(await user.field("What to cluster").inputValue(), "map");
  await user.choose("What to cluster", "Practice points");
  const said = [];
  for (const button of ["Step", "Step", "Step", "Step back", "Back to the start"]) {
    await user.click(button);
    said.push(await user.text(".transport strong"));
  }
  assert.deepEqual(said, [
    "Next, in round 1: assign.",
    "Next, in round 1: move centroids.",
    "Next, in round 2: assign.",
    "Next, in round 1: move centroids.",
    "Next: choose starts.",
  ]);

  // Two starts in the group on the left leave one for both groups on the right.
  await user.click("Step");
  const { x, y, width, height } = await user.page.getByRole("img", { name: /^Map/ }).boundingBox();
  for (const [cluster, [across, down]] of [
    [0.25, 0.4],
    [0.25, 0.6],
    [0.8, 0.45],
  ].entries()) {
    await user.pointAt(/^Map/, new RegExp(`Centroid of cluster ${cluster + 1}`));
    await user.page.mouse.down();
    await user.page.mouse.move(x + across * width, y + down * height, { steps: 3 });
    await user.page.mouse.up();
    await user.idle();
  }
  assert.match(await user.text(".starts"), /Where you put them/);
  await user.click("Play");
  await user.page.getByText("only a local optimum").waitFor();
  const inertias = (await user.table(/^Inertia/)).rows.flat();
  assert.deepEqual(
    inertias,
    inertias.toSorted((a, b) => b - a),
  );
  await user.page.locator('.value[data-kind="inertia"]').click();
  await user.idle();
  await follow(user, "cluster-inertia");
  await follow(user, "to-centroid");
  assert.match(await user.text(".subject"), /squared distance from point \d+/);
});

pageTest("edit distance fills in cell by cell, plays its edits, and mends a slip", async (user) => {
  await user.go("edit-distance");
  await user.click("Cell by cell", "radio");
  assert.deepEqual(await user.texts(".candidates > span"), [
    "↖ keep 0 + 0 = 0",
    "↑ delete 1 + 1 = 2",
    "← insert 1 + 1 = 2",
  ]);
  await user.click("Step");
  assert.deepEqual(await user.texts(".candidates .chosen"), ["← insert 0 + 1 = 1"]);
  await user.fill("Step number", "49");
  await user.click("Now play the edits");
  const spelt = async () => (await user.texts(".morphing span")).join("");
  assert.equal(await spelt(), "machine");
  await user.click("Step");
  assert.equal(await spelt(), "mchi‸ne");
  await user.click("Step");
  assert.equal(await spelt(), "mchiene");

  await user.fill("Word", "Brigth");
  assert.deepEqual(await user.texts(".did-you-mean li"), ["bright 2 edits away"]);
});

pageTest("a new text is ranked in two ways, with the words that count and those that do not", async (user) => {
  await user.choose("Examples", "Related posts");
  await user.go("similarity");
  await user.click("Find related", "radio");
  await user.fill("New text", "laptop batery drains");
  await user.click("Did you mean “battery”?");
  assert.equal(await user.field("New text").inputValue(), "laptop battery drains");
  // The post that repeats itself is last by raw distance, and as near as the original by cosine.
  const order = (side) => user.texts(`.rankings > :nth-child(${side}) .number`);
  assert.equal((await order(1)).at(-1), "2");
  assert.deepEqual((await order(2)).slice(0, 2).sort(), ["1", "2"]);
  await user.choose("Left measure", "Edit distance");
  await user.page.locator(".rankings .value").first().click();
  await user.page.locator(".distance", { hasText: "9 edits" }).waitFor();
});

pageTest(
  "every view copies itself as Python",
  async (user) => {
    const expected = {
      tokens: /build_analyzer/,
      matrix: /TfidfTransformer/,
      similarity: /cosine_similarity/,
      clusters: /KMeans/,
      "edit-distance": /Levenshtein/,
    };
    for (const [view, call] of Object.entries(expected)) {
      await user.go(view);
      await user.click("Copy as Python");
      await user.page.getByText("Copied").waitFor();
      assert.match(await user.page.evaluate(() => navigator.clipboard.readText()), call);
      await user.click("Close");
    }
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
