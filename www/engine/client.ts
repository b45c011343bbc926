/** The page's side of the worker. */

import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { DictionaryName, Opened, Progress, Split } from "wordglass";
import type { OpenedFile } from "../documents/opened-file.ts";
import type { Answer, Input, News, Question, Reply, Setup } from "./protocol.ts";
import { module } from "./wasm.ts";
import type { Engine } from "./worker.ts";

/** A worker that has not answered a cancel within this many milliseconds is ended. */
const PATIENCE = 1500;

/** The number of questions whose answers are not yet on the page. */
export const pending = signal(0);

/** How far the long work under way has come. */
export const progress = signal<Progress | null>(null);

/** The dictionaries that the latest work had to go without. */
export const missed = signal<DictionaryName[]>([]);
/** The setup whose work the reader cancelled. Nothing is asked about it until they resume. */
export const cancelledSetup = signal<Setup | null>(null);

class Connection {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #waiting = new Set<(reply: Reply<never>) => void>();
  readonly engine: Remote<Engine> = wrap<Engine>(this.#worker);
  setup?: Setup;

  constructor() {
    this.#worker.onerror = (): void => this.end({ problem: { code: "crashed" } });
    const listen = (news: News): void => {
      if (Array.isArray(news)) missed.value = [...new Set([...missed.value, ...news])];
      else if (pending.peek() > 0) progress.value = news;
    };
    void this.engine.start(module, proxy(listen));
  }

  /** The reply to a call, or the one that the worker's end gives it. */
  async reply<Value>(call: Promise<Reply<Value>>): Promise<Reply<Value>> {
    const reply = await new Promise<Reply<Value>>((resolve) => {
      this.#waiting.add(resolve);
      void call.then(resolve).finally(() => this.#waiting.delete(resolve));
    });
    if ("problem" in reply && reply.problem.code === "crashed") this.end(reply);
    return reply;
  }

  end(reply: Reply<never>): void {
    this.#worker.terminate();
    if (connection === this) connection = undefined;
    for (const resolve of this.#waiting) resolve(reply);
    this.#waiting.clear();
  }
}

let connection: Connection | undefined = new Connection();
let lastId = 0;

function connected(): Connection {
  connection ??= new Connection();
  return connection;
}

/** Counts `work` as pending until what it leads to has been rendered, and has asked its own questions. */
export async function whileBusy(work: () => Promise<void>): Promise<void> {
  pending.value = pending.peek() + 1;
  try {
    await work();
  } finally {
    setTimeout(() => {
      pending.value -= 1;
      if (pending.value === 0) progress.value = null;
    });
  }
}

export function ask<Q extends Question>(
  setup: Setup,
  question: Q,
  input: Input<Q>,
  abort: AbortSignal,
): Promise<Reply<Answer<Q>>> {
  const link = connected();
  if (link.setup !== setup) {
    void link.engine.configure(setup);
    missed.value = [];
  }
  link.setup = setup;
  const id = ++lastId;
  const cancel = (): void => void link.engine.cancel(id);
  abort.addEventListener("abort", cancel);
  const call = link.engine.ask(id, question, input) as Promise<Reply<Answer<Q>>>;
  return link.reply(call).finally(() => abort.removeEventListener("abort", cancel));
}

export function open(files: OpenedFile[], split: Split): Promise<Reply<Opened>> {
  const link = connected();
  return link.reply(link.engine.open(files, split));
}

export function install(dictionary: Blob): Promise<Reply<DictionaryName>> {
  const link = connected();
  return link.reply(link.engine.install(dictionary));
}

/** Stops all work on `setup`. What is done so far is kept, unless the worker is stuck in one step. */
export function cancel(setup: Setup): void {
  cancelledSetup.value = setup;
  const link = connected();
  const timer = setTimeout(() => link.end({ cancelled: true }), PATIENCE);
  void link.engine.cancel(0).then(() => clearTimeout(timer));
}
