/** `npm run build`: the package in pkg/ and the site in dist/. */

import { buildDictionaries } from "./dictionaries/index.ts";
import { buildSite } from "./site.ts";

await buildSite();
await buildDictionaries();
