/** Lets the local server show the page at once, and assemble the dictionaries behind it. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin, PreviewServer, ViteDevServer } from "vite";
import { DICTIONARY_NAMES, dictionaryPath } from "../../www/dictionaries/files.ts";
import { root } from "../shell.ts";

/** A request for a dictionary that is not ready waits for it. */
export function serveDictionaries(): Plugin {
  const serve = ({ middlewares }: ViteDevServer | PreviewServer): void => {
    let queue: Promise<unknown> = Promise.resolve();
    for (const name of DICTIONARY_NAMES) {
      const built = queue.then(() => once(fork(join(root, "scripts", "dictionaries", "main.ts"), [name]), "exit"));
      queue = built;
      middlewares.use(`/${dictionaryPath(name)}`, (_, response) => {
        void built
          .then(() => readFile(join(root, "dist", dictionaryPath(name))))
          .then((bytes) => response.setHeader("Content-Length", bytes.length).end(bytes))
          .catch(() => response.writeHead(503).end());
      });
    }
  };
  return { name: "dictionaries", configureServer: serve, configurePreviewServer: serve };
}
