/** Each topic's words and coherence, and the likelihood of the whole. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, LdaSweep } from "wordglass";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { Field } from "../../ui/controls.tsx";
import { Section } from "../../ui/Section.tsx";
import { relevance, sweep } from "./state.ts";
import { TopicCard } from "./TopicCard.tsx";
import { TopicValue } from "./TopicValue.tsx";

export function LdaTerms({ now: { topics } }: { now: LdaSweep }): JSX.Element {
  const words = t.topics;
  // At 1 the two give the same order, and a probability is the easier to read.
  const kind = relevance.value === 1 ? "probability" : "relevance";
  return (
    <Section
      title={words.topicTerms}
      spot="topics-terms"
      csv={() => [
        [words.topicColumn, words.termColumn, words.probability, words.relevance, words.coherence],
        ...topics.flatMap(({ terms, coherence }, topic) =>
          terms.map((row) => [topic + 1, row.term, row.probability, row.relevance, coherence]),
        ),
      ]}
    >
      <div class="toolbar">
        <Field spot="topics-relevance" kind="topic-slider" label={words.relevance} gloss={words.relevanceGloss}>
          {(ids) => (
            <>
              <input
                {...ids}
                type="range"
                min={0}
                max={1}
                step={0.05}
                value={relevance.value}
                onInput={(event) => {
                  relevance.value = Number(event.currentTarget.value);
                }}
              />
              {decimal(relevance.value, 2)}
            </>
          )}
        </Field>
      </div>
      <p class="gloss">{words.barsGloss[kind]}</p>
      <ol class="topic-cards">
        {topics.map(({ terms, size, coherence }, topic) => (
          <TopicCard
            key={topic}
            coloured
            topic={topic}
            figures={[
              [words.size, { lda: { kind: "size", topic } }, size],
              [words.coherence, { lda: { kind: "coherence", topic } }, coherence],
            ]}
            terms={terms.map((row) => ({
              term: row.term,
              share: row.bars[0],
              behind: row.bars[1],
              note: <TopicValue number={{ lda: { kind, topic, term: row.term } }} value={row[kind]} format={decimal} />,
            }))}
          />
        ))}
      </ol>
    </Section>
  );
}

/** The curve so far. Clicking it goes back to that sweep. */
export function Likelihood({ now: { likelihoods, sweep: done } }: { now: LdaSweep }): JSX.Element {
  const words = t.topics;
  const figure = useMemo(
    (): Figure => ({
      lines: {
        series: [{ name: "", x: [...likelihoods.keys()], y: likelihoods }],
        xTitle: words.sweepAxis,
        yTitle: words.likelihoodAxis,
        marked: done,
      },
    }),
    [likelihoods, done, words],
  );
  const written = (at: number): string => (hidden.value ? "?" : decimal(likelihoods[at] ?? 0, 4));
  return (
    <section class="section" data-spot="topics-likelihood">
      <h3 class="topic-figure">
        {words.likelihood}
        <TopicValue number={{ lda: { kind: "likelihood" } }} value={likelihoods[done] ?? 0} format={decimal} />
      </h3>
      <Chart
        name={words.likelihoodCurve}
        figure={figure}
        height={12}
        caption={words.likelihoodGloss}
        table={() => ({
          head: [words.sweepAxis, words.likelihood],
          rows: likelihoods.map((_, at) => [String(at), written(at)]),
        })}
        tooltip={(target) =>
          target.kind === "point" && (
            <>
              <strong>{written(target.index)}</strong>
              {words.afterSweep(target.index)}
            </>
          )
        }
        onPick={(target) => {
          if (target.kind === "point") sweep.value = target.index;
        }}
      />
    </section>
  );
}
