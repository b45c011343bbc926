/** Every word on the page comes from a catalogue. The English one gives the shape of them all. */
import { signal } from "@preact/signals";
import type { Language } from "wordglass";
import { prefer, preference } from "../state/preferences.ts";
import { en } from "./en/index.ts";

export type Messages = typeof en;

/** Each folder here is a catalogue, and a reader fetches only their own. */
const CATALOGUES = import.meta.glob<Record<string, Messages>>(["./*/index.ts", "!./en/*"]);

export let t: Messages = en;

/** The language of `t`. The whole page is drawn again when it changes. */
export const language = signal<Language>("en");

const isOurs = (code: string | null | undefined): code is Language => Object.hasOwn(en.languages, code ?? "");

/** If its catalogue cannot be fetched, the page stays in the language that it has. */
async function speak(wanted: Language): Promise<void> {
  const catalogue =
    wanted === "en" ? en : (await CATALOGUES[`./${wanted}/index.ts`]?.().catch(() => undefined))?.[wanted];
  if (!catalogue) return;
  t = catalogue;
  document.documentElement.lang = wanted === "pt" ? "pt-BR" : wanted;
  language.value = wanted;
}

/** The reader's earlier choice, or else the first of the browser's languages that the page has. */
export function speakReadersLanguage(): Promise<void> {
  const codes = [preference("language"), ...navigator.languages.map((tag) => tag.split("-")[0]?.toLowerCase())];
  return speak(codes.find(isOurs) ?? "en");
}

export function chooseLanguage(chosen: Language): Promise<void> {
  prefer("language", chosen);
  return speak(chosen);
}
