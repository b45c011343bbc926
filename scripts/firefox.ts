/** A stock Firefox, for the browser tests. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Browser, firefox } from "playwright-core";
import { fail, which } from "./shell.ts";

function findFirefox(): string {
  const names = ["firefox-esr", "firefox"];
  const places = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(process.env.PROGRAMFILES ?? "", "Mozilla Firefox", "firefox.exe"),
  ];
  const found = process.env.FIREFOX ?? names.map(which).find(Boolean) ?? places.find(existsSync);
  return found ?? fail("This needs Firefox: install it, or set FIREFOX to its path.");
}

/**
 * This channel speaks WebDriver BiDi, and so needs no patched browser. package.json holds Playwright
 * at 1.64, as later ones send a command that Firefox 153 ESR does not know.
 */
export function launchFirefox(preferences: Record<string, number | boolean>, downloadsPath: string): Promise<Browser> {
  // Scroll bars take no room, as in the Chromium that Playwright starts.
  const firefoxUserPrefs = { "ui.useOverlayScrollbars": 1, ...preferences };
  return firefox.launch({ channel: "moz-firefox", executablePath: findFirefox(), firefoxUserPrefs, downloadsPath });
}
