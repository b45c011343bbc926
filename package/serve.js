#!/usr/bin/env node
/** `npx wordglass`: serves the built site to this computer alone. */

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const HOST = "127.0.0.1";

/** A browser keeps saved work by address, so a port that is taken is never quietly swapped for another. */
const USUAL_PORT = "5173";

const HELP = `Usage: wordglass [--port N]

Serves the Wordglass playground to this computer. It needs no network.

  -p, --port N   The port: ${USUAL_PORT} if not given, or 0 for any free one
  -h, --help     Show this`;

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @returns {{ port: string, help?: boolean }} */
function readArguments() {
  try {
    return parseArgs({
      options: { port: { type: "string", short: "p", default: USUAL_PORT }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    fail(`${/** @type {Error} */ (error).message}\n\n${HELP}`);
  }
}

/** @param {string} port */
function serve(port) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`The port must be a number from 0 to 65535, not "${port}".`);
  const site = fileURLToPath(new URL("../dist", import.meta.url));
  // The browser asks each time whether a file has changed, so that it never mixes two versions.
  const server = createServer(sirv(site, { etag: true, maxAge: 0 }));
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    const reason = error.code === "EADDRINUSE" ? "is already in use" : `cannot be used (${error.code})`;
    fail(`Port ${port} ${reason}. Choose another with --port, or any free one with --port 0.`);
  });
  server.listen(Number(port), HOST, () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Wordglass is at http://${HOST}:${address.port}/\nPress Ctrl+C to stop it.`);
  });
}

const { port, help } = readArguments();
if (help) console.log(HELP);
else serve(port);
