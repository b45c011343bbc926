/** The Language model view, and the offer of a larger corpus that all the model views make. */

import type { Generated, NgramSmoothing } from "wordglass";
import { count, either, some } from "./grammar.ts";

const phrase = (words: string[]): string => `“${words.join(" ")}”`;

export const languageModel = {
  title: "Language model",
  modes: {
    sentence: "Sentence",
    generate: "Generate",
    perplexity: "Perplexity",
    neural: "Neural",
    spelling: "Spelling",
  },
  leads: {
    sentence: "A sentence’s probability is the product of its words’ chances.",
    generate: "The model writes by drawing words, the likelier ones more often.",
    perplexity: "A longer context fits the old text better. But new sentences?",
    neural: "A small network looks words up in a table, and learns that table.",
    spelling: "Edit distance finds candidates, and the model picks what fits.",
  },
  hint: "Click any number to see the counts behind it.",
  openLarge: (name: string): string => `Open “${name}”`,
  tooSmall: (tokens: number): string =>
    `With ${some(tokens, "word")} you can follow every count, but a model can only repeat what it has seen.`,
  tooSmallToTest: (tokens: number): string =>
    `With ${some(tokens, "word")} there is too little to learn from and to test on, so these perplexities are mostly chance.`,

  order: "n",
  orderGloss: "An n-gram is n words in a row. The model sees the last n − 1.",
  orders: { 1: "1 (unigram)", 2: "2 (bigram)", 3: "3 (trigram)", 4: "4", 5: "5" },
  smoothing: "Smoothing",
  smoothingGloss: "How some probability is kept for n-grams that were never seen.",
  smoothings: {
    none: "None",
    laplace: "Laplace (add 1)",
    "add-k": "Add k",
    "stupid-backoff": "Stupid backoff",
    "witten-bell": "Witten–Bell",
    "kneser-ney": "Kneser–Ney",
  } satisfies Record<NgramSmoothing, string>,
  scoresOnly: "Stupid backoff gives scores that add up to more than 1, so its perplexity looks better than it is.",
  oneOrder: "At n = 1 Kneser–Ney has no shorter context to mix in, so these are the plain shares.",
  minCount: "Minimum count",
  minCountGloss: "Rarer words are read as <UNK>, the unknown word. Stop words always stay in.",
  constants: {
    k: { label: "k", gloss: "What “Add k” adds to every count." },
    alpha: { label: "Backoff factor α", gloss: "The price that stupid backoff pays for each shorter context." },
    discount: { label: "Discount D", gloss: "What Kneser–Ney takes off every count." },
  },
  aboveZero: "Enter a number above 0 and up to 1.",
  trainingOnly: "Training sentences only",
  trainingOnlyGloss: "Leave out the test sentences, as Perplexity and Neural do.",
  learntFromTraining: "The model has learnt from the training sentences only.",
  learnFromAll: "Learn from all",
  percent: "Test sentences (%)",
  percentGloss: "The share of the sentences that is kept back from training.",
  splitSeed: "Seed of the split",
  splitSeedGloss: "The same seed keeps the same sentences back.",
  cut: (words: number): string => `Only the first ${some(words, "word")} are read.`,
  infinite: "∞",
  numberOf: (name: string, value: string): string => `${name}: ${value}`,

  factor: {
    after: (context: string[]): string => (context.length > 0 ? `After ${phrase(context)}` : "With no context"),
    count: (ngram: string[]): string => `c: times that ${phrase(ngram)} occurs`,
    total: (context: string[]): string =>
      context.length > 0 ? `N: times that any word follows ${phrase(context)}` : "N: all words, with the pads",
    continued: (ngram: string[]): string => `c: different words before ${phrase(ngram)}`,
    allContinued: "N: the same, summed over every last word",
    distinct: "T: different words that follow",
    symbols: {
      none: "c ÷ N",
      laplace: "(c + 1) ÷ (N + V), for a vocabulary of V words",
      "add-k": "(c + k) ÷ (N + k × V), for a vocabulary of V words",
      "stupid-backoff": "c ÷ N, or α × P′ if c is 0. P′ is the score after a shorter context.",
      "witten-bell": "(c + T × P′) ÷ (N + T). P′ is the probability after a shorter context.",
      "kneser-ney": "(max(c − D, 0) + D × T × P′) ÷ N. P′ is the probability after a shorter context.",
    } satisfies Record<NgramSmoothing, string>,
    unseenContext: "This context never occurs.",
  },

  chain: {
    field: "Sentence",
    fieldGloss: "Type any sentence. Until then, this is one from the documents with its last two words swapped.",
    table: "The chain rule",
    head: { factor: "Factor", counts: "Counts", probability: "Probability", product: "Product so far" },
    csv: ["context", "word", "count", "context count", "probability", "product"],
    counts: (seen: number, total: number): string => `${count(seen)} of ${count(total)}`,
    readAs: (word: string): string => `typed “${word}”`,
    next: (word: string, context: string[]): string =>
      context.length > 0
        ? `Next: multiply by the chance of “${word}” after ${phrase(context)}.`
        : `Next: multiply by the chance of “${word}”, whatever came before.`,
    done: (factors: number): string =>
      `The sentence’s probability is the product of ${some(factors, "factor")}. <s> and </s> mark its start and end.`,
    zero: (ngram: string[]): string =>
      `${phrase(ngram)} never occurs in the text, and one zero makes the whole product 0 and the perplexity infinite.`,
    sparse: (seen: number, possible: string): string =>
      `The text has ${count(seen)} of the ${possible} possible n-grams.`,
    unknown: (word: string): string =>
      `The model has never seen “${word}”, and reads it as <UNK>. That has no count either, until a minimum count turns rare words into it.`,
    smooth: "Smooth the counts",
    raiseMinCount: "Set the minimum count to 2",
    product: "The product of the factors so far.",
  },

  next: {
    title: (context: string[]): string =>
      context.length > 0 ? `Next after ${phrase(context)}` : "Next, after anything",
    table: "Next words",
    csv: ["word", "probability"],
    none: "No word has ever followed this context.",
    take: (word: string): string => `Go on with “${word}”`,
  },

  generate: {
    field: "First words",
    fieldGloss: "The model goes on from these. It can also start from nothing.",
    seed: "Seed",
    seedGloss: "The same seed gives the same sentence.",
    another: "Another",
    table: "The draws",
    head: { word: "Word", probability: "Probability", random: "Random number" },
    next: (random: string): string => `Next: the random number ${random} picks a word.`,
    endings: {
      ended: "The model drew </s>, which ends the sentence.",
      long: "The sentence is cut off here, as the model has not drawn </s>.",
      stuck: "No word has ever followed this context, so the model is stuck. Smoothing would let it go on.",
    } satisfies Record<Generated["ending"], string>,
    line: "All the words but <s> share the line from 0 to 1, the most frequent first. Each one’s stretch is in proportion to its probability, and the seeded random number falls on one.",
    from: (word: string): string => `The stretch of “${word}” starts at`,
    to: "It ends at",
  },

  perplexity: {
    name: "Perplexity",
    chart: "Perplexity against n",
    train: "Training",
    test: "Test",
    at: (order: number): string => `n = ${order}`,
    table: "Test perplexity by smoothing",
    split: (train: number, test: number, vocabulary: number, unknown: string): string =>
      `${some(train, "sentence")} to learn from and ${count(test)} to test on. The vocabulary has ${some(vocabulary, "word")}, and ${unknown} of the test words are unknown.`,
    noTest: "There is only one sentence, so none is left to test on.",
    first: "With no context the model knows only how common each word is.",
    better: "One more word of context helps on the test sentences too.",
    overfits:
      "The training text fits ever better, but a smaller n predicts the test sentences better: this is overfitting.",
    worse:
      "The longer context does not even fit the training text better, as happens when smoothing gives too much away.",
    best: "This much context predicts the test sentences best.",
    offChart: (zeros: number, predictions: number): string =>
      `${count(zeros)} of the ${some(predictions, "test n-gram")} ${either(zeros, "has", "have")} probability 0, so the test perplexity is infinite, and off the chart.`,
    subject: (side: string, smoothing: string, order: number): string => `${side}, ${smoothing}, n = ${order}`,
    followZero: "Show the first test sentence with a zero",
    padding:
      "As in NLTK, each sentence ends with n − 1 of </s>. All but the first are certain, which flatters a large n.",
    tooLarge: (order: number): string => `Beyond n = ${order} this corpus has too many n-grams.`,
    branching: (order: number): string => `As a branching factor, at n = ${order}`,
    branches: (words: number): string =>
      `At each word the model is as unsure as if it chose among ${count(words)} equally likely ${either(words, "word", "words")}.`,
    noBranches: "The model rules out a word that does occur, so no number of choices is enough.",
    dots: (most: number): string => `One dot for each word, up to ${count(most)}.`,
    predictions: "N: predictions, with those of </s>",
    bits: "Surprise: the sum of −log₂ P",
    entropy: "H: bits for each prediction",
    power: "Perplexity: 2 to the power H",
    zeros: "Predictions with probability 0",
    ofZero: "The logarithm of 0 is minus infinity",
    follow: "Follow a test sentence word by word",
  },

  neural: {
    field: "Words so far",
    fieldGloss: "The network predicts the word after these.",
    settings: {
      dimensions: { label: "Embedding size", gloss: "The numbers in each word’s row." },
      hidden: { label: "Hidden units", gloss: "The size of the layer between the rows and the prediction." },
      epochs: { label: "Epochs", gloss: "An epoch is one pass over the training sentences." },
      seed: { label: "Seed of the weights", gloss: "The same seed gives the same network." },
    },
    rate: { label: "Learning rate", gloss: "How far each n-gram moves the weights, at the start." },
    untrained: (weights: number): string =>
      `The ${count(weights)} weights are still random. Next: an epoch, which nudges them once for each training n-gram.`,
    next: (epoch: number): string => `Next: epoch ${epoch}, one more pass over the training sentences.`,
    done: (epochs: number): string => `Training is over, after ${some(epochs, "epoch")}.`,
    overfits: (epoch: number): string => `The test perplexity was lowest after epoch ${epoch}; since then it overfits.`,
    chart: "Perplexity by epoch",
    epoch: "Epoch",
    atEpoch: (side: string, epoch: number): string => `${side}, after ${some(epoch, "epoch")}`,
    counting: "n-grams",
    rival: "Witten–Bell n-grams, test",
    table: "The embedding layer is a lookup table",
    tableGloss: (rows: number): string =>
      `Each of the ${count(rows)} words has a number and a row. These are the first rows, and outlined, those of the context.`,
    weight: "Weight",
    input: "The input: those rows, end to end",
    inputGloss:
      "Multiplying a one-hot vector by the table would pick out the same row. A hidden layer and a softmax turn this input into the next-word bars.",
    row: (word: string, row: number): string => `${word} → row ${row}`,
    cell: (word: string, column: number): string => `Number ${column} in the row of “${word}”`,
    initial: "Drawn at random, at the start",
    learnt: (epochs: number): string => `After ${some(epochs, "epoch")} of nudges`,
    nudges:
      "Each time that the word is in a context, its row moves a little in the direction that makes the true next word likelier. No one column has a meaning of its own.",
    softmax:
      "The network scores groups of words, and then the words of one group. A softmax turns each set of scores into probabilities.",
    stages: {
      group: (choices: number): string => `Its group, among ${count(choices)}`,
      word: (choices: number): string => `The word, among the group’s ${count(choices)}`,
    },
    score: "s: its score, less the highest",
    total: "Z: the sum of exp(s) over all",
    share: "exp(s) ÷ Z",
  },

  spelling: {
    field: "Sentence",
    fieldGloss: "Type a sentence with slips. Until then, this is one from the documents with a letter missing.",
    pick: "Unknown words are corrected. Click any word to see its candidates.",
    corrected: (typed: string, word: string): string => `${typed}, corrected to ${word}`,
    table: (word: string): string => `Candidates for “${word}”`,
    head: { word: "Word", distance: "Edits", fit: "Fit in the sentence", score: "Score" },
    none: "No word of the documents is near enough to this one.",
    rule: (slip: number): string =>
      `Score = fit × ${slip} for each edit. Ties go to the nearer word, then to the more frequent.`,
    allZero: "Without smoothing every candidate scores 0 here, so the context has no say.",
    working: "The fit is the product of the sentence’s factors that have this word in them.",
    slip: "The chance of one slip",
  },
};
