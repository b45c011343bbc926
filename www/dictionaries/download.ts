/** Fetches each dictionary that the work has had to go without, and keeps it for later visits. */
import { batch, signal } from "@preact/signals";
import type { DictionaryName } from "wordglass";
import { install, missed } from "../engine/client.ts";
import { dictionaries } from "../state/dictionaries.ts";
import { DICTIONARY_CACHE, dictionaryPath } from "./files.ts";

export type Download = { failed: true } | { failed: false; bytes: number; total?: number };

/** The downloads that are under way or have failed. */
export const downloads = signal<Partial<Record<DictionaryName, Download>>>({});

function note(name: DictionaryName, download?: Download): void {
  const { [name]: _, ...others } = downloads.peek();
  downloads.value = download ? { ...others, [name]: download } : others;
}

async function fetched(name: DictionaryName): Promise<Blob> {
  const response = await fetch(dictionaryPath(name));
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const total = Number(response.headers.get("Content-Length")) || undefined;
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward): void {
      bytes += chunk.length;
      note(name, { failed: false, bytes, total });
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/** Where the browser forbids storage, or has no room, a dictionary still serves until the page closes. */
async function shelf(): Promise<Cache | undefined> {
  try {
    return await caches.open(DICTIONARY_CACHE);
  } catch {
    return undefined;
  }
}

export async function isKept(name: DictionaryName): Promise<boolean> {
  return (await (await shelf())?.match(dictionaryPath(name))) !== undefined;
}

/** Makes a dictionary ready for use. */
export async function obtain(name: DictionaryName): Promise<void> {
  if (downloads.peek()[name]?.failed === false) return;
  note(name, { failed: false, bytes: 0 });
  const [cache, path] = [await shelf(), dictionaryPath(name)];
  try {
    const kept = await (await cache?.match(path))?.blob();
    const file = kept ?? dictionaries.peek()[name] ?? (await fetched(name));
    const reply = await install(file);
    // A school's login page comes back as a success too, so only what the core accepts is kept.
    if ("problem" in reply && reply.problem.code === "bad-dictionary") await cache?.delete(path);
    if (!("answer" in reply)) throw new Error("The dictionary was not installed.");
    if (!kept) await cache?.put(path, new Response(file)).catch(() => undefined);
    batch(() => {
      dictionaries.value = { ...dictionaries.value, [name]: file };
      note(name);
    });
  } catch {
    note(name, { failed: true });
  }
}

missed.subscribe((names) => {
  for (const name of names) if (!downloads.peek()[name] && !dictionaries.peek()[name]) void obtain(name);
});
