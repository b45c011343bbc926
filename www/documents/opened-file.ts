import type { ReadOptions } from "wordglass";

/** An opened file. The page keeps its bytes, so a new worker can read it again. */
export interface OpenedFile {
  /** It changes whenever the bytes or the options do. */
  id: string;
  bytes: Blob;
  /** How to read it. What counts as one document in plain text comes from the settings. */
  options: ReadOptions;
}

/** Bytes that outlive the file they came from. A stream copies them in pieces, so the page stays responsive. */
export const ownCopy = (bytes: Blob): Promise<Blob> => new Response(bytes.stream()).blob();
