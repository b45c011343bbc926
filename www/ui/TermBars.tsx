import type { JSX } from "preact";
import { pickedTerm, toggleTerm } from "../state/selection.ts";

export interface TermBar {
  term: string;
  /** The length of its bar, from 0 to 1. */
  share: number;
  /** What stands beside it. */
  note: string;
  title?: string;
  /** Whether it counts against, and so takes the other colour. */
  against?: boolean;
}

/** A ranked list of terms, each on a bar. Clicking one picks it in every view. */
export function TermBars({ bars }: { bars: TermBar[] }): JSX.Element {
  return (
    <ul class="top-terms">
      {bars.map(({ term, share, note, title, against }) => (
        <li key={term}>
          <button type="button" title={title} aria-pressed={pickedTerm.value === term} onClick={() => toggleTerm(term)}>
            <span class={against ? "fill against" : "fill"} style={{ width: `${100 * share}%` }} />
            <span class="words">{term}</span>
          </button>
          <small>{note}</small>
        </li>
      ))}
    </ul>
  );
}
