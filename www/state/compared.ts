import { signal } from "@preact/signals";
import type { Compared } from "wordglass";

/** How documents are compared, wherever neighbours are listed. */
export const compared = signal<Compared>({ measure: "cosine", basis: "weights" });

export function compare(changes: Partial<Compared>): void {
  compared.value = { ...compared.value, ...changes };
}
