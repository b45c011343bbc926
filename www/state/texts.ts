import type { EditQuestion, Language } from "wordglass";
import { language } from "../locales/index.ts";
import { closeExplanation, coverAgain } from "./explanation.ts";
import { kept } from "./kept.ts";

/** A word and a slip in typing it, for the view to open on. */
const SLIPS: Record<Language, EditQuestion> = {
  en: { a: "machine", b: "mchiene", unit: "grapheme" },
  ko: { a: "김치찌개", b: "김치지게", unit: "grapheme" },
  ja: { a: "シミュレーション", b: "シュミレーション", unit: "grapheme" },
  pt: { a: "máquina", b: "maqina", unit: "grapheme" },
};

let opening = SLIPS[language.peek()];

/** The two texts of the Edit distance view, which other views can fill in. */
export const texts = kept<EditQuestion>("edit-distance.texts", opening, () => opening);

// An untouched pair goes over to the reader's language.
language.subscribe((now) => {
  const { a, b } = texts.peek();
  if (a === opening.a && b === opening.b && opening !== SLIPS[now]) texts.value = SLIPS[now];
  opening = SLIPS[now];
});

export function changeTexts(changes: Partial<EditQuestion>): void {
  texts.value = { ...texts.value, ...changes };
  closeExplanation();
  coverAgain();
}
