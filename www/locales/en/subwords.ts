import type { PairRow, SubwordAlgorithm } from "wordglass";
import { count, either, some } from "./grammar.ts";

export const subwords = {
  title: "Subwords",
  algorithms: { bpe: "BPE", wordpiece: "WordPiece", unigram: "Unigram" } satisfies Record<SubwordAlgorithm, string>,
  leads: {
    bpe: "Byte-pair encoding starts from characters, and keeps merging the most frequent pair.",
    wordpiece: "WordPiece also merges pairs, but prefers those whose two parts are seldom seen apart.",
    unigram: "Unigram starts from every repeated substring, and drops those that the text misses least.",
  } satisfies Record<SubwordAlgorithm, string>,
  marks: {
    bpe: "</w> is the end of a word.",
    wordpiece: "## marks a piece that continues a word.",
    unigram: "▁ is the start of a word.",
  } satisfies Record<SubwordAlgorithm, string>,
  pieces: "Pieces to learn",
  piecesGloss: "How many pieces the vocabulary gets beyond single characters. Leave it empty to suit the text.",
  classic: "Classic example",
  classicGloss: "low, lower, newest and widest, with which BPE is usually taught",

  nextMerge: ({ left, right, joined, count: times }: PairRow): string =>
    `Next: merge “${left}” and “${right}” into “${joined}”. They stand side by side ${some(times, "time")}.`,
  nextScored: ({ left, right, joined, count: times, parts }: PairRow, score: string): string =>
    `Next: merge “${left}” and “${right}” into “${joined}”. They score ${count(times)} ÷ (${count(parts[0])} × ${count(parts[1])}) = ${score}.`,
  tie: "Of the pairs that tie, this one comes first in the text.",
  nextRound: (dropped: number): string =>
    `Next: drop the ${either(dropped, "piece", `${count(dropped)} pieces`)} with the least loss, and fit the probabilities of the rest again.`,
  merged: (merges: number): string => `Training is over, after ${some(merges, "merge")}.`,
  pruned: (rounds: number): string => `Training is over, after ${some(rounds, "round")}.`,
  nothingToMerge: "There is nothing to merge: every word is one piece already.",
  nothingToPrune: "There is nothing to drop: the text repeats no more substrings than there are pieces to learn.",

  ranking: {
    bpe: "Pairs by count",
    wordpiece: "Pairs by score",
    unigram: "Pieces by loss",
  } satisfies Record<SubwordAlgorithm, string>,
  noPairs: "No merge is left to make. Go back a step, or learn more pieces.",
  whyPair: (left: string, right: string, value: string): string => `${value}: why, for “${left}” and “${right}”?`,
  whyPiece: (piece: string, value: string): string => `${value}: why, for “${piece}”?`,
  going: "The best of those that go",
  sources: (left: string, right: string): string => `The words in which “${right}” follows “${left}”, and how often:`,
  otherWords: (words: number): string => some(words, "other word"),
  together: "Side by side",
  alone: (symbol: string): string => `“${symbol}” anywhere`,
  score: "Score",
  lossGloss: "A piece’s loss is how much less probable the text would be without it, on a logarithmic scale.",
  expected: "Expected uses, over all the ways to cut each word",
  withIt: "ln p of the piece",
  without: "ln p of its best other cut",
  loss: "Loss",
  noLoss: "The other cut is at least as probable, so nothing is lost.",

  curve: "Vocabulary size against token count",
  size: "Vocabulary size",
  tokens: "Tokens",
  step: "Step",
  sizes: (size: number, tokens: number): string => `${some(size, "piece")}, ${some(tokens, "token")}`,

  text: "The text, as it is cut now",
  litMerge: "The coming merge is lit.",
  litDrop: "Pieces that are about to go are lit.",
  partial: "This is a part of the text; pick a document to see it here.",

  unseen: "Cut an unseen word",
  word: "Word",
  unseenGloss: "Each tokenizer, fully trained, cuts it with the pieces that it has learnt.",
  madeUp: "This one is made up from two of your words.",
  seen: "The documents have this already. Try a new word.",
  how: {
    bpe: "Makes its merges again, in order",
    wordpiece: "Takes the longest piece that fits, from the left",
    unigram: "Finds the most probable cut",
  } satisfies Record<SubwordAlgorithm, string>,
  reasons: {
    merge: (step: number, left: string, right: string): string => `Merge ${count(step)}: “${left}” + “${right}”`,
    longest: (rest: string, piece: string): string => `For “${rest}”, the longest is “${piece}”`,
    unknown: (character: string): string => `“${character}” is not in the vocabulary`,
    probable: (piece: string, probability: string): string => `p(“${piece}”) = ${probability}`,
    none: "No merge applies",
  },
};
