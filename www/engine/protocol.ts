/** What the page and its worker say to each other. The questions are the methods of the Rust workbench. */

import type { Annotations, Carried, DictionaryName, Failure, Progress, Settings, Workbench } from "wordglass";
import type { OpenedFile } from "../documents/opened-file.ts";

/** All that the answers depend on. */
export interface Setup {
  files: OpenedFile[];
  text: string;
  annotations: Annotations;
  settings: Settings;
  /** The morphemes that came with the text. */
  carried: Carried | null;
  /** Those that have been fetched. */
  dictionaries: Partial<Record<DictionaryName, Blob>>;
}

export type Question = Exclude<
  keyof Workbench & string,
  "free" | "configure" | "annotate" | "carry" | "loadDictionary" | "missedDictionaries" | "openFiles"
>;
export type Input<Q extends Question> = Parameters<Workbench[Q]>[0];
export type Answer<Q extends Question> = ReturnType<Workbench[Q]>;

/** A failure from the core, the end of the worker itself, or a download that failed. */
export type Problem = Failure | { code: "crashed" } | { code: "not-fetched" };

export type Reply<Value> = { answer: Value } | { problem: Problem } | { cancelled: true };

/** What the worker tells unasked: how far it has come, or which dictionaries it has had to go without. */
export type News = Progress | DictionaryName[];
export type Listener = (news: News) => void;

export const isCrash = (reply: Reply<unknown>): boolean => "problem" in reply && reply.problem.code === "crashed";
