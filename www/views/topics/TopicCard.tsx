import type { ComponentChildren, JSX } from "preact";
import { clusterStyle } from "wordglass";
import { t } from "../../locales/index.ts";
import { dark } from "../../state/display.ts";
import { pickedTerm, toggleTerm } from "../../state/selection.ts";
import { ClusterMark } from "../../ui/ClusterMark.tsx";
import type { OwnNumber } from "./state.ts";
import { TopicValue } from "./TopicValue.tsx";

/** Gives an element and all within it the colour of one of LDA's topics. */
export const inColour = (topic: number): Record<string, string> => ({
  "--topic": clusterStyle(topic, dark.value).colour,
});

interface Props {
  topic: number;
  /** Whether the topic has a colour of its own. */
  coloured?: boolean;
  /** The numbers that describe the whole topic, each with its name. */
  figures: [string, OwnNumber, number | null][];
  /** Its terms. */
  children: ComponentChildren;
}

export function TopicCard({ topic, coloured = false, figures, children }: Props): JSX.Element {
  return (
    <li class="topic-card" style={coloured ? inColour(topic) : undefined}>
      <h3>
        {coloured && <ClusterMark cluster={topic} />}
        {t.topics.heading(topic)}
      </h3>
      <ul class="top-terms">{children}</ul>
      <div>
        {figures.map(([name, number, value]) => (
          <p key={name} class="topic-figure">
            <small>{name}</small>
            <TopicValue number={number} value={value} />
          </p>
        ))}
      </div>
    </li>
  );
}

interface RowProps {
  term: string;
  /** The length of its bar, from 0 to 1, and of a grey one behind it. */
  share: number;
  behind?: number;
  against?: boolean;
  /** Its number. */
  children: ComponentChildren;
}

/** A term on its bar. Clicking picks it in every view. */
export function TermRow({ term, share, behind, against, children }: RowProps): JSX.Element {
  return (
    <li>
      <button type="button" title={term} aria-pressed={pickedTerm.value === term} onClick={() => toggleTerm(term)}>
        {behind !== undefined && <span class="fill behind" style={{ width: `${100 * behind}%` }} />}
        <span class={against ? "fill against" : "fill"} style={{ width: `${100 * share}%` }} />
        <span class="words">{term}</span>
      </button>
      <small>{children}</small>
    </li>
  );
}
