/** `npm run build`: the package in pkg/ and the site in dist/. */

import { buildSite } from "./site.ts";

await buildSite();
