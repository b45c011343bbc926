// The page starts on a small module, and fetches the whole one when the work needs it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pageTest } from "./page.js";

/** The files of the site that a tab has asked for. */
function watching() {
  const files = new Set();
  const prepare = (session) => session.on("request", (request) => files.add(request.url().split("/wordglass/")[1]));
  const modules = () => [...files].filter((file) => file?.endsWith(".wasm")).length;
  return { files, prepare, modules };
}

for (const locale of ["en", "ko", "ja", "pt"]) {
  const { files, prepare, modules } = watching();
  pageTest(
    `the core views need one module and under 1 MB in all, in ${locale}`,
    async (user) => {
      for (const view of ["matrix", "similarity", "clusters", "edit-distance"]) await user.go(view);
      const gzipped = (file) => gzipSync(readFileSync(new URL(`../../dist/${file || "index.html"}`, import.meta.url)));
      const bytes = [...files].reduce((sum, file) => sum + gzipped(file).length, 0);
      assert.equal(modules(), 1);
      assert.ok(bytes < 1_000_000, `${bytes} bytes`);
    },
    { prepare, locale },
  );
}

const both = watching();
pageTest(
  "both modules give the same numbers",
  async (user) => {
    await user.type(["cats chase mice", "mice fear cats", "rain fills rivers", "rivers need rain", "cats hate rain"]);
    await user.go("clusters");
    const small = await user.table(/^Map/);
    assert.equal(both.modules(), 1);
    await user.go("subwords");
    await user.go("clusters");
    assert.equal(both.modules(), 2);
    const places = ({ rows }) => rows.map((row) => row.slice(-2).map(Math.abs));
    assert.deepEqual(places(await user.table(/^Map/)), places(small));
  },
  { prepare: both.prepare },
);

pageTest(
  "without the whole module the page says so, keeps the text, and tries again",
  async (user) => {
    await user.type(["red fox", "blue fox"]);
    await user.page.route("**/*.wasm", (route) => route.abort());
    await user.go("subwords");
    assert.match(await user.text(), /could not be fetched/);
    await user.go("matrix");
    assert.equal(await user.status(), "2 documents, 3 terms");
    await user.page.unroute("**/*.wasm");
    await user.go("subwords");
    assert.doesNotMatch(await user.text(), /could not be fetched/);
  },
  { expected: /Failed to load/ },
);

pageTest(
  "a kept dictionary outlasts a failure to fetch the whole module",
  async (user) => {
    const kept = () =>
      user.page.evaluate(async () => (await (await caches.open("wordglass-dictionaries")).keys()).length);
    await user.type(["공을 잡았다."]);
    while ((await kept()) === 0) await user.idle();
    await user.type(["red fox", "blue fox"]);
    await user.reload();
    await user.page.route("**/*.wasm", (route) => route.abort());
    await user.type(["산에 올라요."]);
    await user.page
      .getByText(/could not (be )?fetch/i)
      .first()
      .waitFor();
    assert.equal(await kept(), 1);
  },
  { expected: /Failed to load/ },
);
