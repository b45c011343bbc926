import type { FunctionComponent, JSX } from "preact";
import { Analogies } from "./Analogies.tsx";
import { Counts } from "./Counts.tsx";
import { Meanings } from "./Meanings.tsx";
import { Neighbours } from "./Neighbours.tsx";
import { Pairs } from "./Pairs.tsx";
import { mode } from "./state.ts";
import { Train } from "./Train.tsx";
import "./word-vectors.css";

const MODES: Record<typeof mode.value, FunctionComponent> = {
  pairs: Pairs,
  train: Train,
  counts: Counts,
  near: Neighbours,
  analogy: Analogies,
  documents: Meanings,
};

export function WordVectorsView(): JSX.Element {
  const Mode = MODES[mode.value];
  return <Mode />;
}
