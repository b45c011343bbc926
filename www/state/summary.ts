import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Summary } from "wordglass";
import type { Latest } from "../engine/use-answer.ts";

/** The corpus at a glance. The app asks for it once, and every part of the page reads it. */
export const SummaryContext = createContext<Latest<Summary>>({ stale: true });

export function useSummary(): Summary | undefined {
  return useContext(SummaryContext).answer;
}
