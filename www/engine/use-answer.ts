import { useLayoutEffect, useState } from "preact/hooks";
import { setup } from "../state/setup.ts";
import { answering, ask, cancelledSetup, whileBusy } from "./client.ts";
import type { Answer, Input, Problem, Question, Setup } from "./protocol.ts";

export interface Latest<Value> {
  /** The last answer, which stays until the next one comes. */
  answer?: Value;
  problem?: Problem;
  /** Whether that answer is to an earlier question. */
  stale: boolean;
}

interface Received<Value> extends Omit<Latest<Value>, "stale"> {
  about?: Setup;
  key?: string;
}

/**
 * Asks the worker, and asks again whenever the input, the documents or the settings change.
 * An input of null asks nothing.
 */
export function useAnswer<Q extends Question>(question: Q, input?: Input<Q> | null): Latest<Answer<Q>> {
  const [received, setReceived] = useState<Received<Answer<Q>>>({});
  const about = setup.value;
  const key = JSON.stringify(input);
  const wanted = input !== null && cancelledSetup.value !== about;

  // `key` stands for `input`, which is a new object at each render.
  useLayoutEffect(() => {
    if (!wanted) return;
    const controller = new AbortController();
    void whileBusy(async () => {
      const reply = await ask(about, question, input as Input<Q>, controller.signal);
      if (!controller.signal.aborted && !("cancelled" in reply)) setReceived({ ...reply, about, key });
    });
    return () => controller.abort();
  }, [about, question, key, wanted, answering.value]);

  if (input === null) return { stale: false };
  return {
    answer: received.answer,
    problem: received.problem,
    stale: received.about !== about || received.key !== key,
  };
}
