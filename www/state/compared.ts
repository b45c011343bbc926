import type { Compared } from "wordglass";
import { kept } from "./kept.ts";

/** How documents are compared, wherever neighbours are listed. */
export const compared = kept<Compared>("similarity.compared", { measure: "cosine", basis: "weights" });

export function compare(changes: Partial<Compared>): void {
  compared.value = { ...compared.value, ...changes };
}
