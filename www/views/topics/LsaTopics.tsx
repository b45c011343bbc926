/** The singular values, and each topic's terms. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, LsaTopics } from "wordglass";
import { decimal, percent, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { Section } from "../../ui/Section.tsx";
import { covered, type OwnNumber, why } from "./state.ts";
import { TopicCard } from "./TopicCard.tsx";
import { TopicValue } from "./TopicValue.tsx";

const singular = (topic: number): OwnNumber => ({ lsa: { kind: "singular", topic } });

export function SingularValues({ now: { spikes, singularValues, kept, rank } }: { now: LsaTopics }): JSX.Element {
  const words = t.topics;
  const figure = useMemo(
    (): Figure => ({ spikes: { spikes, xTitle: words.topicColumn, yTitle: words.singularValue } }),
    [spikes, words],
  );
  return (
    <Section title={words.singularValues} spot="topics-singular-values">
      <Chart
        name={words.singularValues}
        figure={figure}
        height={13}
        caption={words.singularGloss}
        table={() => ({
          head: [words.topicColumn, words.singularValue],
          rows: singularValues.map((value, topic) => [
            String(topic + 1),
            <TopicValue key={topic} number={singular(topic)} value={value} format={(it) => decimal(it, 6)} />,
          ]),
        })}
        tooltip={(target) =>
          target.kind === "point" && (
            <>
              <strong>{covered(singular(target.index)) ? "?" : significant(singularValues[target.index] ?? 0)}</strong>
              {words.topic(target.index)}
            </>
          )
        }
        onPick={(target) => void (target.kind === "point" && why(singular(target.index)))}
      />
      <p class="topic-figure">
        {words.keptShare}
        <TopicValue number={{ lsa: { kind: "kept" } }} value={kept[rank] ?? 0} format={percent} />
      </p>
    </Section>
  );
}

export function LsaTerms({ now: { terms, singularValues } }: { now: LsaTopics }): JSX.Element {
  const words = t.topics;
  return (
    <Section
      title={words.topicTerms}
      spot="topics-terms"
      csv={() => [
        [words.topicColumn, words.termColumn, words.loading],
        ...terms.flatMap((list, topic) => list.map(({ term, loading }) => [topic + 1, term, loading])),
      ]}
    >
      <p class="gloss">{words.loadingsGloss}</p>

      <ol class="topic-cards">
        {terms.map((list, topic) => (
          <TopicCard
            key={topic}
            topic={topic}
            figures={[[words.singularValue, singular(topic), singularValues[topic] ?? 0]]}
            terms={list.map(({ term, loading, share }) => ({
              term,
              share,
              against: loading < 0,
              note: <TopicValue number={{ lsa: { kind: "loading", topic, term } }} value={loading} format={decimal} />,
            }))}
          />
        ))}
      </ol>
    </Section>
  );
}
