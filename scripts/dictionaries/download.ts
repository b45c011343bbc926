/** Pinned packages from the registries, as the files in them. */
import { createHash } from "node:crypto";
import { unzipSync } from "fflate";
import { Parser, type ReadEntry } from "tar";
import { output } from "../shell.ts";

export type Files = Map<string, Buffer>;

async function download(address: string, sha256: string): Promise<Buffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  const bytes = Buffer.from(await response.arrayBuffer());
  if (createHash("sha256").update(bytes).digest("hex") !== sha256) throw new Error(`${address} has changed.`);
  return bytes;
}

export function untar(archive: Buffer): Promise<Files> {
  const files: Files = new Map();
  const onReadEntry = (entry: ReadEntry): void => {
    const chunks: Buffer[] = [];
    entry.on("data", (chunk) => chunks.push(chunk)).on("end", () => files.set(entry.path, Buffer.concat(chunks)));
  };
  return new Promise((resolve, reject) => {
    const parser = new Parser({ onReadEntry });
    parser.on("end", () => resolve(files)).on("error", reject);
    parser.end(archive);
  });
}

/** It is not installed, so that the page need not wait for it and none of its scripts run. */
export async function npmPackage(name: string, version: string, sha256: string): Promise<Files> {
  return untar(await download(output("npm", ["view", `${name}@${version}`, "dist.tarball"]), sha256));
}

export async function wheel(address: string, sha256: string): Promise<Files> {
  const files = Object.entries(unzipSync(await download(address, sha256)));
  return new Map(files.map(([path, bytes]) => [path, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)]));
}

export function named(files: Files, name: string): Buffer {
  const found = [...files].find(([path]) => path.endsWith(`/${name}`));
  if (!found) throw new Error(`The package has no ${name}.`);
  return found[1];
}

/** A dictionary's parts, and the licence that must go with it. */
export interface Assembled {
  parts: Buffer[];
  licence: Buffer | string;
}
