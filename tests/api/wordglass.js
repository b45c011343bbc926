import { readFileSync } from "node:fs";
import init from "../../pkg/wordglass.js";
import { dictionaryPath } from "../../www/dictionaries/files.ts";

export * from "../../pkg/wordglass.js";
export { close } from "../close.js";

export const wasm = await init({
  module_or_path: readFileSync(new URL("../../pkg/wordglass_bg.wasm", import.meta.url)),
});

export function fixture(name) {
  return JSON.parse(readFileSync(new URL(`../oracle/fixtures/${name}.json`, import.meta.url), "utf8"));
}

export const texts = (items) => items.map(({ text }) => text);
export const codes = (notices) => notices.map(({ code }) => code);

export const dictionary = (name) => readFileSync(new URL(`../../dist/${dictionaryPath(name)}`, import.meta.url));
