/** The documents pane. */
import type { Split } from "wordglass";
import { either } from "./grammar.ts";

export const documents = {
  title: "Documents",
  placeholder: "Type or paste sentences, one on each line.",
  placeholderAfterFile: "Type here to add documents to the file’s.",
  examples: "Examples",
  open: "Open",
  openFile: "Open file",
  close: (file: string): string => `Close ${file}`,
  fromFiles: "The file’s contents",
  pasted: "Pasted text",
  drop: "Drop text, CSV, JSON or Excel files, or a docword file with its vocab",
  undo: "Bring back my earlier text",
  dismiss: "Dismiss",
  split: "One per",
  splits: { lines: "line", paragraphs: "paragraph", sentences: "sentence" } satisfies Record<Split, string>,
  one: (document: number): string => `Document ${document + 1}`,
  column: "Document",
  status: (documents: number, terms: number): string =>
    `${documents} ${either(documents, "document", "documents")}, ${terms} ${either(terms, "term", "terms")}`,
  bag: "A bag of words: its counts are used as they are, and each document is shown by its commonest words.",
  privacy: "Your text stays in this browser.",
};
