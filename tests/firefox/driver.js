// Makes up for what Playwright cannot yet do in a stock Firefox, so that the same tests run in both browsers.

import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchFirefox } from "../../scripts/firefox.ts";

/** Tests that only Chromium's own protocol can drive, and what they need of it. */
const BEYOND_THE_DRIVER = [
  [/input method/, "composing text"],
  [/folder each text|a file that cannot be opened/, "choosing or dropping a folder"],
  [/crash of the tab/, "crashing a tab"],
  [/worker that dies|restarted worker/, "ending a worker"],
  [/only the sheets are printed/, "showing a page as it prints"],
  [/a new deployment/, "running code in a service worker"],
];

export function reasonToSkip(name) {
  const [, need] = BEYOND_THE_DRIVER.find(([pattern]) => pattern.test(name)) ?? [];
  return need && `the driver for Firefox has no way of ${need}`;
}

/** What only Firefox tells the console, in tests that provoke it. */
const NOISE = [
  [/the policy allows/, /settings blocked/],
  // Playwright's screenshot adds a style of its own.
  [/QR code/, /blocked an inline style/],
  // A stream's error is logged even though the page handles it.
  [/link that is cut/, /without reaching the stream end|“undefined”/],
  // It reloads a page that is still fetching.
  [/clears everything/, /NetworkError|aborted/],
];

export const isNoise = (name, text) => NOISE.some(([test, noise]) => test.test(name) && noise.test(text));

/** Playwright's own typing adds to a number field's value in place of replacing it. This edits as a user does. */
function typeThroughTheEditor() {
  const insert = (text) => void document.execCommand("insertText", false, text);
  Object.defineProperty(window, "__pw_bidiInsertText", { get: () => insert, set() {} });
}

/** Firefox saves a link's download but the driver does not say so, so this watches the folder. */
function announceDownloads(session, folder) {
  const seen = new Set();
  const timer = setInterval(() => {
    const names = readdirSync(folder);
    if (names.some((name) => name.endsWith(".part"))) return;
    for (const name of names) {
      const path = join(folder, name);
      if (seen.has(name) || !statSync(path, { throwIfNoEntry: false })?.size) continue;
      seen.add(name);
      for (const page of session.pages()) page.emit("download", { path: () => path, suggestedFilename: () => name });
    }
  }, 100);
  return () => clearInterval(timer);
}

/** The options of a context that Firefox takes only as preferences, when it starts. */
const preferencesFor = ({ colorScheme, reducedMotion, javaScriptEnabled, serviceWorkers }) => ({
  "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
  "ui.prefersReducedMotion": reducedMotion === "reduce" ? 1 : 0,
  "javascript.enabled": javaScriptEnabled !== false,
  "dom.serviceWorkers.enabled": serviceWorkers !== "block",
  "dom.events.testing.asyncClipboard": true,
  // The driver turns this off, and then a page from the disk can start, as it cannot for a reader.
  "security.fileuri.strict_origin_policy": true,
});

/** Looks like one browser, and starts a Firefox for each set of preferences that is asked for. */
export function firefox() {
  const downloadsPath = mkdtempSync(join(tmpdir(), "wordglass-downloads-"));
  const browsers = new Map();
  return {
    async newContext({ permissions: _, ...options }) {
      const preferences = preferencesFor(options);
      const key = JSON.stringify(preferences);
      if (!browsers.has(key)) browsers.set(key, await launchFirefox(preferences, downloadsPath));
      const session = await browsers.get(key).newContext(options);
      await session.addInitScript(typeThroughTheEditor);
      for (const name of readdirSync(downloadsPath)) rmSync(join(downloadsPath, name));
      return session.on("close", announceDownloads(session, downloadsPath));
    },
    async close() {
      for (const browser of browsers.values()) await browser.close();
      rmSync(downloadsPath, { recursive: true, force: true });
    },
  };
}
