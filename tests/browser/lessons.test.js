// Every lesson in every language, walked to its end.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { pageTest } from "./page.js";

const folder = new URL("../../www/lessons/", import.meta.url);

for (const language of ["en", "ko", "ja", "pt"]) {
  for (const file of readdirSync(new URL(`${language}/`, folder))) {
    const { cards } = parse(readFileSync(new URL(`${language}/${file}`, folder), "utf8"));
    pageTest(
      `${language}/${file}`,
      async (user) => {
        const { page } = user;
        await page.context().route("**/dictionaries/*", (route) => route.abort());
        const own = page.locator(".editor textarea");
        await own.fill("my own work");
        await user.visit(`${user.address}#/tokens?lesson=${file.replace(/^\d+-|\.toml$/g, "")}`);
        await page.locator(".lesson").waitFor();
        const isSound = async (card, place) => {
          await user.idle();
          const where = `card ${place + 1}`;
          assert.match(page.url(), new RegExp(`card=${place + 1}$`));
          assert.deepEqual(await user.texts("main [role=alert]"), [], where);
          for (const value of await user.texts(".lesson .live")) assert.doesNotMatch(value, /^(\?|…|)$|object/, where);
          if (process.env.READ_LESSONS)
            console.log(`${file} ${where}:`, (await user.text(".lesson-words")).replace(/\s+/g, " "));
          if (!card.spot || card.after) return;
          const outline = await page
            .locator(`[data-spot="${card.spot}"]`)
            .first()
            .evaluate((it) => getComputedStyle(it).outlineWidth);
          assert.equal(outline, "3px", where);
        };
        const onward = () => page.locator(".lesson .primary").click();
        for (const [place, card] of cards.entries()) {
          await isSound({ spot: card.spot }, place);
          if (card.reveal) {
            assert.equal(await page.locator(".lesson .reveal").count(), 0);
            await onward();
            await page.locator(".lesson .reveal").waitFor();
            await isSound(card, place);
          }
          await onward();
        }
        await page.locator(".lesson").waitFor({ state: "detached" });
        assert.equal(await own.inputValue(), "my own work");
      },
      { locale: language },
    );
  }
}

pageTest("a card has its own link, and its numbers follow the text", async (user) => {
  await user.visit(`${user.address}#/matrix?lesson=tf-idf&card=3`);
  await user.click("Show me");
  // A third, times ln(3 ÷ 1).
  assert.match(await user.text(".reveal"), /^0\.333 × 1\.099 = 0\.366\./);
  await user.type(["tea", "lemon tea"]);
  assert.match(await user.text(".reveal"), /^0\.5 × 0\.693 = 0\.347\./);
  await user.go("tokens");
  await user.reload();
  assert.match(await user.text(".lesson"), /A word’s weight is tf × idf/);
  await user.click("Leave the lesson");
  assert.equal(await user.status(), "4 documents, 5 terms");
});

pageTest("the answer is about the student's own edit, and Back leaves the lesson", async (user) => {
  await user.type("my own work");
  await user.click("Lessons");
  await user.page.getByText("TF-IDF by hand").click();
  await user.page.locator(".lesson").waitFor();
  await user.type(["tea with milk", "tea with lemon lemon"]);
  await user.click("Show me");
  assert.match(await user.text(".reveal"), /^2 ÷ 4 = 0\.5\./);
  await user.page.goBack();
  await user.page.locator(".lesson").waitFor({ state: "detached" });
  assert.equal(await user.box.inputValue(), "my own work");
});
