import assert from "node:assert/strict";

/** Numbers, or arrays of them to any depth, agree within `tolerance`. */
export function close(actual, expected, tolerance = 1e-9, where = "value") {
  if (typeof expected === "number") {
    const near = typeof actual === "number" && Math.abs(actual - expected) <= tolerance;
    return assert.ok(near, `${where}: ${actual} is not ${expected}`);
  }
  assert.equal(actual.length, expected.length, `${where}: length`);
  for (const [index, item] of expected.entries()) close(actual[index], item, tolerance, `${where}[${index}]`);
}
