/**
 * The worker: it holds the workbench, and puts the page's questions to it.
 *
 * While it is inside WebAssembly a worker hears no messages. So a question gets one short slice at
 * a time, and is asked again until it has its answer or is cancelled.
 */

import { expose } from "comlink";
import { initSync, type Opened, type Progress, type Split, Workbench } from "wordglass";
import type { OpenedFile } from "../documents/opened-file.ts";
import type { Answer, Input, Listener, Problem, Question, Reply, Setup } from "./protocol.ts";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

let workbench: Workbench;
let report: Listener;
let setup: Setup;
/** Which files the workbench holds, and how they were split. */
let loaded = "";
const live = new Set<number>();
/** Long questions take turns, the oldest first, so that each finishes as early as it can. */
let queue: Promise<unknown> = Promise.resolve();

/** Lets waiting messages in. A timer would do too, but would wait at least 4 ms. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

const nameOf = (files: OpenedFile[], split: Split): string => `${files.map(({ id }) => id)} ${split}`;

function load(files: OpenedFile[], split: Split): Opened {
  loaded = "";
  if (files.length > 0) report({ work: "reading", done: 0 });
  const contents = files.map(({ bytes }) => new FileReaderSync().readAsArrayBuffer(bytes));
  const opened = workbench.openFiles(
    contents,
    files.map(({ options }) => ({ ...options, split })),
  );
  loaded = nameOf(files, split);
  return opened;
}

/** The reply to one slice of `work`, or nothing if it needs more. */
function attempt<Value>(work: () => Value): Reply<Value> | undefined {
  try {
    return { answer: work() };
  } catch (thrown) {
    if (!(thrown instanceof Error)) return void report(thrown as Progress);
    if ("code" in thrown && typeof thrown.code === "string") return { problem: { ...thrown } as Problem };
    console.error(thrown);
    return { problem: { code: "crashed" } };
  }
}

const engine = {
  start(module: WebAssembly.Module, listener: Listener): void {
    initSync({ module });
    workbench = new Workbench();
    report = listener;
  },

  /** Every question, even one already under way, is about the latest setup. */
  configure(latest: Setup): void {
    setup = latest;
  },

  /** Tries to read files before the page commits to them. */
  open(files: OpenedFile[], split: Split): Reply<Opened> {
    return attempt(() => load(files, split)) ?? { cancelled: true };
  },

  async ask<Q extends Question>(id: number, question: Q, input: Input<Q>): Promise<Reply<Answer<Q>>> {
    const method = workbench[question] as (input: Input<Q>) => Answer<Q>;
    const slice = async (): Promise<Reply<Answer<Q>> | undefined> => {
      await breathe();
      if (!live.has(id)) return { cancelled: true };
      return attempt(() => {
        const { files, text, annotations, settings } = setup;
        if (loaded !== nameOf(files, settings.split)) load(files, settings.split);
        workbench.annotate(annotations);
        workbench.configure(text, settings);
        return method.call(workbench, input);
      });
    };
    const finish = async (): Promise<Reply<Answer<Q>>> => {
      for (;;) {
        const reply = await slice();
        if (reply) return reply;
      }
    };

    live.add(id);
    let reply = await slice();
    if (!reply) {
      const turn = queue.then(finish);
      queue = turn;
      reply = await turn;
    }
    live.delete(id);
    return reply;
  },

  cancel(id: number): void {
    live.delete(id);
  },
};

export type Engine = typeof engine;

expose(engine);
