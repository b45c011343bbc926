import type { JSX } from "preact";
import { clusterStyle } from "wordglass";
import { t } from "../../locales/index.ts";
import { dark } from "../../state/display.ts";
import { ClusterMark } from "../../ui/ClusterMark.tsx";
import { type TermBar, TermBars } from "../../ui/TermBars.tsx";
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
  terms: TermBar[];
}

export function TopicCard({ topic, coloured = false, figures, terms }: Props): JSX.Element {
  return (
    <li class="topic-card" style={coloured ? inColour(topic) : undefined}>
      <h3>
        {coloured && <ClusterMark cluster={topic} />}
        {t.topics.heading(topic)}
      </h3>
      <TermBars bars={terms} />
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
