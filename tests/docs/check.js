// Compares a value with what the docs say that it is.

import assert from "node:assert/strict";
import { close } from "../close.js";

/** The first digits of a number, which the docs write as 0.428… */
export class Digits extends String {}

function compare(actual, expected) {
  if (expected instanceof Digits) return assert.equal(String(actual).slice(0, expected.length), String(expected));
  if (typeof expected === "number") return close(actual, expected);
  if (typeof expected !== "object") return assert.equal(actual, expected);
  assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort());
  for (const [key, part] of Object.entries(expected)) compare(actual[key], part);
}

let ran = 0;

export function check(actual, expected) {
  ran += 1;
  compare(actual, expected);
}

export const checksRan = (count) => assert.equal(ran, count, "A stated value was never reached.");
