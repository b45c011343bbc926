/** `npm run bench:page -- CORPUS [--only first-view,keystrokes,edits,steering,clustering]` */

import { parseArgs } from "node:util";
import { setUp } from "../setup.ts";
import { serve } from "./server.ts";

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
const bench = await setUp(positionals[0]);
// This imports the WebAssembly, which exists only now.
const { budgets } = await import("./budgets.ts");
const site = await serve();

try {
  for (const [name, measure] of Object.entries(budgets)) {
    if (values.only?.split(",").includes(name) ?? true) await measure(bench, site.address);
  }
} finally {
  await Promise.all([bench.browser.close(), site.close()]);
}
