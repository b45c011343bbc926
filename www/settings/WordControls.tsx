/** The controls for what a word is. */

import type { JSX } from "preact";
import { type Options, type StopList, stopWords, type Tokenizer } from "wordglass";
import { t } from "../locales/index.ts";
import { change, changeOptions, settings } from "../state/settings.ts";
import { useSummary } from "../state/summary.ts";
import { NumberField, Select, Switch, TextField, WordsField } from "../ui/controls.tsx";
import { NO_STOP_LIST, STEMMERS } from "./remedies.ts";

const FIRST_PATTERN = String.raw`\p{L}+`;
const LONGEST_NGRAM = 10;

type Flag = { [Name in keyof Options]-?: Required<Options>[Name] extends boolean ? Name : never }[keyof Options];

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

export function nameOf(tokenizer: Tokenizer): keyof typeof t.settings.tokenizers {
  return typeof tokenizer === "string" ? tokenizer : "pattern";
}

/** The tokenizer in force, and how to choose another. Choosing the usual one for the language follows the language again. */
export function useTokenizer(): [Tokenizer, (tokenizer: Tokenizer) => void] {
  const [summary, { languageTokenizer, options }] = [useSummary(), settings.value];
  const usual =
    summary?.language === "ko" || summary?.language === "ja" ? (`morphemes-${summary.language}` as const) : "unicode";
  const choose = (tokenizer: Tokenizer): void =>
    change({
      languageTokenizer: tokenizer === usual,
      options: { tokenizer: tokenizer === usual ? "unicode" : tokenizer },
    });
  return [languageTokenizer && usual !== "unicode" ? usual : options.tokenizer, choose];
}

export function TokenizerSelect(): JSX.Element {
  const [tokenizer, choose] = useTokenizer();
  return (
    <>
      <Select
        label={t.settings.words}
        spot="tokenizer"
        gloss={t.settings.wordsGloss}
        choices={t.settings.tokenizers}
        value={nameOf(tokenizer)}
        onChange={(name) => choose(name === "pattern" ? { pattern: FIRST_PATTERN } : name)}
      />
      {typeof tokenizer !== "string" && (
        <TextField
          code
          label={t.settings.pattern}
          gloss={t.settings.patternGloss}
          value={tokenizer.pattern}
          onChange={(pattern) => choose({ pattern })}
        />
      )}
    </>
  );
}

/** Turns the stop list on and off, and names the one in force. */
export function StopListSwitch(): JSX.Element {
  const { languageStopList, options } = settings.value;
  const languages = useSummary()?.languages ?? [];
  const lists = languageStopList ? languages : [options.stopWords].filter((list) => typeof list === "string");
  const name =
    lists.length > 0 || languageStopList
      ? t.settings.stopListInUse(lists.map((list) => t.settings.stopLists[list]))
      : t.settings.ownStopList;
  return (
    <Switch
      label={t.settings.dropStopWords}
      spot="stop-words"
      gloss={!languageStopList && options.stopWords === "none" ? t.settings.stopListGloss : name}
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
      spot="stem"
      gloss={t.settings.stemmerGloss}
      value={value}
      onChange={(on) => changeOptions({ stemmer: on ? stemmer : "none" })}
    />
  );
}

export function StemmerSelect(): JSX.Element {
  const words = t.settings;
  return (
    <Select
      label={words.stemmer}
      gloss={words.stemmerGloss}
      choices={words.stemmers}
      value={settings.value.options.stemmer}
      onChange={(stemmer) => changeOptions({ stemmer })}
    />
  );
}

export function MinLengthField(): JSX.Element {
  return (
    <NumberField
      label={t.settings.minLength}
      gloss={t.settings.minLengthGloss}
      least={1}
      most={99}
      value={settings.value.options.minLength}
      onChange={(minLength) => changeOptions({ minLength })}
    />
  );
}

export function StopListControls({ rows }: { rows?: number }): JSX.Element {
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
      <WordsField rows={rows} label={t.settings.stopWords(words.length)} value={words} onChange={setList} />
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
