/** The number that the side panel explains, and the way that the reader came to it. */

import { computed, effect, signal } from "@preact/signals";
import type { Subject } from "wordglass";
import { files } from "./documents.ts";
import { kept } from "./kept.ts";
import { route } from "./route.ts";
import { pickedTerm } from "./selection.ts";
import { setup } from "./setup.ts";

export const trail = kept<Subject[]>("explained", []);
export const explained = computed(() => trail.value.at(-1));

/** "Hide the answers": numbers stay covered until they are clicked. */
export const hidden = kept("answersHidden", false);
const revealed = signal<ReadonlySet<string>>(new Set());

const keyOf = (subject: Subject): string => JSON.stringify(Object.entries(subject).sort());

export function isCovered(subject: Subject): boolean {
  return hidden.value && !revealed.value.has(keyOf(subject));
}

export function reveal(subject: Subject): void {
  if (isCovered(subject)) revealed.value = new Set([...revealed.value, keyOf(subject)]);
}

/** Covers every number again, as when they have all changed. */
export function coverAgain(): void {
  revealed.value = new Set();
}

/** Starts a new trail. */
export function explain(subject: Subject): void {
  reveal(subject);
  trail.value = [subject];
}

/** Goes one step further back from the number at hand. */
export function follow(subject: Subject): void {
  trail.value = [...trail.value, subject];
  if ("term" in subject) pickedTerm.value = subject.term;
}

export function closeExplanation(): void {
  trail.value = [];
}

route.subscribe(closeExplanation);
files.subscribe(closeExplanation);
setup.subscribe(coverAgain);
effect(() => {
  if (hidden.value) closeExplanation();
  coverAgain();
});
