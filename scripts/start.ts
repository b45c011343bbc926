/** `npm start` builds the site and serves it; `npm run dev` serves the sources as they change. */

import { parseArgs } from "node:util";
import { createServer, preview } from "vite";
import { serveDictionaries } from "./dictionaries/serve.ts";
import { buildExamples } from "./examples.ts";
import { root } from "./shell.ts";
import { buildSite } from "./site.ts";
import { buildWasm } from "./wasm.ts";

const { values } = parseArgs({ options: { dev: { type: "boolean" }, port: { type: "string" } } });
const address = { host: "127.0.0.1", port: Number(values.port ?? process.env.PORT ?? 5173) };

if (values.dev) {
  await buildWasm({ quick: true });
  buildExamples();
  const server = await createServer({ root, server: address, plugins: [serveDictionaries()] });
  (await server.listen()).printUrls();
} else {
  await buildSite();
  const server = await preview({ root, preview: address, plugins: [serveDictionaries()] });
  console.log(`Wordglass is at ${server.resolvedUrls?.local[0]}`);
}
