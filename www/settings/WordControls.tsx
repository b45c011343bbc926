/** The controls for what a word is. */

import type { JSX } from "preact";
import { type StopList, stopWords } from "wordglass";
import { t } from "../locales/index.ts";
import { change, changeOptions, settings } from "../state/settings.ts";
import { useSummary } from "../state/summary.ts";
import { NumberField, Select, Switch, TextField, WordsField } from "../ui/controls.tsx";
import { NO_STOP_LIST, STEMMERS } from "./remedies.ts";

const FIRST_PATTERN = String.raw`\p{L}+`;
const LONGEST_NGRAM = 10;

type Flag = "lowercase" | "normalize" | "dropListMarkers" | "dropParticles" | "keepNegators";

export function FlagSwitch({ flag }: { flag: Flag }): JSX.Element {
  const value = settings.value.options[flag];
  return (
    <Switch
      label={t.settings[flag]}
      gloss={t.settings[`${flag}Gloss`]}
      value={value}
      onChange={(on) => changeOptions({ [flag]: on })}
    />
  );
}

export function tokenizerName(): keyof typeof t.settings.tokenizers {
  const { tokenizer } = settings.value.options;
  return typeof tokenizer === "string" ? tokenizer : "pattern";
}

export function TokenizerSelect(): JSX.Element {
  const { tokenizer } = settings.value.options;
  return (
    <>
      <Select
        label={t.settings.words}
        gloss={t.settings.wordsGloss}
        choices={t.settings.tokenizers}
        value={tokenizerName()}
        onChange={(name) => changeOptions({ tokenizer: name === "pattern" ? { pattern: FIRST_PATTERN } : name })}
      />
      {typeof tokenizer !== "string" && (
        <TextField
          code
          label={t.settings.pattern}
          gloss={t.settings.patternGloss}
          value={tokenizer.pattern}
          onChange={(pattern) => changeOptions({ tokenizer: { pattern } })}
        />
      )}
    </>
  );
}

/** Turns the stop list on and off, and names the one in force. */
export function StopListSwitch(): JSX.Element {
  const { languageStopList, options } = settings.value;
  const list = useSummary()?.options.stopWords ?? "none";
  const name = typeof list === "string" ? t.settings.stopListInUse(t.settings.stopLists[list]) : t.settings.ownStopList;
  return (
    <Switch
      label={t.settings.dropStopWords}
      gloss={list === "none" ? t.settings.stopListGloss : name}
      value={languageStopList || options.stopWords !== "none"}
      onChange={(on) => change(on ? { languageStopList: true } : NO_STOP_LIST)}
    />
  );
}

/** Offers the stemmer of the text's language, if it has one. */
export function StemSwitch(): JSX.Element | null {
  const language = useSummary()?.language;
  const stemmer = language && STEMMERS[language];
  if (!stemmer) return null;
  const value = settings.value.options.stemmer !== "none";
  return (
    <Switch
      label={t.settings.stem}
      gloss={t.settings.stemmerGloss}
      value={value}
      onChange={(on) => changeOptions({ stemmer: on ? stemmer : "none" })}
    />
  );
}

export function StopListControls(): JSX.Element {
  const { languageStopList, options } = settings.value;
  const inForce = useSummary()?.options.stopWords ?? "none";
  const words = stopWords(languageStopList ? inForce : options.stopWords, false);
  const setList = (list: StopList | string[]): void =>
    change({ languageStopList: false, options: { stopWords: list } });
  const chosen = typeof options.stopWords === "string" ? options.stopWords : "own";
  return (
    <>
      <Select<StopList | "language" | "own">
        label={t.settings.stopList}
        gloss={t.settings.stopListGloss}
        choices={{ language: t.settings.languageStopList, ...t.settings.stopLists, own: t.settings.ownStopList }}
        value={languageStopList ? "language" : chosen}
        onChange={(list) =>
          list === "language" ? change({ languageStopList: true }) : setList(list === "own" ? words : list)
        }
      />
      <WordsField label={t.settings.stopWords(words.length)} value={words} onChange={setList} />
      <FlagSwitch flag="keepNegators" />
    </>
  );
}

export function NgramFields(): JSX.Element {
  const [shortest, longest] = settings.value.options.ngrams;
  const range = { least: 1, most: LONGEST_NGRAM };
  return (
    <>
      <NumberField
        {...range}
        label={t.settings.shortestNgram}
        value={shortest}
        onChange={(n) => changeOptions({ ngrams: [n, Math.max(n, longest)] })}
      />
      <NumberField
        {...range}
        label={t.settings.longestNgram}
        gloss={t.settings.ngramGloss}
        value={longest}
        onChange={(n) => changeOptions({ ngrams: [Math.min(n, shortest), n] })}
      />
    </>
  );
}
