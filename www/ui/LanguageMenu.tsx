import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "wordglass";
import { whileBusy } from "../engine/client.ts";
import { firstExample } from "../examples/index.ts";
import { followLesson } from "../lessons/progress.ts";
import { chooseLanguage, t } from "../locales/index.ts";
import { isUntouched, loadExample } from "../state/documents.ts";

/** The page is made anew in another language, and the menu must then take the focus back. */
let justChosen = false;

/** An untouched first example, and any lesson, go over to the new language too. */
async function change(language: Language): Promise<void> {
  const untouched = isUntouched(firstExample(t.language));
  justChosen = true;
  await chooseLanguage(language);
  if (untouched) loadExample(firstExample(t.language));
  await followLesson();
}

export function LanguageMenu(): JSX.Element {
  const menu = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (justChosen) menu.current?.focus();
    justChosen = false;
  }, []);
  return (
    <select
      ref={menu}
      class="header-button"
      aria-label={t.app.language}
      value={t.language}
      onChange={({ currentTarget: { value } }) => whileBusy(() => change(value as Language))}
    >
      {Object.entries(t.languages).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
