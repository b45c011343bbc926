/** `npm run build`: the WebAssembly in pkg/, and the site in dist/ and in wordglass-site.zip. */

import { buildDictionaries } from "./dictionaries/index.ts";
import { buildSite } from "./site.ts";
import { zipSite } from "./zip.ts";

await buildSite();
await buildDictionaries();
zipSite();
