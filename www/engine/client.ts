/** The page's side of the worker. */

import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { DictionaryName, Opened, Progress, Split } from "wordglass";
import type { OpenedFile } from "../documents/opened-file.ts";
import type { Engine } from "./engine.ts";
import type { Answer, Input, News, Question, Reply, Setup } from "./protocol.ts";
import { isCrash } from "./protocol.ts";
import { loadWhole, starter, whole } from "./wasm.ts";

/** A worker that has not answered a cancel within this many milliseconds is ended. */
const PATIENCE = 1500;

/** The starter is built to be small and not fast. Past so many characters, it only stands in until the whole module has come. */
const STARTER_CHARACTERS = 3000;

/** The number of questions whose answers are not yet on the page. */
export const pending = signal(0);

/** How far the long work under way has come. */
export const progress = signal<Progress | null>(null);

/** The dictionaries that the latest work had to go without. */
export const missed = signal<DictionaryName[]>([]);
/** The setup whose work the reader cancelled. Nothing is asked about it until they resume. */
export const cancelledSetup = signal<Setup | null>(null);

/** Which module answers. Each numbers clusters by its own history, so their answers must not mix. */
export const answering = signal<"starter" | "whole">("starter");

class Connection {
  readonly isStarter = whole.peek() === null;
  readonly #worker = this.isStarter
    ? new Worker(new URL("./starter-worker.ts", import.meta.url), { type: "module" })
    : new Worker(new URL("./whole-worker.ts", import.meta.url), { type: "module" });
  readonly #waiting = new Set<(reply: Reply<never>) => void>();
  readonly engine: Remote<Engine> = wrap<Engine>(this.#worker);
  setup?: Setup;

  constructor() {
    const died = (): void => this.end({ problem: { code: "crashed" } });
    this.#worker.onerror = died;
    const listen = (news: News): void => {
      if (Array.isArray(news)) missed.value = [...new Set([...missed.value, ...news])];
      else if (pending.peek() > 0) progress.value = news;
    };
    // A worker that the browser kills says nothing, but it lets go of its lock.
    const lock = `wordglass:worker:${Math.random()}`;
    void this.engine
      .start(whole.peek()?.module ?? starter, proxy(listen), lock)
      .then((locked) => void (locked && navigator.locks.request(lock, died).catch(() => undefined)));
  }

  /** The reply to a call, or the one that the worker's end gives it. */
  async reply<Value>(call: Promise<Reply<Value>>): Promise<Reply<Value>> {
    const reply = await new Promise<Reply<Value>>((resolve) => {
      this.#waiting.add(resolve);
      void call.then(resolve).finally(() => this.#waiting.delete(resolve));
    });
    if (isCrash(reply)) this.end({ problem: { code: "crashed" } });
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
  if (connection?.isStarter && whole.peek()) connection.end({ problem: { code: "crashed" } });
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

/** A call that loses its worker is made once more, of a new one. One that loses the starter needs the whole module. */
async function call<Value>(make: (link: Connection) => Promise<Reply<Value>>, again = true): Promise<Reply<Value>> {
  const link = connected();
  const reply = await link.reply(make(link));
  if (!isCrash(reply)) return reply;
  if (link.isStarter) return (await loadWhole()) ? call(make) : { problem: { code: "not-fetched" } };
  return again ? call(make, false) : reply;
}

export function ask<Q extends Question>(
  setup: Setup,
  question: Q,
  input: Input<Q>,
  abort?: AbortSignal,
): Promise<Reply<Answer<Q>>> {
  if (setup.text.length > STARTER_CHARACTERS) {
    void loadWhole().then((came) => {
      if (came) answering.value = "whole";
    });
  }
  return call(async (link) => {
    if (abort?.aborted) return { cancelled: true };
    if (link.setup !== setup) {
      void link.engine.configure(setup);
      missed.value = [];
    }
    link.setup = setup;
    const id = ++lastId;
    const cancel = (): void => void link.engine.cancel(id);
    abort?.addEventListener("abort", cancel);
    const asked = link.engine.ask(id, question, input) as Promise<Reply<Answer<Q>>>;
    return asked.finally(() => {
      abort?.removeEventListener("abort", cancel);
      if (!link.isStarter) answering.value = "whole";
    });
  });
}

export function open(files: OpenedFile[], split: Split): Promise<Reply<Opened>> {
  return call((link) => link.engine.open(files, split));
}

export function install(dictionary: Blob): Promise<Reply<DictionaryName>> {
  return call((link) => link.engine.install(dictionary));
}

/** Stops all work on `setup`. What is done so far is kept, unless the worker is stuck in one step. */
export function cancel(setup: Setup): void {
  cancelledSetup.value = setup;
  const link = connected();
  const timer = setTimeout(() => link.end({ cancelled: true }), PATIENCE);
  void link.engine.cancel(0).then(() => clearTimeout(timer));
}
