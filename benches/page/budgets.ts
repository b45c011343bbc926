/** What a reader feels: the first view, typing, steering a chart, and a large corpus. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { defaultSettings } from "../../pkg/wordglass.js";
import { SCIKIT_LEARN, sample } from "../cases/case.ts";
import { asFile, type Bench, milliseconds } from "../setup.ts";
import { python } from "../sides.ts";
import { drop, go, newTab, settingsOf, settled, visit } from "./scene.ts";
import { serve } from "./server.ts";

const CORE_VIEWS = ["tokens", "matrix", "similarity", "clusters"];

const report = (what: string, ...figures: string[]): void => console.log(what.padEnd(44) + figures.join("; "));
const megabytes = (bytes: number): string => `${Number((bytes / 1e6).toPrecision(3))} MB`;
const longestTask = async (page: Page): Promise<string> =>
  `longest task ${milliseconds(await page.evaluate(() => window.probe.longestTask())).replace(/^0 ms/, "under 50 ms")}`;

/** WebAssembly's memory never shrinks, so this is the peak. */
async function memory(page: Page): Promise<number> {
  const bytes = (): number => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
  const each = await Promise.all([page.evaluate(bytes), ...page.workers().map((worker) => worker.evaluate(bytes))]);
  return each.reduce((a, b) => a + b);
}

async function firstView({ browser }: Bench): Promise<void> {
  const lines = [
    { megabits: 10, latency: 40, slowed: 1, language: "en", view: "tokens" },
    { megabits: 10, latency: 40, slowed: 1, language: "ja", view: "clusters" },
    { megabits: 2, latency: 100, slowed: 4, language: "en", view: "tokens" },
    { megabits: 2, latency: 100, slowed: 4, language: "ja", view: "clusters" },
  ];
  for (const { slowed, language, view, ...line } of lines) {
    const [site, page] = [await serve(line), await newTab(browser, language)];
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowed });
    await page.goto(`${site.address}#/${view}`, { waitUntil: "commit" });
    const seconds = await settled(page, 1000);
    report(
      `first view, ${view} in ${language}, ${line.megabits} Mbit/s, ÷${slowed}`,
      milliseconds(seconds),
      megabytes(site.sent),
      await longestTask(page),
    );
    await Promise.all([page.close(), site.close()]);
  }
}

/** A hundred documents of a sentence's length, in the text box. */
async function typedIn({ browser, documents }: Bench, site: string): Promise<Page> {
  const page = await newTab(browser);
  const lines = sample(documents, 100).map((text) => text.replace(/\s+/g, " ").slice(0, 120));
  await visit(page, `${site}#/edit-distance`, defaultSettings(), lines.join("\n"));
  await page.getByRole("textbox", { name: "Documents", exact: true }).focus();
  return page;
}

async function keystrokes(bench: Bench, site: string): Promise<void> {
  const page = await typedIn(bench, site);
  for (const view of CORE_VIEWS) {
    await go(page, view);
    const times: number[] = [];
    for (const key of "the quick brown fox ") {
      await page.keyboard.type(key);
      times.push(await settled(page, 80));
    }
    times.sort((a, b) => a - b);
    report(
      `keystroke, ${view}`,
      `median ${milliseconds(times[10] ?? 0)}`,
      `worst ${milliseconds(times[19] ?? 0)}`,
      await longestTask(page),
    );
  }
  await page.close();
}

async function edits(bench: Bench, site: string): Promise<void> {
  const page = await typedIn(bench, site);
  const tools = await page.context().newCDPSession(page);
  await go(page, "clusters");
  for (let edit = 1; edit <= 1000; edit++) {
    await page.keyboard.press(edit % 10 < 5 ? String.fromCharCode(97 + (edit % 23)) : "Delete");
    await settled(page, 0);
    if (edit !== 100 && edit !== 1000) continue;
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tools.send("Runtime.getHeapUsage");
    report(`after ${edit} edits`, `WebAssembly ${megabytes(await memory(page))}`, `JavaScript ${megabytes(usedSize)}`);
  }
  await page.close();
}

async function steering({ browser, documents, folder }: Bench, site: string): Promise<void> {
  const page = await newTab(browser);
  await visit(page, `${site}#/tokens`, defaultSettings(), "blue sky");
  report(
    "open the file",
    milliseconds(await drop(page, asFile(folder, sample(documents, 20_000)))),
    await longestTask(page),
  );
  for (const view of CORE_VIEWS.slice(1)) {
    const figures = [milliseconds(await go(page, view))];
    for (const motion of ["zoom", "pan", "hover"] as const) {
      // Zoomed out, a chart has nowhere to pan to.
      if (motion === "pan") for (const key of "++") await page.locator("main canvas").first().press(key);
      figures.push(
        `${motion} ${(await page.evaluate((motion) => window.probe.frameRate(motion), motion)).toFixed(0)}/s`,
      );
    }
    report(view, ...figures, await longestTask(page));
  }
  for (const view of ["subwords", "language-model", "topics", "word-vectors"]) {
    report(view, milliseconds(await go(page, view)), megabytes(await memory(page)), await longestTask(page));
  }
  await page.close();
}

/** From dropping a file to seeing 20 clusters, beside a script that reads, weighs, maps and clusters. Both make ten starts. */
async function clustering({ browser, documents, folder }: Bench, site: string): Promise<void> {
  const peer = python(folder);
  const settings = settingsOf({
    options: { ...SCIKIT_LEARN, stopWords: "scikit-learn" },
    clusters: { k: 20 },
  });
  for (const share of [0.1, 1]) {
    const some = sample(documents, Math.round(share * Math.min(20_000, documents.length)));
    const file = asFile(folder, some);
    writeFileSync(join(folder, "job.json"), JSON.stringify({ documents: [], options: { file } }));
    const [theirs, page] = [await peer.measure("whole-script"), await newTab(browser)];
    await visit(page, `${site}#/clusters`, settings, "blue sky\nbright sun");
    const seeing = page.evaluate(() => window.probe.shows(".cluster-key li:nth-child(20)"));
    const [all, seconds] = [await drop(page, file), await seeing];
    const ratio = `scikit-learn ${milliseconds(theirs.seconds)}, ${(theirs.seconds / seconds).toFixed(1)}x`;
    report(
      `${some.length} documents to 20 clusters`,
      milliseconds(seconds),
      ratio,
      `with the elbow ${milliseconds(all)}`,
      megabytes(await memory(page)),
      await longestTask(page),
    );
    await page.close();
  }
  await peer.close();
}

export const budgets = { "first-view": firstView, keystrokes, edits, steering, clustering };
