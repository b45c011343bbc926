// The site without a network, a new deployment, and the content security policy.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { preview } from "vite";
import { pageTest } from "./page.js";

/** A copy of the site on a server of its own, which a test can change and stop. */
function siteTest(name, body) {
  pageTest(
    name,
    async (first) => {
      const folder = mkdtempSync(join(tmpdir(), "wordglass-site-"));
      cpSync(fileURLToPath(new URL("../../dist", import.meta.url)), folder, { recursive: true });
      const server = await preview({
        configFile: false,
        appType: "mpa",
        build: { outDir: folder },
        preview: { host: "127.0.0.1", port: 0 },
      });
      try {
        const user = await first.tab(server.resolvedUrls.local[0]);
        await user.page.waitForFunction(() => navigator.serviceWorker.controller);
        await body(user, { folder, server });
      } finally {
        await server.close();
        rmSync(folder, { recursive: true });
      }
    },
    { serviceWorkers: "allow", origins: "http://127.0.0.1:", expected: /ERR_CONNECTION_REFUSED|fetching the script/ },
  );
}

siteTest("after one visit it works with the server gone", async (user, { server }) => {
  await server.close();
  await user.reload();
  await user.choose("Examples", "State of the Union, labelled");
  assert.match(await user.status(), /^2\d\d documents/);
  await user.click("Lessons");
  await user.page.getByText("TF-IDF by hand").waitFor();
});

siteTest("Prepare for offline brings the dictionaries too", async (user, { server }) => {
  await user.click("My work");
  await user.click("Prepare for offline");
  await user.page.getByText("Everything is ready").waitFor({ timeout: 60_000 });
  await server.close();
  await user.reload();
  await user.type("パンを食べた。");
  await user.page.getByText("食べる").waitFor();
});

siteTest("a new deployment waits until the old tabs have closed", async (user, { folder }) => {
  // The new version has other files, as a new build would, and the old ones are gone.
  const old = readdirSync(join(folder, "assets")).find((file) => file.startsWith("starter-worker-"));
  renameSync(join(folder, "assets", old), join(folder, "assets", "worker-new.js"));
  const entry = /assets\/(index-.*?\.js)/.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];
  const rewrite = (path, change) => writeFileSync(join(folder, path), change(readFileSync(join(folder, path), "utf8")));
  rewrite("index.html", (html) => html.replace("<body", '<body data-new="yes"'));
  rewrite(`assets/${entry}`, (code) => code.replace(old, "worker-new.js"));
  const revision = createHash("md5").update("new").digest("hex");
  rewrite("sw.js", (code) =>
    code.replace(old, "worker-new.js").replace(/revision:(null|"\w+")/g, `revision:"${revision}"`),
  );

  const [address, isNew] = [user.page.url(), ({ page }) => page.evaluate(() => "new" in document.body.dataset)];
  await user.type("in the middle of a class");
  await user.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.getRegistration()).update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await user.reload();
  assert.deepEqual([await isNew(user), await user.status()], [false, "1 document, 2 terms"]);

  const [serviceWorker] = user.page.context().serviceWorkers().slice(-1);
  await user.page.close();
  await serviceWorker.evaluate(async () => {
    while (registration.waiting || registration.active.state !== "activated")
      await new Promise((resolve) => setTimeout(resolve, 50));
  });
  const later = await user.tab(address);
  assert.deepEqual([await isNew(later), await later.status()], [true, "1 document, 2 terms"]);
});

pageTest(
  "the policy allows no other origin and no inline script",
  async ({ page, address }) => {
    const elsewhere = address.replace("127.0.0.1", "localhost");
    const blocked = await page.evaluate(async (elsewhere) => {
      const violation = () =>
        new Promise((resolve) =>
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective), { once: true }),
        );
      const connect = violation();
      await fetch(elsewhere).catch(() => {});
      const directives = [await connect];
      const script = violation();
      document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
      return [...directives, await script, window.ran];
    }, elsewhere);
    assert.deepEqual(blocked, ["connect-src", "script-src-elem", undefined]);
  },
  { expected: /Content Security Policy/ },
);
