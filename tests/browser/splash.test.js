// What shows before the page has started, and in its place where it cannot start.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "acorn";
import { splash as en } from "../../www/locales/en/splash.ts";
import { splash as ja } from "../../www/locales/ja/splash.ts";
import { splash as ko } from "../../www/locales/ko/splash.ts";
import { splash as pt } from "../../www/locales/pt/splash.ts";
import { pageTest } from "./page.js";

const INDEX = new URL("../../dist/index.html", import.meta.url);

/** The browser tells the console why the page's modules fail, which here is the point. */
const splashTest = (name, body, options) => pageTest(name, body, { blank: true, expected: /^/, ...options });

async function shows(page, ...messages) {
  const wanted = messages.map((message) => message.replace(/<\/?code>/g, ""));
  const visible = page.locator("#splash p:visible");
  await visible.first().waitFor();
  assert.deepEqual(await visible.allInnerTexts(), wanted);
}

const LACKS = {
  WebAssembly: () => delete window.WebAssembly,
  SIMD: () => {
    const { validate } = WebAssembly;
    const v128 = 0x7b;
    WebAssembly.validate = (bytes) => !bytes.includes(v128) && validate(bytes);
  },
  "module workers": () => {
    window.Worker = class extends EventTarget {
      postMessage() {}
    };
  },
  DecompressionStream: () => delete window.DecompressionStream,
  "the array methods of ES2023": () => delete Array.prototype.toSorted,
};

for (const [feature, remove] of Object.entries(LACKS)) {
  splashTest(`a browser without ${feature} is told so, and keeps its link`, async ({ page, address }) => {
    await page.addInitScript(remove);
    await page.goto(`${address}#/matrix?s=work`, { waitUntil: "networkidle" });
    await shows(page, en.unsupported);
    assert.match(page.url(), /\?s=work$/);
  });
}

for (const [locale, messages] of Object.entries({ "ko-KR": ko, ja, "pt-BR": pt, de: en })) {
  splashTest(
    `the message follows a browser in ${locale}, unless the reader has chosen`,
    async ({ page, address }) => {
      await page.addInitScript(LACKS.WebAssembly);
      await page.goto(address);
      await shows(page, messages.unsupported);
      await page.evaluate(() => localStorage.setItem("wordglass:language", "ja"));
      await page.reload();
      await shows(page, ja.unsupported);
    },
    { locale },
  );
}

test("the script that the site checks the browser with is ES5", () => {
  const [, script] = /<script src="(.*?)"/.exec(readFileSync(INDEX, "utf8"));
  assert.equal(parse(readFileSync(new URL(script, INDEX), "utf8"), { ecmaVersion: 5 }).body.length, 1);
});

const FAULTS = {
  "a module that cannot be parsed": ["**/index-*.js", { contentType: "text/javascript", body: "a ?! b" }],
  "a missing module": ["**/index-*.js", { status: 404, body: "" }],
  "a login page in place of the WebAssembly": ["**/*.wasm", { body: "<html>Please log in</html>" }],
};

for (const [fault, [files, response]] of Object.entries(FAULTS)) {
  splashTest(`${fault} gets a message`, async ({ page, address }) => {
    await page.route(files, (route) => route.fulfill(response));
    await page.goto(address);
    await page.locator('#splash[data-state="failed"]').waitFor();
    await shows(page, en.failed);
  });
}

splashTest(
  "on a slow line it says that it is loading, and then makes way",
  async ({ page, address }) => {
    const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
    await page.goto(address, { waitUntil: "commit" });
    await shows(page, en.loading);
    await (await held).continue();
    await page.locator("main").waitFor();
    assert.equal(await page.locator("#splash").count(), 0);
  },
  { expected: undefined },
);

splashTest(
  "without JavaScript it asks for it in every language",
  async ({ page, address }) => {
    await page.goto(address);
    await shows(page, ...[en, ko, ja, pt].map(({ noScript }) => noScript));
  },
  { javaScriptEnabled: false },
);

splashTest(
  "opened from the disk, it says what to do",
  async ({ page }) => {
    await page.goto(INDEX.href);
    await shows(page, pt.file);
  },
  { locale: "pt-BR", origins: "file:" },
);
