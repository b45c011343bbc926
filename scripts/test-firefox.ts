/** `npm run test:firefox`: the browser tests in Firefox, and its numbers beside Chromium's. */

import { buildDictionaries } from "./dictionaries/index.ts";
import { runTests } from "./shell.ts";
import { buildSite } from "./site.ts";

await buildSite();
await buildDictionaries();
runTests(["browser", "firefox"], { TEST_BROWSER: "firefox" });
