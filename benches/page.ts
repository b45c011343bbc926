/** `npm run bench:page -- FILE…`: how long a reader waits for each view, on the built page. */

import { resolve } from "node:path";
import { preview } from "vite";
import { launchChromium } from "../scripts/chromium.ts";
import { buildDictionaries } from "../scripts/dictionaries/index.ts";
import { fail, root } from "../scripts/shell.ts";
import { buildSite } from "../scripts/site.ts";

const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? ".", file));
if (files.length === 0) fail("Name a corpus: npm run bench:page -- FILE");

await buildSite();
await buildDictionaries();
const server = await preview({ root, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
const browser = await launchChromium();

try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const idle = (): Promise<unknown> =>
    page.waitForFunction(() => document.querySelector("main")?.ariaBusy === "false", null, { timeout: 600_000 });
  const go = async (view: string): Promise<void> => {
    const link = `nav a[href="#/${view}"]`;
    if (!(await page.locator(link).isVisible())) await page.locator("nav summary").click();
    await page.locator(link).click();
    await page.locator(`${link}[aria-current]`).waitFor({ state: "attached" });
  };
  const tab = (name: string): Promise<void> => page.getByRole("radio", { name, exact: true }).click();
  const steps: Record<string, () => Promise<void>> = {
    open: () => page.getByLabel("Open file").setInputFiles(files),
    dictionary: () => page.locator(".provisional").first().waitFor({ state: "detached", timeout: 600_000 }),
    matrix: () => go("matrix"),
    similarity: () => go("similarity"),
    explanation: () => page.locator(".neighbours .value").first().click(),
    clusters: () => go("clusters"),
    "k = 20": () => page.getByLabel("k", { exact: true }).fill("20"),
    read: () => tab("Read"),
    quality: () => tab("Quality"),
    subwords: () => go("subwords"),
    "language model": () => go("language-model"),
    topics: () => go("topics"),
    "word vectors": () => go("word-vectors"),
  };

  await page.goto(server.resolvedUrls?.local[0] ?? fail("The page is not being served."));
  await page.getByRole("status").filter({ hasText: /\d/ }).waitFor();
  await idle();
  for (const [name, step] of Object.entries(steps)) {
    const start = performance.now();
    await step();
    await idle();
    console.log(`${name.padEnd(16)}${(performance.now() - start).toFixed(0).padStart(7)} ms`);
  }
} finally {
  await browser.close();
  await server.close();
}
