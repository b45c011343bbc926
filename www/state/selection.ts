/** One selection for the whole page: what is picked in one view is picked in all. */

import { signal } from "@preact/signals";

export const pickedDocument = signal<number | null>(null);
export const pickedTerm = signal<string | null>(null);

/** The second document of a pair. */
export const pickedOther = signal<number | null>(null);

export function pickDocument(document: number | null, other: number | null = null): void {
  pickedDocument.value = document;
  pickedOther.value = other;
}

/** Picking the picked document again lets go of it. */
export function toggleDocument(document: number): void {
  pickDocument(pickedDocument.value === document ? null : document);
}

export function toggleTerm(term: string): void {
  pickedTerm.value = pickedTerm.value === term ? null : term;
}

export function clearSelection(): void {
  pickDocument(null);
  pickedTerm.value = null;
}
