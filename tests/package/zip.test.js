// The site's zip, unpacked deep inside a server that knows next to nothing.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { unzipSync } from "fflate";
import { root } from "../../scripts/shell.ts";
import { pageTest } from "../browser/page.js";
import { LOCAL, worksAt } from "./playground.js";

const FOLDER = "/~teacher/text%20mining/";

/** It has never heard of WebAssembly, and sends no lengths. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

pageTest(
  "the zip works under a sub-path of a plain static server",
  async (user) => {
    const files = unzipSync(readFileSync(join(root, "wordglass-site.zip")));
    const server = createServer(({ url }, response) => {
      const path = url.startsWith(FOLDER) && (url.slice(FOLDER.length) || "index.html");
      if (!files[path]) return response.writeHead(404).end();
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(files[path]);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    try {
      await worksAt(user, `http://127.0.0.1:${server.address().port}${FOLDER}`);
    } finally {
      server.close().closeAllConnections();
    }
  },
  LOCAL,
);
