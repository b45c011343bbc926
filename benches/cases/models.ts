/** Subwords, language models and word vectors. */

import type { WordVectorOptions } from "../../pkg/wordglass.js";
import { type Case, sample } from "./case.ts";

/** gensim's defaults, spelt out. */
export const SKIP_GRAM: WordVectorOptions = {
  tokenizer: "whitespace",
  dimensions: 100,
  window: 5,
  negative: 5,
  minCount: 5,
  sample: 0.001,
  epochs: 5,
  learningRate: 0.025,
};

/** Leaves both sides nothing to do but split at spaces. */
export const lettersOnly = (documents: string[]): string[] =>
  documents.map((document) => (document.toLowerCase().match(/\p{L}+/gu) ?? []).join(" "));

export function models(documents: string[]): Record<string, Case> {
  // The two split words and break ties differently, so their pieces are not compared.
  const subwords = (algorithm: string): Case => ({
    task: "subwords",
    documents,
    options: { algorithm, pieces: 8000, lowercase: false },
    agreement: null,
    scene: { view: "subwords", state: { "subwords.algorithm": algorithm, "subwords.pieces": 8000 } },
  });
  const words = lettersOnly(documents);
  /** Fits on nine documents in ten, and scores the tenth, or its first `scored` words. */
  const ngrams = (smoothing: string, scored?: number): Case => ({
    task: "ngrams",
    documents: sample(words, 5000),
    options: { model: { order: 3, minCount: 2, smoothing }, scored },
    agreement: { relative: 1e-9 },
    scene: {
      view: "language-model",
      state: { "language-model.order": 3, "language-model.smoothing": smoothing },
      unlike: true,
    },
  });
  const vectors = (
    some: string[],
    model: Pick<WordVectorOptions, "method" | "architecture" | "learningRate" | "subwords">,
  ): Case => {
    const { tokenizer, ...training } = { ...SKIP_GRAM, minCount: documents.length < 100 ? 1 : 5, ...model };
    const { method = "word2vec", architecture = "skip-gram" } = model;
    const state = {
      "word-vectors.options": training,
      "word-vectors.method": method,
      "word-vectors.architecture": architecture,
    };
    return {
      task: "word-vectors",
      documents: some,
      options: { tokenizer, ...training },
      // The random numbers differ, so what must agree is the vocabulary's size and how tight its neighbourhoods are.
      agreement: { relative: 0.05 },
      scene: { view: "word-vectors", options: { tokenizer }, state },
    };
  };
  const some = sample(words, 3000);
  return {
    bpe: subwords("bpe"),
    wordpiece: { ...subwords("wordpiece"), peer: "none" },
    unigram: subwords("unigram"),
    "ngram-laplace": ngrams("laplace"),
    "ngram-witten-bell": ngrams("witten-bell"),
    // NLTK goes through all its counts for each word that it scores, so it is given few.
    "ngram-kneser-ney": ngrams("kneser-ney", 20),
    neural: {
      task: "neural",
      documents: sample(words, 500),
      options: { minCount: 2, epochs: 1 },
      agreement: null,
      peer: "none",
    },
    "skip-gram": vectors(words, {}),
    cbow: vectors(some, { architecture: "cbow" }),
    fasttext: vectors(some, { method: "fasttext", subwords: [3, 6] }),
    glove: { ...vectors(some, { method: "glove", learningRate: 0.05 }), peer: "none" },
  };
}
