/**
 * Saved work in the browser. A workspace goes into localStorage, which takes it at once even as the
 * page closes; the bytes of its files go into IndexedDB, each only once.
 */

import { createStore, delMany, getMany, keys, set } from "idb-keyval";
import { ownCopy } from "../documents/opened-file.ts";
import { newId } from "../state/id.ts";
import { PREFIX, storedKeys } from "../state/preferences.ts";
import { type Fault, parse, type Work } from "./container.ts";

const WORK = `${PREFIX}work:`;
/** Work with typed text stays until it is deleted. Of the rest, whose files exist elsewhere, only this many do. */
const RECENT = 8;

export interface Entry {
  id: string;
  /** When it last changed, in milliseconds since 1970. */
  changed: number;
  /** Its first words, or the name of its file. */
  title: string;
  /** Whether it has text that was typed here, opened files, or only an example. */
  holds: "text" | "files" | "example";
  /** Whether it began as a link or a lesson. */
  visit: boolean;
  /** The keys of its files' bytes. */
  contents: string[];
}

const shelf = createStore("wordglass", "files");
/** Storage that is forbidden refuses at once, and these turn that into a rejection. */
const fileKeys = async (): Promise<string[]> => keys(shelf);
const filesAt = async (at: string[]): Promise<(Blob | undefined)[]> => getMany(at, shelf);
/** The key of each file that is stored, or on its way. */
const stored = new WeakMap<Blob, string>();

/** An item is its entry on one line, and its workspace on the next. */
const linesOf = (key: string): string[] => localStorage.getItem(key)?.split("\n") ?? [];

/** The latest first. */
export function entries(): Entry[] {
  const read = (key: string): Entry[] => {
    try {
      return [JSON.parse(linesOf(key)[0] ?? "")];
    } catch {
      return [];
    }
  };
  return storedKeys()
    .filter((key) => key.startsWith(WORK))
    .flatMap(read)
    .sort((a, b) => b.changed - a.changed);
}

/** Rejects if the browser forbids storage, or has no room. */
export async function save(entry: Omit<Entry, "contents">, { workspace, contents }: Work): Promise<void> {
  const fresh = contents.filter((bytes) => !stored.has(bytes));
  for (const bytes of fresh) stored.set(bytes, newId());
  try {
    const lines = [{ ...entry, contents: contents.map((bytes) => stored.get(bytes)) }, workspace];
    localStorage.setItem(WORK + entry.id, lines.map((line) => JSON.stringify(line)).join("\n"));
    await Promise.all(fresh.map((bytes) => set(stored.get(bytes) ?? "", bytes, shelf)));
  } catch (error) {
    for (const bytes of fresh) stored.delete(bytes);
    throw error;
  }
}

/** Files whose bytes never reached the store are left out, and counted as `lost`. */
export async function load(entry: Entry): Promise<(Work & { lost: number }) | Fault> {
  const workspace = parse(linesOf(WORK + entry.id)[1] ?? "");
  if (typeof workspace === "string") return workspace;
  const found = entry.contents.length > 0 ? await filesAt(entry.contents).catch(() => []) : [];
  // A copy in memory outlives the deletion of the entry, by this tab or another.
  const copy = async (bytes: Blob | undefined, index: number): Promise<Blob[]> => {
    const own = bytes && (await ownCopy(bytes));
    if (own) stored.set(own, entry.contents[index] ?? "");
    return own ? [own] : [];
  };
  const contents = (await Promise.all(found.map(copy))).flat();
  const files = workspace.files.filter((_, index) => found[index]);
  return { workspace: { ...workspace, files }, contents, lost: workspace.files.length - files.length };
}

/** Deletes entries, and then the bytes of any file that no entry has. */
export async function remove(ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  for (const id of ids) localStorage.removeItem(WORK + id);
  const all = await fileKeys().catch(() => []);
  const wanted = new Set(entries().flatMap(({ contents }) => contents));
  const unwanted = all.filter((key) => !wanted.has(key));
  if (unwanted.length > 0) await delMany(unwanted, shelf);
}

export function tidy(except: string): Promise<void> {
  const untyped = entries().filter(({ holds, id }) => holds !== "text" && id !== except);
  return remove(untyped.slice(RECENT).map(({ id }) => id));
}

/** Deletes all work and all preferences. */
export async function clear(): Promise<void> {
  for (const key of storedKeys()) localStorage.removeItem(key);
  await fileKeys().then(
    (all) => delMany(all, shelf),
    () => undefined,
  );
}
