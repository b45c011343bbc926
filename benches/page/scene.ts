/** The built page, opened by a link with the settings of a scene. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { transformWithOxc } from "vite";
import { defaultSettings, resolveOptions, type Settings, type Workspace } from "../../pkg/wordglass.js";
import { SCIKIT_LEARN, type Scene } from "../cases/case.ts";
import type {} from "./probe.ts";

const probeFile = fileURLToPath(new URL("probe.ts", import.meta.url));
const { code } = await transformWithOxc(readFileSync(probeFile, "utf8"), probeFile);
const probe = `{${code.replace(/export \{\s*\};/, "")}}`;

/** A tab that has never seen the site. */
export async function newTab(browser: Browser, locale = "en"): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block", locale });
  await page.addInitScript(probe);
  return page;
}

export const settled = (page: Page, quiet = 150): Promise<number> =>
  page.evaluate((quiet) => window.probe.settled(quiet), quiet);

export async function visit(page: Page, address: string, settings: Settings, text: string, views = {}): Promise<void> {
  const workspace: Workspace = {
    wordglass: 1,
    text,
    annotations: [],
    files: [],
    settings,
    example: null,
    morphemes: null,
    views,
  };
  await page.goto(`${address}?s=${gzipSync(`${JSON.stringify(workspace)}\n`).toString("base64url")}`);
  await settled(page);
}

export async function go(page: Page, view: string): Promise<number> {
  await page.evaluate((view) => void location.assign(`#/${view}`), view);
  return settled(page);
}

export async function drop(page: Page, file: string): Promise<number> {
  await page.getByLabel("Open file").setInputFiles(file);
  return settled(page);
}

/** The scene's own options, in place of every rule of the page. */
export function settingsOf({ options = SCIKIT_LEARN, clusters }: Omit<Scene, "view">): Settings {
  const usual = defaultSettings();
  const rules = { languageTokenizer: false, languageTags: false, languageStopList: false };
  return { ...usual, ...rules, options: resolveOptions(options), clusters: { ...usual.clusters, ...clusters } };
}

/** The matrix is timed from dropping the file. Any other view is timed from going to it from there. */
export async function timeScene(browser: Browser, site: string, scene: Scene, file: string): Promise<number> {
  const page = await newTab(browser);
  await visit(page, `${site}#/matrix`, settingsOf(scene), "blue sky\nbright sun", scene.state);
  const opening = await drop(page, file);
  const seconds = scene.view === "matrix" ? opening : await go(page, scene.view);
  const problems = await page.locator("main [role=alert]").allInnerTexts();
  await page.close();
  if (problems.length > 0) throw new Error(`The page says: ${problems.join(" ")}`);
  return seconds;
}
