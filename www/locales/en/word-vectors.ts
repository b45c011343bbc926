import type { CosineQuestion, VectorFault } from "wordglass";
import type { ByKind } from "../types.ts";
import { count, either, quoted, some } from "./grammar.ts";

const faults: ByKind<VectorFault> = {
  "not-text": () => "it is not text. Unpack it first, or save the vectors in a text format",
  empty: () => "it holds no vectors",
  "no-numbers": ({ line }) => `line ${count(line)} is not a word and its numbers with spaces between them`,
  width: ({ line, found, expected }) => `line ${count(line)} has ${some(found, "number")}, not ${count(expected)}`,
  "not-number": ({ line, value }) => `line ${count(line)} has “${value}” where a number such as -0.25 should be`,
  truncated: ({ found, expected }) => `it ends after ${count(found)} of its ${count(expected)} words`,
  "too-many": ({ most }) => `only ${count(most)} of its words fit in memory. Ask for no more than that`,
};

function compared(question: CosineQuestion): string {
  switch (question.kind) {
    case "words":
      return `The vectors of “${question.a}” and “${question.b}”, multiplied dimension by dimension.`;
    case "rows":
      return `The rows of “${question.a}” and “${question.b}”, multiplied column by column.`;
    case "analogy":
      return `${question.words[1]} − ${question.words[0]} + ${question.words[2]}, each at length 1, and the vector of “${question.b}”.`;
    case "means":
      return `The mean vectors of the text and of document ${question.document + 1}, with each word at length 1.`;
    case "tfidf":
      return `The TF-IDF weights of the text and of document ${question.document + 1}. Only a term that both have adds anything.`;
  }
}

export const wordVectors = {
  title: "Word vectors",
  modes: {
    pairs: "Pairs",
    train: "Train",
    counts: "Counts",
    near: "Neighbours",
    analogy: "Analogies",
    documents: "Synonyms",
  },
  leads: {
    pairs: "Word2vec plays a guessing game with each word’s neighbours, and learns from its mistakes.",
    train: "As the loss falls, words that keep the same company move together.",
    counts: "Count each word’s neighbours, and its row is already a vector.",
    near: "Words that are used alike have vectors that point alike.",
    analogy: "The arrow from one word to another can carry a meaning elsewhere.",
    documents: "The mean of a text’s word vectors can match a document with which it shares no word.",
  },
  tooSmall: (tokens: number): string =>
    `With ${some(tokens, "word")} of text, the neighbours are mostly chance. Word vectors need tens of thousands at least.`,
  lonely: "No document has two words, so no word has a neighbour to learn from.",
  noVector: (word: string): string => `“${word}” has no vector: it was never seen, or too seldom.`,
  word: "Word",

  method: {
    label: "Model",
    gloss:
      "Word2vec predicts neighbours, and FastText does so from pieces of words. HAL counts them, and GloVe fits the counts.",
    choices: { word2vec: "Word2vec", fasttext: "FastText", glove: "GloVe", hal: "HAL" },
  },
  architecture: {
    label: "Task",
    gloss:
      "In skip-gram a word predicts each neighbour. In CBOW, the continuous bag of words, they predict it together.",
    choices: { "skip-gram": "Skip-gram", cbow: "CBOW" },
  },
  objective: {
    label: "Output",
    gloss: "Tell the true word from a few random ones, or find the way to it down a tree.",
    choices: { "negative-sampling": "Negative sampling", "hierarchical-softmax": "Hierarchical softmax" },
  },
  options: {
    dimensions: { label: "Dimensions", gloss: "How many numbers a vector has. Left empty, 100." },
    window: { label: "Window", gloss: "How many words on each side are neighbours." },
    negative: { label: "Random words", gloss: "How many are drawn for each true one. Left empty, 5." },
    minCount: { label: "Minimum count", gloss: "Rarer words get no vector. Left empty, it suits the text." },
    epochs: { label: "Passes", gloss: "How often the text is read. Left empty, it suits the text." },
    seed: { label: "Seed", gloss: "Decides every random choice." },
  },
  filtered: { label: "Train without stop words", gloss: "Learn only from the words that the Tokens view keeps." },
  save: { word2vec: "Save as word2vec text", glove: "Save as GloVe text" },

  pairs: {
    text: "Practice text",
    opening: "the first words of the documents",
    partial: "So that every weight fits, this uses only the first few words, and three numbers for each.",
    next: (given: string[], predicted: string, pass: number): string =>
      `Next, in pass ${pass}: from ${quoted(given)}, predict “${predicted}”.`,
    over: "Training is over. The input weights are the word vectors.",
    roles: { given: "input", predicted: "target" },
    input: "Input weights",
    output: "Output weights",
    weight: "weight",
    inputGloss: "Column x is the one-hot input, which picks the outlined rows.",
    outputGloss: {
      "negative-sampling": "They start at 0. The outlined rows change next.",
      "hierarchical-softmax": "One row for each fork of a tree of all words. The outlined rows change next.",
    },
    lookup: "1. Look up",
    lookupGloss: {
      "skip-gram": "x is 1 for the input word and 0 elsewhere, so x times the input weights is just that word’s row.",
      cbow: "x is the mean of the input words’ one-hot vectors, so x times the input weights is the mean of their rows.",
    },
    questions: "2. Guess",
    question: "Question",
    asks: {
      "negative-sampling": (word: string): string => `Is it “${word}”?`,
      "hierarchical-softmax": (fork: string): string => `Turn right at fork ${fork}?`,
    },
    truth: "Truth",
    guess: "Chance of yes",
    yes: "yes",
    no: "no",
    change: "3. Learn",
    changeGloss: (rate: string): string =>
      `h moves towards the rows of a yes and away from those of a no, by the error times a rate of ${rate}. The input rows move with it.`,
    working:
      "The more h and the question’s output row agree, the likelier a yes. The error then moves that row along h.",
    score: "Dot product",
    loss: "Loss",
    error: "Error",
    newWeight: (dimension: number): string => `New output weight ${dimension}`,
    twice: "A word was drawn twice. Its row makes its move twice, and h meets it the second time already moved.",
  },

  train: {
    next: (done: string, passes: number): string =>
      `Next: read on. ${done} of ${count(passes)} ${either(passes, "pass", "passes")} over the text are done.`,
    over: (passes: number): string =>
      `Training is over, after ${count(passes)} ${either(passes, "pass", "passes")} over the text.`,
    hal: "HAL has nothing to train: its vectors are the columns of the co-occurrence matrix that vary most. Counts shows that matrix.",
    vocabulary: (words: number, least: number): string =>
      `${some(words, "word")} ${either(words, "has", "have")} a vector, at a minimum count of ${count(least)}.`,
    curve: "Loss during training",
    epoch: "Passes over the text",
    loss: "Loss",
    networkLoss:
      "The loss is how surprised the model is by the true neighbours. It rises and falls as each pass meets harder and easier text.",
    gloveLoss: "The loss is how far the dot products are from the logarithms of the co-occurrence counts.",
    networkWorking: "An example’s loss is −ln of the chance given to the true answers. Pairs works one out in full.",
    gloveWorking:
      "A cell’s loss is half the squared gap between its prediction and ln of its count, weighted down if the count is under 10.",
    total: "Sum of the losses in this stretch",
    examples: "Examples in this stretch",
    watched: "Neighbours so far",
    watchedGloss: "Among the commonest words, at this point of training.",
  },

  counts: {
    name: "Co-occurrence matrix",
    legend: "together",
    nearness: {
      label: "Weighting",
      choices: { count: "Plain counts", ramp: "As in HAL", harmonic: "As GloVe’s input" },
    },
    glosses: {
      count: "Each neighbour within the window counts 1.",
      ramp: "Nearer neighbours count more, and those before a word (“the …”) are kept apart from those after it (“… the”).",
      harmonic: "A neighbour counts 1 ÷ its distance. GloVe fits dot products to the logarithms of these cells.",
    },
    size: (words: number, filled: number): string =>
      `The whole matrix has ${some(words, "row")}, and ${some(filled, "cell")} above 0. The commonest words are shown.`,
    nearest: (word: string): string => `Rows most like “${word}”`,
    nearestGloss: "By the cosine of whole rows. Common neighbours such as “the” make many rows alike.",
    noRow: "It has no row: it was never seen, or too seldom.",
    cell: (row: string, column: string): string =>
      `How often “${column}” is near “${row}”, and what each time counts for.`,
    distance: (distance: number): string => `${some(distance, "word")} away`,

    total: "In all",
  },

  near: {
    title: (word: string): string => `Nearest to “${word}”`,
    projection: { label: "Kind of map", choices: { pca: "PCA", tsne: "t-SNE" } },
    map: "Map of words",
    mapGloss: "The word, its neighbours, and common words in grey.",
    seen: (word: string): string =>
      `“${word}” is the mean of a vector of its own and those of its pieces. Try a word that the text lacks.`,
    unseen: (word: string): string =>
      `“${word}” was not trained on. Its vector is the mean of those of its pieces that were.`,
    noGrams: (word: string): string => `“${word}” has no vector, as none of its pieces was ever seen.`,
    tryFastText: "Build one from its pieces, with FastText",
  },
  map: {
    pcaAxes: ["Component 1", "Component 2"] as [string, string],
    tsneAxes: ["t-SNE 1", "t-SNE 2"] as [string, string],
    kept: (share: string): string => `The plane keeps ${share} of their variance.`,
    tsne: "t-SNE keeps neighbours together, but its distances mean nothing.",
    point: "The arrow’s tip",
  },
  analogy: {
    fields: { a: "From", b: "to", c: "as from" },
    title: ([a, b, c]: string[]): string => `Nearest to ${b} − ${a} + ${c}`,
    leftOut: "The three given words are left out, as is usual.",
    nearer: (word: string): string =>
      `The three given words are left out, as is usual. Otherwise “${word}” itself would win.`,
    map: "The analogy as arrows",
    mapGloss: "The two arrows are one and the same. The answer is the word nearest to the ring, in all dimensions.",
  },
  documents: {
    text: "Text",
    name: "Documents by meaning",
    document: "Document",
    mean: "Mean vectors",
    tfidf: "TF-IDF",
    reworded: (document: number): string =>
      `Document ${document} in other words: each key word gives way to a neighbour that the document lacks.`,
    nothingToSwap: "This document has no words to swap for others. Type a text to compare.",
    unknown: (words: string[]): string =>
      `Without a vector, and so left out of the mean: ${quoted(words.slice(0, 5), words.length)}.`,
    gloss:
      "Cosines with the text. TF-IDF gives 0 unless a word is shared. Means see synonyms, but are high for most long documents, so compare their order.",
  },
  cosine: {
    name: "Cosine",
    about: compared,
    undefined: "One of the two has no known word, so it has no direction.",
    dimension: (number: string): string => `Dimension ${number}:`,
    others: (number: number): string => some(number, "smaller product"),
    dot: "Dot product",
    lengths: ["Length of the first", "Length of the second"] as [string, string],
    lengthSum: "the root of its summed squares",
  },
  file: {
    title: "Pretrained vectors",
    gloss:
      "Open a GloVe, word2vec or fastText text file to use vectors learnt from far more text. Only its first words are read.",
    open: "Open vectors",
    most: "First words",
    close: "Use the documents’ own",
    using: (name: string, words: number, dimensions: number): string =>
      `Using “${name}”: ${some(words, "word")}, each with ${some(dimensions, "number")}.`,
    repeated: (lines: number): string => `Left out, as the word came earlier: ${some(lines, "line")}.`,
    damaged: (words: number): string => `Not in UTF-8, and so misspelt: ${some(words, "word")}.`,
    refused: (name: string, reason: string): string => `“${name}” cannot be used: ${reason}.`,
    brokeOff: "reading it broke off. Open it again",
    faults,
  },
};
