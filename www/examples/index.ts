/** Corpora for teaching. Apart from the course's two and the State of the Union, they are model-written and model-labelled. */

import type { Language } from "wordglass";
import type { Messages } from "../locales/index.ts";
import { presetChanges } from "../settings/presets.ts";
import type { Changes } from "../state/settings.ts";
import stateOfTheUnion from "./built/state-of-the-union.jsonl?url";
import english from "./labelled/en.jsonl?url";
import japanese from "./labelled/ja.jsonl?url";
import korean from "./labelled/ko.jsonl?url";
import portuguese from "./labelled/pt.jsonl?url";
import { SHORT_TEXTS } from "./texts.ts";

export interface Example {
  name: keyof Messages["examples"];
  language: Language;
  lines: string[];
  /** The settings that give the numbers in the course's notes. */
  changes?: Changes;
}

/** A larger corpus with labels, which is fetched only when it is picked. */
export interface LabelledExample extends Pick<Example, "name" | "language"> {
  address: string;
}

export const LABELLED: LabelledExample[] = [
  { name: "hundred", language: "en", address: english },
  { name: "stateOfTheUnion", language: "en", address: stateOfTheUnion },
  { name: "hundred", language: "ko", address: korean },
  { name: "hundred", language: "ja", address: japanese },
  { name: "hundred", language: "pt", address: portuguese },
];

function short<In extends Language>(language: In, name: keyof (typeof SHORT_TEXTS)[In] & Example["name"]): Example {
  return { name, language, lines: SHORT_TEXTS[language][name] as string[] };
}

export const EXAMPLES: [Example, ...Example[]] = [
  { ...short("en", "skyAndSun"), changes: { languageStopList: false, options: { stopWords: "scikit-learn" } } },
  { ...short("en", "catAndDog"), changes: presetChanges("textbook") },
  short("en", "threeSubjects"),
  short("en", "relatedPosts"),
  short("ko", "threeSubjects"),
  short("ja", "threeSubjects"),
  short("pt", "threeSubjects"),
];

/** What the page opens on, for a reader of `language`. */
export function firstExample(language: Language): Example {
  return EXAMPLES.find((example) => example.language === language) ?? EXAMPLES[0];
}
