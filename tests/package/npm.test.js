// The npm package, installed in another project from a tarball and from git.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer, preview } from "vite";
import { root } from "../../scripts/shell.ts";
import { pageTest } from "../browser/page.js";
import { close } from "../close.js";
import { SKY_AND_SUN } from "../course.js";
import { attempt, newFolder, repository, run } from "./outside.js";
import { LOCAL, worksAt } from "./playground.js";

const COSINE = SKY_AND_SUN.cosines[1];

const PROGRAM = `
import init, { cosine, tfidf } from "wordglass";
await init();
const weights = tfidf(${JSON.stringify(SKY_AND_SUN.documents)}, { stopWords: "scikit-learn" });
const similarity = cosine(weights).row(0)[2];
`;

const PROJECT = {
  "package.json": '{ "type": "module" }',
  "node.js": `${PROGRAM} console.log(similarity);`,
  "page.js": `${PROGRAM} document.body.innerHTML = "<output>" + similarity + "</output>";`,
  "index.html": '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./page.js"></script>',
  "typed.ts": `${PROGRAM}
    import type { Matrix } from "wordglass";
    export const results: [Matrix, string[], number] = [weights, weights.terms(), similarity];
    // @ts-expect-error
    tfidf([], { idf: "smoth" });`,
};

const SOURCES = {
  "a tarball": () => {
    const folder = newFolder("downloads");
    return join(folder, run(root, "npm", "pack", "--silent", "--pack-destination", folder));
  },
  git: () => `git+${repository()}`,
};

/** Starts the package's program on a free port, for as long as `body` runs. */
async function serving(project, body) {
  const program = join(project, "node_modules", "wordglass", "package", "serve.js");
  const server = spawn(process.execPath, [program, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    const [said] = await Promise.race([once(server.stdout, "data"), ended]);
    await body(new URL(/http:\/\/127\.0\.0\.1:\d+\//.exec(said)[0]));
  } finally {
    server.kill();
    await ended;
  }
}

for (const [name, source] of Object.entries(SOURCES)) {
  const project = newFolder(`project from ${name}`);
  const wordglass = (...args) => attempt(project, "npx", "--offline", "--no", "--", "wordglass", ...args);

  test(`from ${name}: it installs, with the whole WebAssembly and no sources`, () => {
    for (const [file, text] of Object.entries(PROJECT)) writeFileSync(join(project, file), text);
    run(project, "npm", "install", "--no-audit", "--no-fund", source());
    const inside = (folder) => readdirSync(join(project, "node_modules", "wordglass", folder)).sort();
    assert.deepEqual(inside("."), "CHANGELOG.md LICENSE README.md dist docs package package.json pkg".split(" "));
    assert.deepEqual(inside("pkg"), ["wordglass.d.ts", "wordglass.js", "wordglass_bg.wasm"]);
  });

  pageTest(
    `from ${name}: it serves the playground, dictionaries and all`,
    (user) => serving(project, ({ href }) => worksAt(user, href)),
    LOCAL,
  );

  test(`from ${name}: npx wordglass explains itself, a taken port and a bad option`, () =>
    serving(project, async ({ port, href }) => {
      assert.match(wordglass("--help").stdout, /^Usage: wordglass.*--port N/s);
      for (const [args, message] of [
        [["--port", port], /^Port \d+ is already in use\. Choose another/m],
        [["--port", "eighty"], /must be a number/],
        [["--prot"], /--prot.*Usage/s],
      ]) {
        const { status, stderr } = wordglass(...args);
        assert.equal(status, 1);
        assert.match(stderr, message);
      }
      for (const path of ["missing.js", "..%2fpackage.json"]) assert.equal((await fetch(href + path)).status, 404);
    }));

  test(`from ${name}: it computes in Node`, () => close(Number(run(project, "node", "node.js")), COSINE, 1e-8));

  test(`from ${name}: its types pass a strict check, and refuse a wrong option`, () => {
    const tsc = join(root, "node_modules", ".bin", "tsc");
    const strict = "--noEmit --strict --skipLibCheck false --target es2022 --lib es2022 typed.ts".split(" ");
    for (const module of ["nodenext", "preserve"]) run(project, tsc, "--module", module, ...strict);
  });

  const address = { host: "127.0.0.1", port: 0 };
  const settings = { root: project, logLevel: "warn", server: address, preview: address };
  const VITE = {
    "development server": async () => (await createServer({ ...settings })).listen(),
    build: () => build({ ...settings }).then(() => preview({ ...settings })),
  };
  for (const [mode, start] of Object.entries(VITE)) {
    pageTest(
      `from ${name}: it computes in Vite's ${mode}, with no configuration`,
      async ({ page }) => {
        const server = await start();
        try {
          await page.goto(server.resolvedUrls.local[0]);
          close(Number(await page.locator("output").innerText()), COSINE, 1e-8);
        } finally {
          await page.close();
          await server.close();
        }
      },
      LOCAL,
    );
  }
}
