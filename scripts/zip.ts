/** The built site as one file, for a teacher to unpack on any web server. */

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { root } from "./shell.ts";

export function zipSite(): void {
  const site = join(root, "dist");
  const entries: Zippable = {};
  for (const path of readdirSync(site, { recursive: true, encoding: "utf8" }).sort()) {
    if (statSync(join(site, path)).isDirectory()) continue;
    // The dictionaries are gzipped already.
    entries[path.replaceAll(sep, "/")] = [readFileSync(join(site, path)), { level: path.endsWith(".bin") ? 0 : 6 }];
  }
  writeFileSync(join(root, "wordglass-site.zip"), zipSync(entries));
}
