/** Puts the splash into index.html. It shows before, or in place of, the page's modules. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import type { Language } from "wordglass";
import { splash as en } from "../www/locales/en/splash.ts";
import { splash as ja } from "../www/locales/ja/splash.ts";
import { splash as ko } from "../www/locales/ko/splash.ts";
import { splash as pt } from "../www/locales/pt/splash.ts";

const MESSAGES: Record<Language, typeof en> = { en, ko, ja, pt };

/** These are copied as they are: the bundler's output is for new browsers, and never loads from a disk. */
const FILES = ["splash.css", "splash.js"];

/** Without a script nothing can tell the reader's language, so that one message shows in them all. */
function paragraphs(): string {
  const inLanguage = ([language, { noScript, ...states }]: [string, typeof en]): string[] => [
    `<noscript><p lang="${language}">${noScript}</p></noscript>`,
    ...Object.entries(states).map(([state, text]) => `<p lang="${language}" data-when="${state}" hidden>${text}</p>`),
  ];
  return Object.entries(MESSAGES).flatMap(inLanguage).join("");
}

export const splash: Plugin = {
  name: "splash",
  renderStart(): void {
    for (const name of FILES) {
      const source = readFileSync(join(this.environment.config.root, "www", "splash", name));
      this.emitFile({ type: "asset", name, source });
    }
  },
  transformIndexHtml: (html, { bundle = {} }) =>
    Object.values(bundle).reduce(
      (page, file) => page.replace(`./www/splash/${file.name}"`, `./${file.fileName}"`),
      html.replace("<!-- messages -->", paragraphs()),
    ),
};
