/** The reader's changes to a stop list. They are kept apart from it, and so outlast a change of language. */
import { type Options, stopWords } from "wordglass";
import { changeOptions, settings } from "../state/settings.ts";

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
const without = (list: string[], words: string[]): string[] =>
  list.filter((listed) => !words.some((word) => same(word, listed)));

export function stop(words: string[]): void {
  const { moreStopWords, keepWords } = settings.value.options;
  changeOptions({ moreStopWords: [...without(moreStopWords, words), ...words], keepWords: without(keepWords, words) });
}

export function keep(word: string, inForce: Required<Options>): void {
  const { moreStopWords, keepWords } = settings.value.options;
  const listed = stopWords(inForce.stopWords, inForce.keepNegators).some((other) => same(other, word));
  changeOptions({
    moreStopWords: without(moreStopWords, [word]),
    keepWords: [...without(keepWords, [word]), ...(listed ? [word] : [])],
  });
}

/** Takes back the reader's change to one word. */
export function forget(word: string): void {
  const { moreStopWords, keepWords } = settings.value.options;
  changeOptions({ moreStopWords: without(moreStopWords, [word]), keepWords: without(keepWords, [word]) });
}
