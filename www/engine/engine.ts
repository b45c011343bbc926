/**
 * What runs in the worker: it holds the workbench, and puts the page's questions to it.
 *
 * While it is inside WebAssembly a worker hears no messages. So a question gets one short slice at
 * a time, and is asked again until it has its answer or is cancelled.
 */

import { expose } from "comlink";
import type { Carried, DictionaryName, Opened, Progress, Split, Workbench } from "wordglass";
import type { OpenedFile } from "../documents/opened-file.ts";
import examples from "../examples/morphemes.json";
import type { Answer, Input, Listener, Problem, Question, Reply, Setup } from "./protocol.ts";
import { isCrash } from "./protocol.ts";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

type Core = Pick<typeof import("wordglass"), "initSync" | "Workbench">;

let core: Core;
let isStarter: boolean;
let workbench: Workbench;
let report: Listener;
let setup: Setup;
/** Whether the workbench has all of it. */
let settled = false;
/** Which files the workbench holds, and how they were split; null after a failure to read some. */
let loaded: string | null = "";
/** Likewise for the carried morphemes and the dictionaries. */
let carrying = "";
const installed = new Set<string>();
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

const bytesOf = (blob: Blob): ArrayBuffer => new FileReaderSync().readAsArrayBuffer(blob);

const nameOf = (files: OpenedFile[], split: Split): string => files.map(({ id }) => `${id} ${split}`).join();

function load(files: OpenedFile[], split: Split): Opened {
  loaded = null;
  if (files.length > 0) report({ work: "reading", done: 0 });
  const contents = files.map(({ bytes }) => bytesOf(bytes));
  const opened = workbench.openFiles(
    contents,
    files.map(({ options }) => ({ ...options, split })),
  );
  loaded = nameOf(files, split);
  return opened;
}

/** Gives the workbench what it lacks of the setup. */
function settle(): void {
  const { files, text, annotations, settings, carried, dictionaries } = setup;
  if (loaded !== nameOf(files, settings.split)) load(files, settings.split);
  if (!settled) {
    for (const [name, file] of Object.entries(dictionaries)) {
      if (!installed.has(name)) installed.add(workbench.loadDictionary(new Uint8Array(bytesOf(file))));
    }
    if (carrying !== JSON.stringify(carried))
      workbench.carry([...(examples as Carried[]), ...(carried ? [carried] : [])]);
    carrying = JSON.stringify(carried);
    workbench.annotate(annotations);
    settled = true;
  }
  workbench.configure(text, settings);
}

/** The reply to one slice of `work`, or nothing if it needs more. */
function attempt<Value>(work: () => Value): Reply<Value> | undefined {
  try {
    return { answer: work() };
  } catch (thrown) {
    if (!(thrown instanceof Error)) return void report(thrown as Progress);
    if ("code" in thrown && typeof thrown.code === "string") return { problem: { ...thrown } as Problem };
    // The starter stops at anything that it lacks, which is no fault.
    if (!isStarter) console.error(thrown);
    return { problem: { code: "crashed" } };
  }
}

const engine = {
  /** Holds `lock` for as long as it lives, and says whether the browser let it. */
  start(module: WebAssembly.Module, listener: Listener, lock: string): Promise<boolean> {
    core.initSync({ module });
    workbench = new core.Workbench();
    report = listener;
    return new Promise<boolean>((resolve, reject) => {
      navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(reject);
    }).catch(() => false);
  },

  /** Every question, even one already under way, is about the latest setup. */
  configure(latest: Setup): void {
    setup = latest;
    settled = false;
  },

  /** Tries a dictionary before the page keeps it. */
  install(file: Blob): Reply<DictionaryName> {
    const reply = attempt(() => workbench.loadDictionary(new Uint8Array(bytesOf(file)))) ?? { cancelled: true };
    if ("answer" in reply) installed.add(reply.answer);
    return reply;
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
      const reply = attempt(() => {
        settle();
        return method.call(workbench, input);
      });
      const missed = reply && !isCrash(reply) ? workbench.missedDictionaries() : [];
      if (missed.length > 0) report(missed);
      return reply;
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

/** Answers the page with one of the two modules. */
export function serve(glue: Core, starter: boolean): void {
  [core, isStarter] = [glue, starter];
  expose(engine);
}
