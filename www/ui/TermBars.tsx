import type { ComponentChildren, JSX } from "preact";
import { pickedTerm, toggleTerm } from "../state/selection.ts";

export interface TermBar {
  term: string;
  /** The length of its bar, from 0 to 1, and of a grey one behind it. */
  share: number;
  behind?: number;
  /** What stands beside it. */
  note: ComponentChildren;
  title?: string;
  /** Whether it counts against, and so takes the other colour. */
  against?: boolean;
}

/** A ranked list of terms, each on a bar. Clicking one picks it in every view. */
export function TermBars({ bars }: { bars: TermBar[] }): JSX.Element {
  return (
    <ul class="top-terms">
      {bars.map(({ term, share, behind, note, title = term, against }) => (
        <li key={term}>
          <button type="button" title={title} aria-pressed={pickedTerm.value === term} onClick={() => toggleTerm(term)}>
            {behind !== undefined && <span class="fill behind" style={{ width: `${100 * behind}%` }} />}
            <span class={against ? "fill against" : "fill"} style={{ width: `${100 * share}%` }} />
            <span class="words">{term}</span>
          </button>
          <small>{note}</small>
        </li>
      ))}
    </ul>
  );
}
