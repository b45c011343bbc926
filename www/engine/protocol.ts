/** What the page and its worker say to each other. The questions are the methods of the Rust workbench. */

import type { Annotations, Failure, Progress, Settings, Workbench } from "wordglass";
import type { OpenedFile } from "../documents/opened-file.ts";

/** All that the answers depend on. */
export interface Setup {
  files: OpenedFile[];
  text: string;
  annotations: Annotations;
  settings: Settings;
}

export type Question = Exclude<keyof Workbench & string, "free" | "configure" | "annotate" | "openFiles">;
export type Input<Q extends Question> = Parameters<Workbench[Q]>[0];
export type Answer<Q extends Question> = ReturnType<Workbench[Q]>;

/** A failure from the core, the end of the worker itself, or a download that failed. */
export type Problem = Failure | { code: "crashed" } | { code: "not-fetched" };

export type Reply<Value> = { answer: Value } | { problem: Problem } | { cancelled: true };

export type Listener = (progress: Progress) => void;
