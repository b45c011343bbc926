/** What a lesson's file holds. docs/lessons.md explains it for teachers. */
import type { Preset, Subject } from "wordglass";
import type { Question } from "../engine/protocol.ts";
import type { KeptValues } from "../state/kept.ts";
import type { Changes } from "../state/settings.ts";

/** What a card sets. All of it stays for the cards that follow. */
export interface Scene {
  view?: string;
  documents?: string[];
  /** A larger example, such as "en/stateOfTheUnion". */
  example?: string;
  preset?: Preset;
  settings?: Changes;
  /** What the views show, by the names under which they keep it. */
  show?: KeptValues;
}

/** A number, or a word, that the core works out: one that explains itself, or a part of any answer. */
export type Live = (Subject | { ask: Question; input?: unknown; path: string }) & { digits?: number };

export interface Card extends Scene {
  say: string;
  /** A question to think about before `reveal` is shown. */
  predict?: string;
  reveal?: string;
  /** Covers the view's numbers until then. */
  hide?: boolean;
  /** What changes at that moment. */
  after?: Scene;
  /** The `data-spot` of the control to light up. */
  spot?: string;
  /** What each {name} in the card's words stands for. */
  numbers?: Record<string, Live>;
}

export interface Lesson {
  /** The name of its file, without the number that orders it. */
  id: string;
  title: string;
  summary: string;
  cards: [Card, ...Card[]];
}
