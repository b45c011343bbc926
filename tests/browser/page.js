// The built site in a real browser, served from a sub-path as GitHub Pages serves it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { preview } from "vite";
import { launchChromium } from "../../scripts/chromium.ts";
import { firefox, isNoise, reasonToSkip } from "../firefox/driver.js";

const inFirefox = process.env.TEST_BROWSER === "firefox";

export const VIEWPORT = { width: 1440, height: 900 };

let browser;
let server;

before(async () => {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  server = await preview({
    root,
    configFile: false,
    base: "/class/wordglass/",
    preview: { host: "127.0.0.1", port: 0 },
  });
  browser = inFirefox ? firefox() : await launchChromium();
});

after(async () => {
  await browser?.close();
  await server?.close();
});

/** What a reader can do on the page. Each action waits until the page has finished computing. */
export function reader(page) {
  const idle = () => page.locator('main[aria-busy="false"]').waitFor({ timeout: 120_000 });
  const act =
    (action) =>
    async (...args) => {
      await action(...args);
      await idle();
    };
  const started = () =>
    page.locator(".documents [role=status]").filter({ hasText: /\d/ }).waitFor({ state: "attached" });
  const box = page.getByRole("textbox", { name: "Documents", exact: true });
  const field = (label) => page.getByLabel(label, { exact: true });
  return {
    page,
    idle,
    box,
    field,
    go: act(async (view) => {
      const link = `nav a[href="#/${view}"]`;
      if (!(await page.locator(link).isVisible())) await page.locator("nav summary").click();
      await page.locator(link).click();
      await page.locator(`${link}[aria-current]`).waitFor({ state: "attached" });
    }),
    reload: act(() => page.reload().then(started)),
    visit: act((address) => page.goto(address).then(started)),
    /** What a click on a button saves. */
    async download(name) {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name }).first().click(),
      ]);
      return readFileSync(await file.path());
    },
    type: act((lines) => box.fill([lines].flat().join("\n"))),
    fill: act((label, text) => field(label).fill(text)),
    choose: act((label, option) => field(label).selectOption({ label: option })),
    click: act((name, role = "button") => page.getByRole(role, { name, exact: true }).first().click()),
    open: act((name, content) =>
      field("Open file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
    ),
    status: () => page.getByRole("status").innerText(),
    text: (selector = "main") => page.locator(selector).first().innerText(),
    texts: (selector) => page.locator(selector).allInnerTexts(),

    /** The numbers of a chart, from the table that it offers. */
    async table(name = /./) {
      const figure = page.locator("figure", { has: page.getByRole("img", { name }) }).first();
      if ((await figure.locator("table").count()) === 0) await figure.getByText("Show as a table").click();
      await figure.locator("table").waitFor();
      const [head, ...rows] = await figure
        .locator("tr")
        .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
      const number = (text) => (text === "undefined" ? null : Number(text.replace("−", "-")));
      return {
        head: head.slice(1),
        names: rows.map(([name]) => name),
        rows: rows.map((row) => row.slice(1).map(number)),
      };
    },

    /** Moves the pointer over a chart until its tooltip matches, and leaves it there. */
    async pointAt(name, tooltip) {
      const canvas = page.getByRole("img", { name });
      await canvas.scrollIntoViewIfNeeded();
      const place = await canvas.evaluate(
        async (canvas, [source]) => {
          const { left, top, width, height } = canvas.getBoundingClientRect();
          for (let y = 6; y < height; y += 10) {
            for (let x = 6; x < width; x += 10) {
              canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: left + x, clientY: top + y }));
              await Promise.resolve();
              await Promise.resolve();
              const tip = canvas.parentElement.querySelector("[role=tooltip]");
              if (tip && new RegExp(source).test(tip.textContent)) return [left + x + 1, top + y + 1];
            }
          }
        },
        [tooltip.source],
      );
      assert.ok(place, `nothing on the chart matches ${tooltip}`);
      await page.mouse.move(...place);
      await idle();
      return place;
    },

    async clickAt(name, tooltip) {
      await page.mouse.click(...(await this.pointAt(name, tooltip)));
      await idle();
    },
  };
}

/** A test on a fresh page. It also fails on any error in the console, or any request to another origin.
 * `prepare` gets the browser first, and `expected` matches any errors that are the point of the test.
 * With `blank` the test opens the page itself. */
export function pageTest(name, body, { prepare, expected, origins, blank, ...context } = {}) {
  test(name, { skip: inFirefox && reasonToSkip(name) }, async () => {
    const address = server.resolvedUrls.local[0];
    const session = await browser.newContext({
      viewport: VIEWPORT,
      serviceWorkers: "block",
      ...context,
    });
    const faults = [];
    const complain = (text) => expected?.test(text) || (inFirefox && isNoise(name, text)) || faults.push(text);
    session.on("weberror", (error) => complain(error.error().message));
    session.on("console", (message) => message.type() === "error" && complain(message.text()));
    /** Another tab of the same browser. */
    const tab = async (to = address) => {
      const page = await session.newPage();
      page.setDefaultTimeout(20_000);
      const user = { ...reader(page), address, tab };
      if (!blank) await user.visit(to);
      return user;
    };
    session.on(
      "request",
      (request) =>
        /^(blob|data):/.test(request.url()) ||
        request.url().startsWith(origins ?? address) ||
        faults.push(request.url()),
    );
    try {
      await prepare?.(session);
      await body(await tab());
      assert.deepEqual(faults, []);
    } finally {
      await session.close();
    }
  });
}
