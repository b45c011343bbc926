/** The English catalogue. */

import type { Language, Work } from "wordglass";
import { documents } from "./documents.ts";
import { conventions, explain } from "./explain.ts";
import { count } from "./grammar.ts";
import { membership, quality, reading, tree, tsne, vocabulary } from "./lab.ts";
import { languageModel } from "./language-model.ts";
import { lessons } from "./lessons.ts";
import { dictionaries, pipeline } from "./pipeline.ts";
import { notices, problems, remedies } from "./problems.ts";
import { settings } from "./settings.ts";
import { subwords } from "./subwords.ts";
import { tags } from "./tags.ts";
import { exports, pin, python, transport } from "./tools.ts";
import { topics } from "./topics.ts";
import { clusters, editDistance, matrix, related, similarity, steps, tokens } from "./views.ts";
import { wordVectors } from "./word-vectors.ts";
import { worksheet } from "./worksheet.ts";
import { saved, sharing } from "./workspace.ts";

export const en = {
  language: "en" as Language,
  app: {
    name: "Wordglass",
    views: "Views",
    language: "Language",
    further: "Further",
    mode: "Show",
    dark: "Dark colours",
    projector: "Large type for a projector",
    close: "Close",
    broken: "This view could not be shown with these settings.",
    resetViews: "Reset the view",
    cancel: "Cancel",
    cancelled: "Cancelled. What you see may be out of date.",
    resume: "Resume",
    work: {
      reading: "Reading the file",
      counting: "Counting terms",
      mapping: "Making the map",
      elbow: "Trying each k",
      clustering: "Clustering",
      comparing: "Comparing",
      training: "Training",
      judging: "Working out silhouettes",
    } satisfies Record<Work, string>,
    previous: "Previous",
    next: "Next",
    page: (first: number, last: number, total: number): string => `${count(first)}–${count(last)} of ${count(total)}`,
  },
  documents,
  credits: {
    title: "Credits",
    lines: [
      "Wordglass is free software, under the MIT licence.",
      "The English and Portuguese stop lists are NLTK’s, which come from the Snowball project (BSD licence). The Korean and Japanese ones are adapted from Stopwords ISO (MIT licence).",
      "Korean morphemes come from mecab-ko-dic, by Yongwoon Lee and Yungho Yu (Apache licence 2.0), and Japanese ones from IPADIC, by the Nara Institute of Science and Technology (its own free licence), through lindera (MIT licence).",
      "English lemmas come from WordNet 3.0, © 2006 Princeton University (WordNet licence). The English tagger learnt from MASC, the Manually Annotated Sub-Corpus of the American National Corpus (CC BY 3.0 US).",
      "scikit-learn’s English stop list is from scikit-learn (BSD licence), after the Glasgow Information Retrieval Group.",
      "The State of the Union addresses are in the public domain, as collected by stdlib (PDDL and CC0). The first 500 words of each are used.",
      "Apart from the course’s two, the other examples are model-written and model-labelled.",
    ],
  },
  languages: { en: "English", ko: "한국어", ja: "日本語", pt: "Português" } satisfies Record<Language, string>,
  examples: {
    skyAndSun: "The sky and the sun",
    catAndDog: "The cat and the dog",
    threeSubjects: "Sport, food and weather",
    relatedPosts: "Related posts",
    hundred: "100 labelled sentences",
    stateOfTheUnion: "State of the Union, labelled",
  },
  chart: {
    asTable: "Show as a table",
    partOfTable: "The table holds only the first part of what is in sight.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show all",
    steering: "Drag to pan. Ctrl and the wheel, or a pinch, zooms.",
    keys: "The arrow keys move from mark to mark, Page Down visits each mark in turn, and Enter picks one. Shift with an arrow pans, or moves a centroid.",
    undefined: "undefined",
  },
  settings,
  tokens,
  pipeline,
  tags,
  dictionaries,
  matrix,
  similarity,
  editDistance,
  clusters,
  related,
  steps,
  quality,
  reading,
  membership,
  tree,
  tsne,
  vocabulary,
  subwords,
  wordVectors,
  topics,
  languageModel,
  explain,
  conventions,
  transport,
  pin,
  python,
  exports,
  sharing,
  lessons,
  worksheet,
  saved,
  problems,
  notices,
  remedies,
};
