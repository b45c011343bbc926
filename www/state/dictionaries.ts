import { signal } from "@preact/signals";
import type { Carried, DictionaryName } from "wordglass";

/** The dictionaries that have been fetched. The page keeps their bytes, so a new worker can load them again. */
export const dictionaries = signal<Partial<Record<DictionaryName, Blob>>>({});

/** The morphemes that came with a link. They stay when the text is edited, for the lines that are left. */
export const carried = signal<Carried | null>(null);
