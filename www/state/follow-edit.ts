/** An edit can shift and reword documents. What was picked, named or labelled follows its sentence. */

import type { Annotation } from "wordglass";
import { isGiven, keyOf, typedRows } from "./annotations.ts";
import { clusterNames } from "./cluster-names.ts";
import { annotations } from "./documents.ts";
import { closeExplanation } from "./explanation.ts";
import { pickDocument, pickedDocument, pickedOther } from "./selection.ts";

/**
 * The names and labels of deleted documents, by their text, for when a cut is pasted or undone.
 * They are apart from `annotations` so that no deleted sentence is saved or shared.
 */
const deleted = new Map<string, Annotation>();

/** The document that is being reworded, as it was at first and as it is now. */
let reworded = { from: "", to: "" };

/** Where each old document is now. One that alone is gone has been reworded, or cut in parts. */
function placesOf(old: string[], now: string[]): (number | undefined)[] {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;

  const free = new Map<string, number[]>();
  for (let index = head; index < now.length - tail; index++) {
    const text = now[index] as string;
    if (!free.get(text)?.push(index)) free.set(text, [index]);
  }
  const places = old.map((text, index) => {
    if (index < head) return index;
    return index >= old.length - tail ? index + now.length - old.length : free.get(text)?.shift();
  });
  const gone = places.indexOf(undefined);
  if (gone >= 0 && gone === places.lastIndexOf(undefined)) {
    const from = old[gone] === reworded.to ? reworded.from : (old[gone] as string);
    // A new line that is typed in front of a document is part of it until Enter is pressed.
    const place = free.get(from)?.[0] ?? [...free.values()].flat()[0];
    places[gone] = place;
    reworded = { from, to: now[place ?? -1] ?? "" };
  }
  return places;
}

function followAnnotations(
  old: Annotation[],
  now: Annotation[],
  places: (number | undefined)[],
  grown: number,
): Annotation[] {
  const origins = new Map(old.map((row, index) => [places[index], row]));
  const isNew = (row: Annotation, index: number): boolean => origins.get(index)?.text !== row.text;
  // A keystroke that happens to spell a deleted document does not bring it back.
  const typing = grown <= 1 && now.filter(isNew).length === 1;
  const followed = now.map((row, index) => {
    const restored = !typing && isNew(row, index) ? deleted.get(row.text) : undefined;
    if (restored) deleted.delete(row.text);
    const { name = "", label = "" } = restored ?? origins.get(index) ?? {};
    return { ...row, name, label };
  });
  for (const [index, row] of old.entries()) if (places[index] === undefined && isGiven(row)) deleted.set(row.text, row);
  return followed.filter(isGiven);
}

/** The typed documents come after the `fromFiles` that are from files. */
export function followEdit(before: string, after: string, fromFiles: number): void {
  const [old, now] = [typedRows(before), typedRows(after)];
  const places = placesOf(
    old.map(({ text }) => text),
    now.map(({ text }) => text),
  );

  if (annotations.value.length > 0 || deleted.size > 0) {
    // Those that were given under another choice of "One per" wait for its return.
    const fitting = new Set([...old, ...now].map(keyOf));
    const waiting = annotations.value.filter((note) => !fitting.has(keyOf(note)) && after.includes(note.text));
    annotations.value = [...followAnnotations(old, now, places, after.length - before.length), ...waiting];
  }

  if (places.every((place, index) => place === index)) return;
  const follow = (picked: number | null): number | null => {
    if (picked === null || picked < fromFiles) return picked;
    const place = places[picked - fromFiles];
    return place === undefined ? null : fromFiles + place;
  };
  const first = follow(pickedDocument.value);
  pickDocument(first, first === null ? null : follow(pickedOther.value));
  closeExplanation();
  if (fromFiles === 0 && places.every((place) => place === undefined)) clusterNames.value = {};
}
