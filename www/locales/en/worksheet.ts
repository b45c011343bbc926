/** The printable worksheet and its answer key. Documents arrive counted from 0. */

import type { Operation } from "wordglass";
import { count, numbered, quoted, some } from "./grammar.ts";

export const worksheet = {
  title: "Worksheet",
  lead: "Five exercises to do by hand, made from your own sentences, with an answer key.",
  parts: { worksheet: "Worksheet", key: "Answer key", both: "Both" },
  print: "Print",
  hint: "The sheet follows your documents and settings. For a file to hand out, print it as a PDF.",
  lacks: {
    "few-documents": "A worksheet needs at least two documents that have words. Add another sentence.",
    "nothing-shared":
      "The first documents share no counted word, so there is nothing to compare. Add a sentence that uses a word from another.",
  },

  headings: { worksheet: "Text mining by hand", key: "Text mining by hand: answer key" },
  name: "Name",
  date: "Date",
  document: (document: number): string => `Document ${document + 1}`,
  term: "Term",
  counted: (terms: string[]): string =>
    `Only the underlined words are counted. They give ${some(terms.length, "term")}: ${quoted(terms)}.`,
  forms: (term: string, forms: string[]): string => `Count ${quoted(forms)} as “${term}”.`,
  someDocuments: (shown: number, all: number): string => `This sheet uses ${shown} of the ${count(all)} documents.`,
  cut: "A document that ends in […] is cut short.",
  differs: "The numbers come only from what is on this sheet, so they can differ from those in the other views.",
  rounding: "Work to three decimal places. Rounding along the way can change the last digit.",

  counts: {
    title: "1. Count the terms",
    task: "Write how often each term occurs in each document.",
  },
  weights: {
    title: "2. Weigh them by TF-IDF",
    task: (document: number, documents: number): string =>
      `Find each term’s df (the number of documents that have it) and its idf, with N = ${documents}. Then find the weights of document ${document + 1}. A term that it does not have gets 0.`,
    total: "“length” is the sum of the document’s counts.",
    highest: "“highest” is the highest of the document’s counts.",
  },
  cosine: {
    title: "3. Compare two documents",
    task: (a: number, b: number): string =>
      `Find the cosine of documents ${a + 1} and ${b + 1} from their counts in exercise 1. For each term, multiply its two counts to get its product.`,
    products: "Sum of the products",
    length: (document: number): string => `Length of document ${document + 1}`,
    result: "Cosine",
  },
  edits: {
    title: "4. Find an edit distance",
    task: (a: string, b: string): string =>
      `How many edits turn “${a}” into “${b}”? Fill in the table row by row. The last cell is the distance.`,
    rule: "Each cell is the least of three: the cell above plus 1 (delete), the cell to the left plus 1 (insert), and the cell above and to the left plus 1 (replace), or plus 0 if the two characters are the same (keep).",
    jamo: "Each Korean syllable is spelt out as its letters.",
    lastCell: "The last cell is the least of these:",
    path: "The boxed cells are one cheapest way:",
    steps: {
      keep: (from) => `keep “${from}”`,
      replace: (from, to) => `replace “${from}” with “${to}”`,
      delete: (from) => `delete “${from}”`,
      insert: (_, to) => `insert “${to}”`,
    } satisfies Record<Operation, (from: string, to: string) => string>,
    result: "Edit distance",
    none: "These documents do not have two short words to compare. Skip this exercise.",
  },
  round: {
    title: "5. Do one round of k-means",
    task: (a: number, b: number): string =>
      `Make k = 2 clusters from the counts in exercise 1. Centroid A starts at document ${a + 1}, and centroid B at document ${b + 1}.`,
    assign:
      "Find each document’s squared distance to each centroid: subtract term by term, square, and add up. The document joins the nearer centroid. In a tie, it joins A.",
    move: "Move each centroid to the mean of its documents, term by term.",
    clusters: ["A", "B"],
    distance: (cluster: string): string => `Squared distance to ${cluster}`,
    cluster: "Cluster",
    tie: (cluster: string): string => `${cluster} (a tie)`,
    centroid: (cluster: string): string => `New centroid ${cluster}`,
    members: (cluster: string, documents: number[]): string =>
      `Cluster ${cluster}: ${numbered({ documents, count: documents.length })}.`,
    none: "All these documents have the same counts, so they cannot make two clusters. Skip this exercise.",
  },
};
