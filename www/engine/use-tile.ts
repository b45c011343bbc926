import { useState } from "preact/hooks";
import type { Tile, Window } from "wordglass";
import type { Input } from "./protocol.ts";
import { type Latest, useAnswer } from "./use-answer.ts";

/** Enough for the whole of a small table, so that it needs only one question. */
const CORNER: Window = { rows: { first: 0, count: 16, stride: 1 }, columns: { first: 0, count: 16, stride: 1 } };

export interface Tiles extends Latest<Tile> {
  /** Asks for the part of the table that has come into sight. */
  look: (window: Window) => void;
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
  return { ...latest, look };
}
