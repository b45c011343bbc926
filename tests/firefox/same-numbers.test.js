// With the same seed a whole class sees the same numbers, whatever its browsers: here, to the last digit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { launchChromium } from "../../scripts/chromium.ts";
import { pageTest, reader, VIEWPORT } from "../browser/page.js";

/** For each model, its view and the choices that lead to it. */
const MODELS = {
  "TF-IDF": ["matrix"],
  cosine: ["similarity"],
  "k-means and PCA": ["clusters"],
  silhouette: ["clusters", "Quality"],
  "t-SNE": ["clusters", "t-SNE"],
  LSA: ["topics"],
  LDA: ["topics", "LDA"],
  "the neural language model": ["language-model", "Neural"],
  word2vec: ["word-vectors", "Train"],
};

/** Every table that the view saves, which has all its digits, once the model has run to its end. */
async function numbers(user, [view, ...choices]) {
  const { page } = user;
  await user.choose("Examples", "100 labelled sentences");
  await page.getByRole("status").filter({ hasText: "100 documents" }).waitFor();
  await user.go(view);
  for (const choice of choices) await user.click(choice, "radio");
  for (const slider of await page.locator(".transport").getByRole("slider").all()) await slider.press("End");
  await user.idle();

  const saved = [];
  for (const button of await page.getByRole("button", { name: /CSV|^Save as word2vec/ }).all()) {
    const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
    saved.push(readFileSync(await file.path(), "utf8"));
  }
  return saved;
}

for (const [model, way] of Object.entries(MODELS)) {
  pageTest(
    `${model}: Firefox and Chromium save the same numbers`,
    async (inFirefox) => {
      const chromium = await launchChromium();
      try {
        const inChromium = reader(await chromium.newPage({ viewport: VIEWPORT, reducedMotion: "reduce" }));
        await inChromium.visit(inFirefox.address);
        assert.match(await inFirefox.page.evaluate(() => navigator.userAgent), /Firefox/);
        const expected = await numbers(inChromium, way);
        assert.match(expected.join(), /\d\.\d{7}/);
        assert.deepEqual(await numbers(inFirefox, way), expected);
      } finally {
        await chromium.close();
      }
    },
    { reducedMotion: "reduce" },
  );
}
