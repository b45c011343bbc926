// What the docs point at exists.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.ts";
import { PAGES, textOf } from "./pages.js";

const found = (page, pattern) => [...textOf(page).matchAll(pattern)].map(([, match]) => match);

/** As GitHub names them. */
const anchors = (page) =>
  found(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link leads to a file, and to a heading in it", () => {
  for (const page of PAGES) {
    for (const link of found(page, /\]\((?!https?:)(.*?)\)/g)) {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(root, target)) && (!anchor || anchors(target).includes(anchor)), `${page}: ${link}`);
    }
  }
});

test("every npm script that is named exists", () => {
  const { scripts } = JSON.parse(textOf("package.json"));
  for (const page of PAGES) {
    for (const name of found(page, /npm run ([\w:-]+)/g)) assert.ok(name in scripts, `${page}: ${name}`);
  }
});
