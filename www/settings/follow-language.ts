/** What the language chose for one text goes over to another, once the reader's typing changes the language. */
import { useEffect, useRef } from "preact/hooks";
import type { Language, Settings } from "wordglass";
import { kept } from "../state/kept.ts";
import { change, changeOptions, defaults, settings } from "../state/settings.ts";
import { STEMMERS } from "./remedies.ts";

type Rules = Pick<Settings, "languageTokenizer" | "languageTags" | "languageStopList">;

/** A link has these rules turned off, and what they chose written out. This is how they stood before. */
const rulesBefore = kept<Rules | null>("rulesBefore", null);

function follow(from: Language, to: Language): void {
  const [rules, stemmer] = [rulesBefore.value, STEMMERS[to]];
  if (stemmer && settings.value.options.stemmer === STEMMERS[from]) changeOptions({ stemmer });
  if (!rules) return;
  const { tokenizer, tags, stopWords } = defaults.options;
  if (rules.languageTokenizer) change({ languageTokenizer: true, options: { tokenizer } });
  if (rules.languageTags) change({ languageTags: true, options: { tags } });
  if (rules.languageStopList) change({ languageStopList: true, options: { stopWords } });
  rulesBefore.value = null;
}

/** `edition` changes whenever other work is opened, whose settings are its own. */
export function useFollowLanguage(language: Language | undefined, edition: unknown): void {
  const before = useRef({ language, edition });
  useEffect(() => {
    if (!language) return;
    const was = before.current;
    before.current = { language, edition };
    if (was.language && was.language !== language && was.edition === edition) follow(was.language, language);
  }, [language, edition]);
}
