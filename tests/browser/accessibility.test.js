// axe on every mode of every view, the keyboard on charts, input methods, and reduced motion.
import assert from "node:assert/strict";
import axe from "axe-core";
import { everywhere } from "./everywhere.js";
import { pageTest } from "./page.js";

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `axe finds no violation, ${colorScheme}`,
    async (user) => {
      const { page } = user;
      await page.evaluate(axe.source);
      const found = new Map();
      const check = async (where) => {
        await user.idle();
        const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
        for (const { id, nodes } of violations)
          for (const { target } of nodes.slice(0, 2)) found.set(`${id} ${target}`, where);
      };
      await user.choose("Examples", "Sport, food and weather");
      await everywhere(user, async (where) => {
        // With a table and an explanation open, and then with the rest of the settings.
        await page.evaluate(() =>
          ["main .chart-table:not([open]) summary", "main .more-button[aria-expanded=false]"].map((it) =>
            document.querySelector(it)?.click(),
          ),
        );
        await user.idle();
        await page.evaluate(() => document.querySelector(".view .value")?.click());
        await check(where);
      });
      for (const dialog of ["Lessons", "Share", "My work", "Credits", "Names and labels"]) {
        await user.click(dialog);
        await check(dialog);
        await page.keyboard.press("Escape");
      }
      await user.open("pets.csv", "text,label\nred fox,a\nred hen,b");
      await page.getByRole("button", { name: /Change$/ }).click();
      await check("preview");
      await user.visit(`${user.address}#/matrix?lesson=tf-idf`);
      await page.keyboard.press("Escape");
      await user.click("Show me");
      await check("lesson");
      assert.equal([...found].join("\n"), "");
    },
    { colorScheme, reducedMotion: "reduce" },
  );
}

pageTest(
  "every chart has its table, and can be reached by keyboard if it can by pointer",
  async (user) => {
    await user.choose("Examples", "Sport, food and weather");
    let charts = 0;
    await everywhere(user, async (where) => {
      const canvases = await user.page.locator("canvas").count();
      assert.equal(
        await user.page.locator("figure:has(canvas[aria-label]):has(.chart-table)").count(),
        canvases,
        where,
      );
      for (const canvas of await user.page.locator("canvas[aria-description]").all())
        assert.equal(await canvas.getAttribute("tabindex"), "0");
      charts += canvases;
    });
    assert.ok(charts > 30);
  },
  { reducedMotion: "reduce" },
);

async function press(user, ...keys) {
  for (const key of keys) {
    await user.page.keyboard.press(key);
    await user.page.evaluate(() => new Promise(requestAnimationFrame));
    await user.idle();
  }
}

pageTest("the keyboard walks a matrix's cells, past the edge of the window", async (user) => {
  await user.go("matrix");
  await user.page.getByRole("img", { name: /Heatmap/ }).focus();
  await press(user, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Enter");
  assert.match(await user.text("[role=tooltip]"), /^0\.532570\s*“bright” in 3/);
  assert.match(await user.text(".explanation"), /^Why 0\.533\?/);
  await user.page.getByRole("button", { name: /^The inverse document frequency/ }).focus();
  assert.equal(await user.text("math .focused"), "1.223");
  await press(user, "Enter");
  assert.match(await user.text(".explanation"), /^Why 1\.223\?/);

  await user.type(Array.from({ length: 40 }, (_, line) => `w${line + 10}`).join(" "));
  await user.page.getByRole("img", { name: /Heatmap/ }).focus();
  await press(user, ...Array(45).fill("ArrowRight"));
  assert.match(await user.text("[role=tooltip]"), /“w49”/);
});

pageTest("the keyboard reaches every point of a map, and moves a centroid", async (user) => {
  await user.type(["red fox", "red fox", "red hen", "blue sea", "blue sky"]);
  await user.go("clusters");
  await user.page.getByRole("img", { name: /Map of/ }).focus();
  const reached = new Set();
  for (let step = 0; step < 14; step++) {
    await press(user, "PageDown");
    reached.add(/^Document (\d)/.exec(await user.text("[role=tooltip]"))?.[1]);
  }
  assert.deepEqual([...reached].filter(Boolean).sort(), ["1", "2", "3", "4", "5"]);

  await user.click("Step by step", "radio");
  await user.click("Step");
  await user.page.getByRole("img", { name: /Map of/ }).focus();
  await press(user, "PageDown");
  for (let step = 0; step < 14 && !/entroid/.test((await user.texts("[role=tooltip]")).join()); step++)
    await press(user, "PageDown");
  await press(user, "Shift+ArrowUp");
  assert.match(await user.text(".side"), /Where you put them/);
});

pageTest(
  "an input method is never disturbed by a recomputation, in any box",
  async (user) => {
    const { page } = user;
    const devtools = await page.context().newCDPSession(page);
    await page.context().route("**/dictionaries/*", (route) => route.fulfill({ body: "" }));
    await page.evaluate(() => addEventListener("compositionstart", () => window.starts++));
    const compose = async (box, where) => {
      const before = await box.inputValue();
      await box.fill("");
      await page.evaluate(() => Object.assign(window, { starts: 0 }));
      for (const text of ["ㅎ", "하", "한", "かん"]) {
        await devtools.send("Input.imeSetComposition", {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        });
        await user.idle();
      }
      await devtools.send("Input.insertText", { text: "漢" });
      await user.idle();
      assert.deepEqual([await box.inputValue(), await page.evaluate(() => window.starts)], ["漢", 1], where);
      await box.fill(before);
      await user.idle();
    };
    await user.choose("Examples", "Sport, food and weather");
    await compose(user.box, "documents");
    const tried = new Set();
    await everywhere(user, async (where) => {
      for (const box of await page.locator("main :is(textarea, input[type=text], input[type=search]):visible").all()) {
        const name = where.split(":")[0] + (await box.evaluate((it) => it.labels[0]?.textContent ?? it.ariaLabel));
        if (!tried.has(name)) await compose(box, `${where}, ${name}`);
        tried.add(name);
      }
    });
    assert.ok(tried.size > 12);
  },
  { reducedMotion: "reduce" },
);

pageTest(
  "with reduced motion nothing plays or slides by itself",
  async (user) => {
    await user.choose("Examples", "Sport, food and weather");
    await everywhere(user, async (where) => {
      assert.equal(await user.page.getByRole("button", { name: "Pause" }).count(), 0, where);
      const moving = await user.page.evaluate(() =>
        [...document.querySelectorAll("*")]
          .filter((it) => getComputedStyle(it).transitionDuration !== "0s")
          .map((it) => it.className),
      );
      assert.deepEqual(moving, [], where);
    });
  },
  { reducedMotion: "reduce" },
);
