/** The documents pane. */
import type { Guesses, Split } from "wordglass";
import { either } from "./grammar.ts";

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
    encodings: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "EUC-KR": "Korean (CP949)",
      Shift_JIS: "Japanese (CP932)",
      "windows-1252": "Western (Windows-1252)",
    },
    guesses: ({ headings, textColumn, labelColumn, nameColumn, encoding, sheet }: Guesses): string => {
      const roles = Object.entries({ Text: textColumn, Label: labelColumn, Name: nameColumn }).flatMap(
        ([role, column]) => (column === null ? [] : `${role}: ${headings[column] || `column ${column + 1}`}`),
      );
      return [...roles, sheet ?? encoding, "Change"].join(" · ");
    },
  },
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
