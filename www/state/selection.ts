/** One selection for the whole page: what is picked in one view is picked in all. */

import { kept } from "./kept.ts";

export const pickedDocument = kept<number | null>("picked.document", null);
export const pickedTerm = kept<string | null>("picked.term", null);

/** The second document of a pair. */
export const pickedOther = kept<number | null>("picked.other", null);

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
