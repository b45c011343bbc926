/** The documents pane. */
import type { Guesses, Split } from "wordglass";
import { count, either, some } from "./grammar.ts";

/** By their WHATWG names. */
const encodings: Record<string, string> = {
  "UTF-8": "UTF-8",
  "UTF-16LE": "UTF-16",
  "UTF-16BE": "UTF-16, big-endian",
  "EUC-KR": "Korean (CP949)",
  Shift_JIS: "Japanese (CP932)",
  "EUC-JP": "Japanese (EUC-JP)",
  "windows-1252": "Western (Windows-1252)",
  macintosh: "Western (Mac Roman)",
};

export const documents = {
  title: "Documents",
  placeholder: "Type or paste sentences, one on each line.",
  placeholderAfterFile: "Type here to add documents to the file’s.",
  examples: "Examples",
  open: "Open",
  openFile: "Open file",
  close: (file: string): string => `Close ${file}`,
  folder: "Folder",
  openFolder: "Open folder",
  preview: {
    title: "Preview",
    apply: "Apply",
    cancel: "Cancel",
    file: "File",
    spread: (files: number): string => `Make the same changes to all ${count(files)} files of this kind`,
    whole: "The whole file is one document",
    guess: "Guess",
    rows: "The first rows",
    unread: "Not read",
    documents: (documents: number): string => some(documents, "document"),
    sheet: "Sheet",
    encoding: "Encoding",
    separator: "Separator",
    header: "Header",
    textColumn: "Text",
    labelColumn: "Label",
    nameColumn: "Name",
    none: "None",
    column: (index: number): string => `Column ${index + 1}`,
    row: (line: number): string => `Row ${line}`,
    separators: { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", none: "None" },
    encodings,
    guesses: ({ headings, textColumn, labelColumn, nameColumn, encoding, sheet }: Guesses): string => {
      const roles = Object.entries({ Text: textColumn, Label: labelColumn, Name: nameColumn }).flatMap(
        ([role, column]) => (column === null ? [] : `${role}: ${headings[column] || `column ${column + 1}`}`),
      );
      return [...roles, sheet ?? encodings[encoding ?? ""] ?? encoding, "Change"].join(" · ");
    },
  },
  labels: {
    title: "Names and labels",
    gloss:
      "A name is shown beside its document. Labels are known groups, which Clusters › Quality compares with the clusters.",
    of: {
      name: (document: number): string => `Name of document ${document + 1}`,
      label: (document: number): string => `Label of document ${document + 1}`,
    },
    labelled: (labelled: number, all: number): string => `${count(labelled)} of ${some(all, "document")} labelled`,
    previous: "Earlier documents",
    next: "Later documents",
    done: "Done",
  },
  files: (names: string[]): string =>
    names.length > 2 ? `${names[0]} and ${count(names.length - 1)} more files` : names.join(", "),
  fromFiles: "The file’s contents",
  pasted: "Pasted text",
  pastedCells: "Pasted cells",
  drop: "Drop text, CSV, JSON or Excel files, a folder, or a docword file with its vocab",
  undo: "Bring back my earlier text",
  dismiss: "Dismiss",
  unfold: "Unfold this pane",
  split: "One per",
  splits: { lines: "line", paragraphs: "paragraph", sentences: "sentence" } satisfies Record<Split, string>,
  one: (document: number): string => `Document ${document + 1}`,
  column: "Document",
  status: (documents: number, terms: number): string =>
    `${documents} ${either(documents, "document", "documents")}, ${terms} ${either(terms, "term", "terms")}`,
  bag: "A bag of words: its counts are used as they are, and each document is shown by its commonest words.",
  privacy: "Your text stays in this browser.",
};
