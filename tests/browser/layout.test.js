// What must fit, on a phone and on a projector, in every language.
import assert from "node:assert/strict";
import { everywhere } from "./everywhere.js";
import { pageTest } from "./page.js";

const PHONE = { width: 375, height: 667 };
const LAPTOP = { width: 1280, height: 720 };

/** Notes where each piece of text goes on a canvas, since it was last painted over. */
function recordCanvasText() {
  const { fillRect, fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
    if (width >= this.canvas.width - 1 && height >= this.canvas.height - 1) this.canvas.texts = [];
    fillRect.call(this, x, y, width, height);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const size = this.measureText(text);
    const corner = (dx, dy) => this.getTransform().transformPoint({ x: x + dx, y: y + dy });
    const [p1, p3] = [
      corner(-size.actualBoundingBoxLeft, -size.actualBoundingBoxAscent),
      corner(size.actualBoundingBoxRight, size.actualBoundingBoxDescent),
    ];
    if (text.trim()) this.canvas.texts.push([text, new DOMRect(p1.x, p1.y, p3.x - p1.x, p3.y - p1.y)]);
    fillText.call(this, text, x, y);
  };
}

/** All that runs off the side, is cut off, wraps where it should be one line, or is written over. */
function layoutFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const faults = [];
  for (const box of all(`html, .view, ${innerWidth < 820 ? ".explanation" : ".side"}`))
    if (box.scrollWidth > box.clientWidth) faults.push(`too wide: ${box.className || "page"}`);
  for (const row of all("nav, .header-tools, .segmented")) {
    const [first, ...rest] = [...row.children]
      .filter((it) => it.checkVisibility())
      .map((it) => it.getBoundingClientRect());
    if (rest.some(({ top }) => top >= first.bottom)) faults.push(`wraps: ${row.textContent}`);
  }
  for (const current of all(".strip [aria-current], .strip label:has(:checked)")) {
    const [own, row] = [current, current.closest(".strip")].map((it) => it.getBoundingClientRect());
    if (own.left < row.left - 1 || own.right > row.right + 1) faults.push(`out of sight: ${current.textContent}`);
  }
  for (const { texts, width, height } of all("canvas")) {
    for (const [index, [text, a]] of texts.entries()) {
      if (a.left < -1 || a.top < -1 || a.right > width + 1 || a.bottom > height + 1) faults.push(`cut off: ${text}`);
      const covers = ([, b]) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      for (const [under] of texts.slice(0, index).filter(covers)) faults.push(`${text} is written over ${under}`);
    }
  }
  return faults;
}

const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

for (const [locale, viewport] of [...["en", "ko", "ja", "pt"].map((locale) => [locale, PHONE]), ["pt", LAPTOP]]) {
  pageTest(
    `at ${viewport.width} px in ${locale}, every mode fits with a number explained`,
    async (user) => {
      const found = new Map();
      await user.page.locator("select.examples").selectOption(String({ en: 2, ko: 4, ja: 5, pt: 6 }[locale]));
      // One more line keeps the views that want a large corpus from fetching one.
      const box = user.page.locator(".editor textarea");
      await box.fill(`${await box.inputValue()}\nwordglass`);
      await everywhere(user, async (where) => {
        await user.page.evaluate(() => document.querySelector("main button.value")?.click());
        await user.idle();
        await user.page.evaluate(twoFrames);
        for (const fault of await user.page.evaluate(layoutFaults)) found.set(fault, where);
      });
      assert.deepEqual([...found], []);
    },
    { locale, viewport, reducedMotion: "reduce", prepare: (session) => session.addInitScript(recordCanvasText) },
  );
}

pageTest(
  "on a phone the results start on the first screen, and the documents unfold",
  async (user) => {
    for (const view of ["tokens", "matrix", "similarity", "clusters", "edit-distance"]) {
      await user.go(view);
      const { y } = await user.page.locator(".picture").boundingBox();
      assert.ok(y < 0.75 * PHONE.height, `${view} starts at ${y}`);
    }
    assert.ok((await user.box.isVisible()) && (await user.field("Drop stop words").isVisible()));
    assert.ok(!(await user.field("One per").isVisible()));
    await user.click("Unfold this pane");
    assert.ok(await user.field("One per").isVisible());
  },
  { viewport: PHONE },
);

pageTest("a view's modes stay where they are, whichever is chosen", async (user) => {
  const places = new Set();
  await everywhere(user, async (where) => {
    if (!where.startsWith("tokens")) places.add((await user.page.locator(".tabs").boundingBox()).y);
  });
  assert.equal(places.size, 1);
});

pageTest(
  "on a projector the matrix of four Korean sentences is all in sight",
  async (user) => {
    await user.type([
      "우리 팀이 축구 경기에서 멋진 골을 넣었다.",
      "김치와 두부로 된장 찌개를 끓였다.",
      "오늘은 태풍 때문에 비가 오고 바람이 분다.",
      "할머니의 김치 찌개는 밥과 잘 어울린다.",
    ]);
    await user.go("matrix");
    await user.page.locator(".provisional").waitFor({ state: "detached" });
    await user.idle();
    assert.ok((await user.table()).head.length >= 17);
    assert.equal(await user.page.getByRole("button", { name: "Zoom in" }).count(), 0);
  },
  { viewport: { width: 1920, height: 1080 } },
);

pageTest("a pasted list's number is not said twice, and any other number stays", async (user) => {
  await user.type(["1. red fox", "2) red hen", "3.5 red eggs", "9. red sea"]);
  await user.go("similarity");
  assert.deepEqual((await user.texts(".neighbours .document .words")).sort(), [
    "3.5 red eggs",
    "9. red sea",
    "red hen",
  ]);
  assert.equal(await user.text(".neighbours .quote"), "red fox");
});

pageTest("Edit distance opens on a pair in the reader's language, and keeps one that was typed", async (user) => {
  const first = user.page.locator("main input[type=text]").first();
  const speak = async (code) => {
    await user.page.locator(".header select").selectOption(code);
    await user.page.locator(`html[lang^=${code}]`).waitFor();
    await user.idle();
  };
  await user.go("edit-distance");
  await speak("pt");
  assert.equal(await first.inputValue(), "máquina");
  await first.fill("owl");
  await speak("en");
  assert.equal(await first.inputValue(), "owl");
});
