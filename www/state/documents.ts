/** The corpus: the documents of any opened files, and then the typed ones. */

import { batch, signal } from "@preact/signals";
import type { Annotations } from "wordglass";
import type { OpenedFile } from "../documents/opened-file.ts";
import { EXAMPLES, type Example } from "../examples/index.ts";
import { clusterNames } from "./cluster-names.ts";
import { clearSelection } from "./selection.ts";
import { type Changes, exampleChanges, ownChanges } from "./settings.ts";

export const text = signal("");
export const annotations = signal<Annotations>([]);
export const files = signal<OpenedFile[]>([]);

/** The example that the text still comes from. */
export const example = signal<Example | null>(null);

export interface Snapshot {
  text: string;
  annotations: Annotations;
  files: OpenedFile[];
  example: Example | null;
  changes: Changes;
  names: Record<number, string>;
}

/** The reader's own work that an example or a file has replaced, the latest last. */
export const replaced = signal<Snapshot[]>([]);

/** Whether the box holds anything that the reader typed, which exists nowhere else. */
export function hasOwnText(): boolean {
  return ![example.value?.lines.join("\n"), ""].includes(text.value);
}

/** Whether the page holds an example just as it came. */
export function isUntouched({ lines }: Example): boolean {
  return files.value.length === 0 && text.value === lines.join("\n");
}

export function setExample(next: Example | null): void {
  example.value = next;
  exampleChanges.value = next?.changes ?? {};
}

function restore(snapshot: Snapshot): void {
  batch(() => {
    text.value = snapshot.text;
    annotations.value = snapshot.annotations;
    files.value = snapshot.files;
    ownChanges.value = snapshot.changes;
    setExample(snapshot.example);
    clearSelection();
    clusterNames.value = snapshot.names;
  });
}

const snapshot = (): Snapshot => ({
  text: text.value,
  annotations: annotations.value,
  files: files.value,
  example: example.value,
  changes: ownChanges.value,
  names: clusterNames.value,
});

const hasOwnWork = (): boolean => hasOwnText() || annotations.value.length > 0;

/** What `replace` put on the page, until `undo` takes it away. */
let placed: Snapshot | null = null;

/** Puts other documents in place of the present ones, which `undo` can bring back. */
export function replace(next: Partial<Snapshot>): void {
  const now = snapshot();
  if (now.files.length > 0 || hasOwnWork()) replaced.value = [...replaced.value, now];
  placed = { text: "", annotations: [], files: [], example: null, changes: now.changes, names: {}, ...next };
  restore(placed);
}

/** Brings back the latest that was replaced. Anything typed since then takes its turn after the rest. */
export function undo(): void {
  const [now, last] = [snapshot(), replaced.value.at(-1)];
  if (!last) return;
  const untouched = now.text === placed?.text && now.annotations === placed.annotations;
  replaced.value = [...(hasOwnWork() && !untouched ? [now] : []), ...replaced.value.slice(0, -1)];
  placed = null;
  restore(last);
}

export function loadExample(next: Example): void {
  replace({ text: next.lines.join("\n"), example: next, changes: {} });
}

/** Once none of an example's sentences is left, its settings go too. */
export function type(typed: string): void {
  batch(() => {
    text.value = typed;
    if (example.value?.lines.every((line) => !typed.includes(line))) setExample(null);
  });
}

loadExample(EXAMPLES[0]);
