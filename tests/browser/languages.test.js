// The page in each of its languages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { differences, lessonFaults } from "../../scripts/messages.ts";
import { pageTest } from "./page.js";

const READERS = [
  ["ko-KR", "ko", /축구/],
  ["ja-JP", "ja", /サッカー/],
  ["pt-BR", "pt-BR", /torcida/],
  ["de-DE", "en", /The sky is blue/],
];

for (const [locale, lang, example] of READERS) {
  pageTest(
    `a browser in ${locale} gets the page and its example in ${lang}`,
    async (user) => {
      await user.page.context().route("**/dictionaries/*", (route) => route.abort());
      assert.equal(await user.page.locator("html").getAttribute("lang"), lang);
      assert.match(await user.page.locator(".editor textarea").inputValue(), example);
      for (const view of ["matrix", "similarity", "clusters", "subwords", "language-model", "topics", "word-vectors"]) {
        await user.go(view);
        assert.equal(/\b(the|and|of|is) /.test(await user.text(".lead")), lang === "en", view);
      }
    },
    { locale },
  );
}

pageTest("choosing a language keeps the reader's text, and is remembered", async (user) => {
  await user.type("owls hunt mice");
  await user.choose("Language", "日本語");
  assert.equal(await user.page.evaluate(() => document.activeElement.value), "ja");
  await user.reload();
  assert.equal(await user.page.locator("html").getAttribute("lang"), "ja");
  assert.equal(await user.page.locator(".editor textarea").inputValue(), "owls hunt mice");
});

pageTest("an error is told wholly in the reader's language", async (user) => {
  await user.type("owls hunt mice");
  await user.choose("Words", "My own pattern");
  await user.fill("Pattern", "(");
  await user.choose("Language", "한국어");
  assert.match(await user.text("[role=alert]"), /^[^a-z]*\( 패턴을 읽을 수 없습니다[^a-z]*$/);
});

test("the build's check names a missing, empty or stray message, and a lesson's missing number", () => {
  const english = { a: "A", b: { c: () => "C" }, d: ["D", "E"] };
  assert.deepEqual(differences(english, english), []);
  assert.deepEqual(differences(english, { a: "", b: {}, d: ["D"] }), [
    "lacks .a (string)",
    "lacks .b.c (function)",
    "lacks .d.1 (string)",
    "has an extra .a (empty)",
  ]);
  assert.deepEqual(lessonFaults('title = "T"\nsummary = "S"\n[[cards]]\nsay = "It is {x}."'), [
    "card 1 has no number {x}",
  ]);
});
