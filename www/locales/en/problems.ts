/** Errors and notices. */

import type { EmptiedBy, Limit, LineFault, Notice, Unreadable } from "wordglass";
import type { Problem } from "../../engine/protocol.ts";
import { type ByCode, type ByKind, wordKind } from "../types.ts";
import { count, either, numbered, quoted, some } from "./grammar.ts";

const emptiedBy: Record<EmptiedBy, string> = {
  tokenizer: "the tokenizer found none",
  cleaning: "cleaning removed the last of them",
  tags: "none is of a part of speech that is kept",
  "min-length": "they are all too short",
  "list-markers": "there was only a list marker",
  "two-character-rule": "scikit-learn keeps only words of two or more characters",
  particles: "there were only particles and endings",
  "stop-list": "the stop list removed the last of them",
  ngrams: "there are too few to make an n-gram of that length",
  "max-df": "they are in more documents than the vocabulary allows",
  "min-df": "they are in fewer documents than the vocabulary asks for",
  "max-count": "they occur more often than the vocabulary allows",
  "min-count": "they occur less often than the vocabulary asks for",
  vocabulary: "none of them is in the vocabulary",
};

const megabytes = (bytes: number): string => `${bytes >> 20} MB`;

const limits: Record<Limit, (most: number) => string> = {
  "corpus-bytes": (most) => `A corpus can hold up to ${megabytes(most)} of text. Open a part of it.`,
  documents: (most) => `A corpus can hold up to ${count(most)} documents. Open a sample of them.`,
  columns: (most) => `A table can have up to ${count(most)} columns. Keep only the texts, labels and names.`,
  "table-cells": (most) => `A table can have up to ${count(most)} cells. Keep only the texts, labels and names.`,
  "script-bytes": (most) => `A script can hold up to ${megabytes(most)} of documents. Save them as CSV, and open that.`,
  entries: (most) => `The matrix would have over ${count(most)} entries. Use shorter n-grams or fewer documents.`,
  terms: (most) => `There would be over ${count(most)} terms. Use shorter n-grams or fewer documents.`,
  "term-bytes": (most) => `The terms would take over ${megabytes(most)}. Use shorter n-grams.`,
  "subword-bytes": (most) =>
    `Subwords can be learnt from up to ${megabytes(most)} of distinct words. Open a sample of the documents.`,
  "dense-cells": (most) =>
    `This would need over ${count(most)} numbers at once. Choose a smaller k, or keep fewer terms under More.`,
  "tokenize-bytes": (most) => `Tokens can be shown for up to ${megabytes(most)} of text at a time.`,
  "pairwise-documents": (most) =>
    `A tree or a t-SNE map compares all pairs, and takes up to ${count(most)} documents. Use k-means and the PCA map, or open a sample.`,
  "edit-units": (most) => `Each text can be up to ${count(most)} units long. Compare by word, or shorten them.`,
  "alignment-units": (most) => `An alignment can be shown for up to ${count(most)} units a side.`,
};

const unreadable: Record<Unreadable, string> = {
  pdf: "is a PDF. Copy its text, and paste it here.",
  word: "is a Word file or the like. Save it as plain text (.txt), or copy its text and paste it here.",
  image: "is an image. Have its text recognised (OCR), and paste that here.",
  spreadsheet: "is a spreadsheet of another kind, or has a password. Save it as .xlsx or .csv.",
  archive: "is an archive. Unpack it, and open its files.",
  binary: "is not text, or has an unusual encoding. Choose its encoding, or save it as UTF-8 text, .csv or .xlsx.",
};

const faults: ByKind<LineFault> = {
  "not-numbers": ({ numbers }) =>
    `it should be ${numbers === 1 ? "one whole number" : "three whole numbers: a document, a word and a count"}`,
  truncated: ({ expected, found }) =>
    `the file ends there, after ${count(found)} of the ${count(expected)} entries that it promises`,
  "too-many-entries": ({ expected }) => `the file promises only ${count(expected)} entries, and this is one more`,
  "document-id": ({ id, most }) => `there is no document ${id}, as they run from 1 to ${most}`,
  "word-id": ({ id, most }) => `there is no word ${id}, as they run from 1 to ${most}`,
  "vocabulary-length": ({ expected, found }) =>
    `this vocabulary has ${some(found, "word")}, but the counts are of ${count(expected)}`,
  "repeated-word": ({ word }) => `“${word}” is in the vocabulary twice`,
};

export const problems: ByCode<Problem> = {
  crashed: () =>
    "The calculation stopped unexpectedly, perhaps for lack of memory. Your text is safe: change anything to try again.",
  "unknown-option": ({ option }) => `There is no setting called “${option}”.`,
  invalid: ({ input, reason }) => `The setting “${input}” cannot be used: ${reason}.`,
  "out-of-range": ({ input, least, most }) => `${input} must be a whole number from ${count(least)} to ${count(most)}.`,
  "bad-pattern": ({ pattern, reason }) => `The pattern ${pattern} cannot be read: ${reason}.`,
  "needs-dictionary": () => "This needs a dictionary that has not been loaded.",
  "bad-dictionary": () => "The dictionary arrived damaged.",
  "no-documents": () =>
    "There are no documents yet. Type or paste a few sentences, one on each line, or pick an example.",
  "no-terms": ({ step }) => `No words are left to count: ${emptiedBy[step]}.`,
  "no-weights": () =>
    "Every weight is 0, so there is nothing to tell the documents apart. This formula gives no weight to a term that is in so many documents.",
  "too-few-distinct": ({ k, distinct }) => `${some(distinct, "distinct document")} cannot make ${k} clusters.`,
  "too-large": ({ limit, most }) => limits[limit](most),
  "not-a-number": () => "Type one number, such as 0.139.",
  "no-such-number": () => "That number is no longer there. Click another.",
  drawing: () => "This browser could not draw the chart.",
  "unsupported-file": ({ file, kind }) => `“${file}” ${unreadable[kind]}`,
  "empty-file": ({ file }) => `“${file}” holds no documents.`,
  "damaged-workbook": ({ file }) => `“${file}” is damaged or incomplete. Open it in a spreadsheet, and save it again.`,
  "no-such-sheet": ({ file, sheet }) => `“${file}” has no sheet called “${sheet}”.`,
  "no-such-column": ({ file, column }) => `“${file}” has no column “${column}”.`,
  "too-many-cells": ({ file, line }) =>
    `Line ${count(line)} of “${file}” has more cells than there are columns. Choose another separator, or put quotes around a text that holds it.`,
  "damaged-file": ({ file, line }) =>
    `“${file}” is damaged or incomplete: it unpacks only as far as line ${count(line)}.`,
  "bad-line": ({ file, line, fault }) => `Line ${count(line)} of “${file}”: ${wordKind(faults, fault)}.`,
  "needs-vocabulary": ({ file }) =>
    `“${file}” holds only counts. Open or drop it together with its vocab file, and no other.`,
  "needs-text": () =>
    "This needs running text, and a bag of words has only counts: the order of its words is gone. Matrix, Similarity and Clusters work on it.",
  "no-known-words": () => "None of the new text’s words has a weight here, so it cannot be placed.",
  "not-fetched": () => "Something that this needs could not be fetched. Check the connection, and try again.",
  "lost-file": ({ file }) =>
    `“${file}” could not be read from the disk. Close any program that is using it, and open it again.`,
  "bad-json": ({ file, line }) =>
    `Line ${line} of “${file}” is not valid JSON. Look for a missing or extra quote, comma or bracket.`,
  "no-text-field": ({ file, line, field, fields }) =>
    `Line ${line} of “${file}” has no “${field}” field${fields.length > 0 ? `. Its fields are ${quoted(fields)}` : ""}.`,
};

export const notices: ByCode<Notice> = {
  "unreadable-bytes": ({ file, encoding }) =>
    `Some of “${file}” is not valid ${encoding}, and shows as �. Choose another encoding, or save it again as UTF-8.`,
  "title-rows": ({ file, count: rows, text }) =>
    `${some(rows, "row")} above the header of “${file}” ${either(rows, "is", "are")} left out, starting with “${text}”.`,
  "guessed-header": ({ file, text }) => `“${text}” is taken for the header of “${file}”, and is not a document.`,
  "unused-columns": ({ file, count: total, columns }) =>
    `“${file}” has more text, which is not read, in ${either(total, "column", "columns")} ${quoted(columns, total)}.`,
  "other-sheets": ({ file, sheet, count: total, sheets }) =>
    `Only the sheet “${sheet}” of “${file}” is read, and not ${quoted(sheets, total)}.`,
  "skipped-files": ({ count: total, files }) =>
    `${quoted(files, total)} cannot be read as text, and ${either(total, "is", "are")} left out.`,
  "stray-word": ({ file, line, word }) =>
    `Line ${count(line)} of “${file}” is one more than the counts are of, so “${word}” is left out.`,
  "unspaced-text": () =>
    "This text has no spaces between words. Japanese is cut where the script changes, and other scripts into characters, which only comes close to real words.",
  "unspaced-text-uncut": () =>
    "This text has no spaces between words, so this tokenizer takes whole clauses for terms, and documents share almost nothing.",
  provisional: () => "These results are provisional: they were made without the dictionary.",
  "short-words-dropped": ({ count: total, words }) =>
    `scikit-learn ignores words of one character. It dropped ${count(total)} here, such as ${quoted(words)}.`,
  "marks-cut-words": () =>
    "scikit-learn’s pattern cuts words apart at combining accents and vowel signs, which this text has.",
  "empty-documents": (notice) =>
    `${numbered(notice)} ${either(notice.count, "has", "have")} no words left: ${emptiedBy[notice.step]}.`,
  "unused-vocabulary": ({ count: total, words }) =>
    `${quoted(words, total)} of your vocabulary ${either(total, "is", "are")} in no document.`,
  "unknown-words": ({ count: total, words }) =>
    `${quoted(words, total)} ${either(total, "is", "are")} not in the vocabulary, and cannot count.`,
  "zero-weights": (notice) =>
    `${numbered(notice)} ${either(notice.count, "has", "have")} only weights of 0: this formula gives no weight to terms that are in so many documents.`,
  "negative-idf": ({ count: total, words }) =>
    `The idf of ${quoted(words, total)} is below 0. This formula does that to a term that is in every document.`,
  "zero-vectors": (notice) => `${numbered(notice)}: a vector of zeros has no direction, so its cosine is undefined.`,
  "zero-vectors-clustered": (notice) => `${numbered(notice)} had no weights, but took part in the clustering.`,
  "not-converged": ({ iterations }) =>
    `k-means was still moving after ${some(iterations, "round")}, and was stopped there.`,
  "empty-clusters": ({ count: total }) => `${some(total, "cluster")} ended with no documents.`,
  "left-out": (notice) =>
    `${numbered(notice)} ${either(notice.count, "has no weights, so it stays", "have no weights, so they stay")} out of the clusters and off the map.`,
  "nothing-shared": () =>
    "These documents share no words, so none is more like one than another, and any grouping is arbitrary.",
  isolated: (notice) =>
    `${numbered(notice)} ${either(notice.count, "shares no word with any other, so its", "share no word with any other, so their")} cluster is a guess.`,
  sampled: ({ sample, total }) =>
    `The silhouettes are of a seeded sample: ${count(sample)} of the ${count(total)} documents.`,
  "seeds-disagree": ({ differing, tried }) =>
    `Seeds disagree: ${differing} of ${tried} other seeds gave different clusters, so this grouping is only one of several about as good.`,
};

export const remedies = {
  keepStopWords: "Keep stop words",
  unicodeWords: "Use Unicode words",
  singleWords: "Use single words",
  allTerms: "Keep all terms",
  smoothIdf: "Use the smooth idf",
  keepParticles: "Keep particles",
  stem: "Try stemming",
  allTags: "Keep every part of speech",
  keepShortWords: "Keep short words",
  morphemes: "Use morphemes",
  nextSeed: "Try another seed",
  example: "Show an example",
};
