/** The tools that every view has: stepping, pinning, and Python. */

import { count, either, numbered, some } from "./grammar.ts";

export const transport = {
  name: "Steps",
  reset: "Back to the start",
  back: "Step back",
  step: "Step",
  play: "Play",
  pause: "Pause",
  position: "Step number",
  count: (step: number, last: number): string => `${count(step)} / ${count(last)}`,
};

export const pin = {
  hide: "Hide the answers",
  hideGloss: "Numbers stay covered until they are clicked, so that a class can predict them.",
  pin: "Pin and compare",
  pinGloss: "Pin the settings, change one, and see what moved.",
  title: "Since the pin",
  unpin: "Unpin",
  unchanged: "The settings are pinned. Change one to see what moves.",
  returnTo: "Go back to the pinned settings",
  on: "on",
  off: "off",
  unset: "automatic",
  words: (words: number): string => some(words, "word"),
  sameTerms: "The terms are the same.",
  gained: (terms: number): string => `${some(terms, "term")} gained`,
  lost: (terms: number): string => `${some(terms, "term")} lost`,
  neighbours: (document: number): string => `Neighbours of document ${document + 1}`,
  sameOrder: "In the same order.",
  wasAt: (place: number | null): string => (place === null ? "new" : `was no. ${place + 1}`),
  newNearest: (documents: number[]): string =>
    documents.length === 0
      ? "Every document keeps its nearest neighbour."
      : `${numbered({ documents: documents.slice(0, 8), count: documents.length })} ${either(documents.length, "has", "have")} a new nearest neighbour.`,
  compareClusters: "Compare the clusters too",
  k: (from: number, to: number): string => `k went from ${from} to ${to}.`,
  changedCluster: (documents: number): string =>
    documents === 0 ? "No document changed cluster." : `${some(documents, "document")} changed cluster.`,
  leftOut: "left out",
};

export const exports = {
  ranking: "Nearest documents",
  rankingHead: ["Document", "Text", "Value", "Shared words"],
  scores: "Scores",
  topTerms: "Top terms of each cluster",
  topTermsHead: ["Cluster", "Term", "Mean weight", "Documents"],
  tooLarge: (cells: number): string =>
    `A saved table can have up to ${count(cells)} cells. Keep fewer terms under More, or use Copy as Python.`,
  saveAs: (name: string, format: string): string => `Save “${name}” as ${format}`,
};

export const python = {
  open: "Copy as Python",
  title: "The same in Python",
  gloss: "This script gives what the view shows, with the present documents and settings.",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "This browser did not allow copying. Select the text and copy it.",
  code: "Python script",
};
