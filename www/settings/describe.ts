/** Settings in words. */

import type { Difference, DocumentCount, Options, StopWords } from "wordglass";
import { percent } from "../locales/format.ts";
import { t } from "../locales/index.ts";

type Resolved = Required<Options>;

/** A formula with its logarithm written in the right base. */
export function inBase(formula: string, { logBase }: Pick<Resolved, "logBase">): string {
  return formula.replace("log", { e: "ln", "2": "log₂", "10": "log₁₀" }[logBase]);
}

function stopListInWords(list: StopWords): string {
  return typeof list === "string" ? t.settings.stopLists[list] : t.pin.words(list.length);
}

export const onOrOff = (flag: boolean): string => (flag ? t.pin.on : t.pin.off);
const listed = (items: string[]): string => items.join(", ") || t.settings.stopLists.none;

const documents = (count: DocumentCount): string =>
  typeof count === "number" ? String(count) : percent(count.fraction);

/** The name and the value of every option. */
export function optionsInWords(options: Resolved): Record<keyof Options, [name: string, value: string]> {
  const [words, { tokenizer, tags }] = [t.settings, options];
  const classes: Record<string, string | undefined> = t.tags.classes;
  return {
    tokenizer: [words.words, typeof tokenizer === "string" ? words.tokenizers[tokenizer] : tokenizer.pattern],
    stripHtml: [words.stripHtml, onOrOff(options.stripHtml)],
    stripUrls: [words.stripUrls, onOrOff(options.stripUrls)],
    stripPattern: [words.stripPattern, options.stripPattern ?? t.pin.off],
    compatibility: [words.compatibility, onOrOff(options.compatibility)],
    stripAccents: [words.stripAccents, onOrOff(options.stripAccents)],
    equivalents: [words.equivalents, listed(options.equivalents.map((group) => group.join(" = ")))],
    baseForms: [words.baseForms, onOrOff(options.baseForms)],
    tags: [words.tags, typeof tags === "string" ? words.tagSets[tags] : listed(tags.map((tag) => classes[tag] ?? tag))],
    moreStopWords: [words.moreStopWords, listed(options.moreStopWords)],
    keepWords: [words.keepWords, listed(options.keepWords)],
    minLength: [words.minLength, String(options.minLength)],
    lowercase: [words.lowercase, onOrOff(options.lowercase)],
    normalize: [words.normalize, onOrOff(options.normalize)],
    dropListMarkers: [words.dropListMarkers, onOrOff(options.dropListMarkers)],
    dropParticles: [words.dropParticles, onOrOff(options.dropParticles)],
    stopWords: [words.stopList, stopListInWords(options.stopWords)],
    keepNegators: [words.keepNegators, onOrOff(options.keepNegators)],
    stemmer: [words.stemmer, words.stemmers[options.stemmer]],
    ngrams: [t.tokens.ngrams, options.ngrams.join("–")],
    vocabulary: [words.ownVocabulary, options.vocabulary ? t.pin.words(options.vocabulary.length) : words.noLimit],
    minDf: [words.minDf, documents(options.minDf)],
    maxDf: [words.maxDf, documents(options.maxDf)],
    minCount: [words.minCount, String(Math.max(options.minCount, 1))],
    maxCount: [words.maxCount, String(options.maxCount ?? words.noLimit)],
    maxFeatures: [words.maxFeatures, String(options.maxFeatures ?? words.noLimit)],
    order: [words.order, words.orders[options.order]],
    tf: [words.tf, inBase(words.tfs[options.tf], options)],
    idf: [words.idf, inBase(words.idfs[options.idf], options)],
    logBase: [words.logBase, words.logBases[options.logBase]],
    norm: [words.norm, words.norms[options.norm]],
  };
}

/** What `options` choose at each of `differences`. */
export function differencesInWords(differences: Difference[], options: Resolved): string[] {
  const all = optionsInWords(options);
  const caseInWords = options.lowercase ? t.conventions.lowerCase : t.conventions.capitalsKept;
  return differences.map((name) => t.conventions.differences[name](name === "lowercase" ? caseInWords : all[name][1]));
}
