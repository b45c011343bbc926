import type { EditQuestion } from "wordglass";
import { closeExplanation, coverAgain } from "./explanation.ts";
import { kept } from "./kept.ts";

/** The two texts of the Edit distance view, which other views can fill in. */
export const texts = kept<EditQuestion>("edit-distance.texts", { a: "machine", b: "mchiene", unit: "grapheme" });

export function changeTexts(changes: Partial<EditQuestion>): void {
  texts.value = { ...texts.value, ...changes };
  closeExplanation();
  coverAgain();
}
