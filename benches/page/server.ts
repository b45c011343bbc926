/** Serves the built site as GitHub Pages does, gzipped, down a line of a given speed. */

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.ts";

export interface Line {
  megabits: number;
  /** The round trip, in milliseconds. */
  latency: number;
}

export interface Site {
  address: string;
  /** The bytes sent so far. */
  sent: number;
  close(): Promise<unknown>;
}

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PACKET = 8192;

/** Lets the benchmark see the memory of every WebAssembly instance, in the page and in its worker. */
const WATCH_MEMORY = `globalThis.memories ??= (() => {
  const seen = [], { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", { get() {
    const all = get.call(this);
    if (!seen.includes(all.memory)) seen.push(all.memory);
    return all;
  } });
  return seen;
})();`;

const packed = new Map<string, Buffer>();

function gzipped(path: string): Buffer {
  const bytes = (): Buffer => readFileSync(join(root, "dist", path));
  const body = packed.get(path) ?? gzipSync(path.endsWith(".js") ? WATCH_MEMORY + bytes() : bytes());
  packed.set(path, body);
  return body;
}

export async function serve(line?: Line): Promise<Site> {
  // No request waits for its file to be packed.
  for (const file of readdirSync(join(root, "dist", "assets"))) gzipped(`/assets/${file}`);
  /** All answers share the line, which is busy until then. */
  let busyUntil = 0;
  const server = createServer(async ({ url = "/" }, response) => {
    const path = new URL(url, site.address).pathname.replace(/\/$/, "/index.html");
    if (path.endsWith(".bin")) return response.end(readFileSync(join(root, "dist", path)));
    const body = gzipped(path);
    await wait(line?.latency ?? 0);
    response.writeHead(200, {
      "Content-Encoding": "gzip",
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    for (let at = 0; at < body.length; at += PACKET) {
      const packet = body.subarray(at, at + PACKET);
      if (line) {
        // A timer that fires a little late must not slow the line.
        busyUntil = Math.max(busyUntil, performance.now() - 5) + (packet.length * 8) / (line.megabits * 1000);
        await wait(busyUntil - performance.now());
      }
      site.sent += packet.length;
      response.write(packet);
    }
    return response.end();
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const site: Site = { address, sent: 0, close: async () => server.close() };
  return site;
}
