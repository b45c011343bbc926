/** The names and labels of typed documents. Each is tied to its document's text, and not to its number. */

import type { Annotation } from "wordglass";
import { typedDocuments } from "../engine/splitting.ts";
import { annotations } from "./documents.ts";
import { settings } from "./settings.ts";

export const keyOf = ({ text, repeat }: Annotation): string => `${repeat} ${text}`;
export const isGiven = ({ name, label }: Annotation): boolean => name !== "" || label !== "";

/** Each document of a typed text, with its name and label, which may be empty. */
export function typedRows(typed: string): Annotation[] {
  const given = new Map(annotations.value.map((note) => [keyOf(note), note]));
  const seen = new Map<string, number>();
  return typedDocuments(typed, settings.value.split).map((text) => {
    const blank = { text, repeat: seen.get(text) ?? 0, name: "", label: "" };
    seen.set(text, blank.repeat + 1);
    return given.get(keyOf(blank)) ?? blank;
  });
}

export function annotate(row: Annotation): void {
  annotations.value = [...annotations.value.filter((note) => keyOf(note) !== keyOf(row)), row].filter(isGiven);
}
