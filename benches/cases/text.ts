/** From text to tokens and weights. */

import { detectLanguage, resolveOptions, type Stemmer, type TextOptions } from "../../pkg/wordglass.js";
import { type Case, EXACT, SCIKIT_LEARN, sample } from "./case.ts";

const AS_WRITTEN: TextOptions = { lowercase: false, normalize: false };

/** As much of the documents as one call of `tokenize` takes in any script. */
const asOneText = (documents: string[]): string[] => [
  [...documents.join("\n").slice(0, 300_000)].slice(0, -1).join(""),
];

function weighing(documents: string[], options: TextOptions, agreement: Case["agreement"] = EXACT): Case {
  return { task: "tfidf", documents, options: resolveOptions(options), agreement, scene: { view: "matrix", options } };
}

function english(documents: string[]): Record<string, Case> {
  const stemmed = (stemmer: Stemmer, some: string[], agreement?: Case["agreement"]): Case =>
    weighing(some, { ...SCIKIT_LEARN, stopWords: "scikit-learn", stemmer }, agreement);
  const some = sample(documents, 3000);
  return {
    "tfidf-porter": stemmed("porter", documents),
    "tfidf-lancaster": stemmed("lancaster", some),
    "tfidf-snowball": stemmed("snowball-en", some, null),
    "tfidf-treebank": weighing(some, { ...AS_WRITTEN, tokenizer: "treebank" }, null),
    // The two taggers have learnt from different texts. NLTK's is not among the packages.
    tags: {
      task: "tags",
      documents: asOneText(documents),
      agreement: null,
      peer: process.env.NLTK_DATA ? "python" : "none",
    },
  };
}

export function text(documents: string[]): Record<string, Case> {
  const language = detectLanguage(documents);
  const own =
    language === "ko" || language === "ja"
      ? { "tfidf-morphemes": weighing(documents, { ...AS_WRITTEN, tokenizer: `morphemes-${language}` }, null) }
      : english(documents);
  const spans = resolveOptions({ ...SCIKIT_LEARN, ...AS_WRITTEN, tokenizer: "word-punct" });
  return {
    tokenize: { task: "tokenize", documents: asOneText(documents), options: spans, agreement: EXACT },
    sentences: {
      task: "sentences",
      documents: asOneText(documents),
      options: { language },
      agreement: null,
      // Punkt does not know the Japanese full stop.
      peer: language === "ja" ? "none" : "python",
    },
    tfidf: weighing(documents, SCIKIT_LEARN),
    "tfidf-standard": weighing(documents, {}, null),
    "tfidf-bigrams": weighing(documents, { ...SCIKIT_LEARN, ngrams: [1, 2] }),
    "tfidf-characters": weighing(
      sample(documents, 3000),
      { ...SCIKIT_LEARN, tokenizer: "characters", ngrams: [2, 3] },
      null,
    ),
    "tfidf-gensim": weighing(documents, { preset: "gensim" }),
    transform: { task: "transform", documents, agreement: EXACT },
    ...own,
  };
}
