/** A real Chromium, for the browser tests and the benchmark. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { attempt, fail, which } from "./shell.ts";

function installed(): string | undefined {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
  const places = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    join(process.env.PROGRAMFILES ?? "", "Google", "Chrome", "Application", "chrome.exe"),
    chromium.executablePath(),
  ];
  return process.env.CHROMIUM ?? names.map(which).find(Boolean) ?? places.find(existsSync);
}

/** The path of a Chromium, installing one if the machine has none. */
export function findChromium(): string {
  if (!installed()) {
    const debian = process.getuid?.() === 0 && which("apt-get") && attempt("apt-get", ["update", "-qq"]);
    if (debian) attempt("apt-get", ["install", "-y", "-qq", "chromium", "fonts-noto-cjk"]);
    else attempt("playwright-core", ["install", "chromium"]);
  }
  return installed() ?? fail("This needs Chromium: install it, or set CHROMIUM to its path.");
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
}
