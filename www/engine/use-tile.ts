import { useState } from "preact/hooks";
import type { Tile, Window } from "wordglass";
import { setup } from "../state/setup.ts";
import { ask } from "./client.ts";
import type { Input, Reply } from "./protocol.ts";
import { type Latest, useAnswer } from "./use-answer.ts";

/** Enough for the whole of a small table, so that it needs only one question. */
const CORNER: Window = { rows: { first: 0, count: 16, stride: 1 }, columns: { first: 0, count: 16, stride: 1 } };

export interface Tiles extends Latest<Tile> {
  /** Asks for the part of the table that has come into sight. */
  look: (window: Window) => void;
  /** Asks for all of it, once. */
  whole: () => Promise<Tile | undefined>;
}

/** The part of a table that is in sight. */
export function useTile<Q extends "matrixTile" | "similarityTile">(
  question: Q,
  table: Omit<Input<Q>, "window">,
): Tiles {
  const [window, setWindow] = useState(CORNER);
  const latest: Latest<Tile> = useAnswer(question, { ...table, window } as Input<Q>);
  const look = (wanted: Window): void =>
    setWindow((now) => (JSON.stringify(now) === JSON.stringify(wanted) ? now : wanted));
  const whole = async (): Promise<Tile | undefined> => {
    const all = { first: 0, count: 2 ** 31, stride: 1 };
    const reply: Reply<Tile> = await ask(setup.value, question, {
      ...table,
      window: { rows: all, columns: all },
    } as Input<Q>);
    return "answer" in reply ? reply.answer : undefined;
  };
  return { ...latest, look, whole };
}
