import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init from "../../pkg/wordglass.js";

export * from "../../pkg/wordglass.js";

export const wasm = await init({
  module_or_path: readFileSync(new URL("../../pkg/wordglass_bg.wasm", import.meta.url)),
});

export function fixture(name) {
  return JSON.parse(readFileSync(new URL(`../oracle/fixtures/${name}.json`, import.meta.url), "utf8"));
}

/** Numbers, or arrays of them to any depth, agree within `tolerance`. */
export function close(actual, expected, tolerance = 1e-9, where = "value") {
  if (typeof expected === "number") {
    return assert.ok(Math.abs(actual - expected) <= tolerance, `${where}: ${actual} is not ${expected}`);
  }
  assert.equal(actual.length, expected.length, `${where}: length`);
  for (const [index, item] of expected.entries()) close(actual[index], item, tolerance, `${where}[${index}]`);
}

export const texts = (items) => items.map(({ text }) => text);
export const codes = (notices) => notices.map(({ code }) => code);
