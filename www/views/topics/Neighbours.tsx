/** The documents nearest to one, or to a new text, among the topics and among the terms. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, LsaNeighbours, LsaTopics } from "wordglass";
import { type Latest, useAnswer } from "../../engine/use-answer.ts";
import { CsvButton } from "../../export/CsvButton.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { pickedDocument, toggleDocument } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { Field } from "../../ui/controls.tsx";
import { DocumentButton } from "../../ui/DocumentButton.tsx";
import { Notices, ProblemMessage } from "../../ui/Messages.tsx";
import { plainCosine } from "./Matrices.tsx";
import { newText } from "./state.ts";
import { TopicValue } from "./TopicValue.tsx";

export function Neighbours({ near: { excerpt, neighbours } }: { near: LsaNeighbours }): JSX.Element {
  const [words, a] = [t.topics, excerpt.document];
  const title = a === useSummary()?.documents ? words.nearestToNew : words.nearestTo(a);
  return (
    <section class="topic-section" data-spot="topics-neighbours">
      <header>
        <h3>{title}</h3>
        <CsvButton
          name={title}
          rows={() => [
            [words.documentColumn, words.latentColumn, words.plainColumn],
            ...neighbours.map(({ excerpt, latent, plain }) => [excerpt.document + 1, latent, plain]),
          ]}
        />
      </header>
      <p class="gloss words">{excerpt.text}</p>
      {neighbours.length === 0 ? (
        <p>{words.noNeighbours}</p>
      ) : (
        <table class="topic-neighbours">
          <thead>
            <tr>
              <th scope="col">{words.documentColumn}</th>
              <th scope="col">{words.latentColumn}</th>
              <th scope="col">{words.plainColumn}</th>
            </tr>
          </thead>
          <tbody>
            {neighbours.map(({ excerpt: other, latent, plain, words: shared }) => (
              <tr key={other.document}>
                <th scope="row">
                  <DocumentButton excerpt={other} />
                  <small class="words">{shared.join(", ") || words.nothingShared}</small>
                </th>
                <td>
                  <TopicValue
                    number={{ lsa: { kind: "cosine", a, b: other.document } }}
                    value={latent}
                    format={decimal}
                  />
                </td>
                <td>
                  <TopicValue number={plainCosine(a, other.document)} value={plain} format={decimal} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function FoldIn({
  now,
  near: { answer, problem },
}: {
  now: LsaTopics;
  near: Latest<LsaNeighbours>;
}): JSX.Element {
  const words = t.topics;
  // Until its own answer comes, the last one may be about a document of the corpus.
  const near = answer?.excerpt.document === now.corpus.documents ? answer : undefined;
  return (
    <>
      <div class="toolbar" data-spot="topics-new-text">
        <Field kind="text" label={words.newText} gloss={words.newTextGloss}>
          {(ids) => (
            <input
              {...ids}
              type="text"
              value={newText.value}
              placeholder={near?.excerpt.text}
              onInput={(event) => {
                newText.value = event.currentTarget.value;
              }}
            />
          )}
        </Field>
      </div>
      {problem && <ProblemMessage problem={problem} />}
      {near && (
        <>
          <Notices notices={near.notices} />
          <div class="topic-place">
            <Coordinates near={near} now={now} />
            {near.axes && <TopicMap near={near} axes={near.axes} />}
          </div>
          <Neighbours near={near} />
        </>
      )}
    </>
  );
}

function Coordinates({ near: { excerpt, coordinates }, now }: { near: LsaNeighbours; now: LsaTopics }): JSX.Element {
  const words = t.topics;
  return (
    <section class="topic-section" data-spot="topics-coordinates">
      <header>
        <h3>{words.coordinates}</h3>
        <CsvButton
          name={words.coordinates}
          rows={() => [[words.topicColumn, words.coordinate], ...coordinates.map((value, topic) => [topic + 1, value])]}
        />
      </header>
      <ol class="topic-list">
        {coordinates.map((value, topic) => (
          <li key={topic}>
            <span class="number">{topic + 1}</span>
            <span class="words">
              {now.terms[topic]
                ?.slice(0, 3)
                .map(({ term, loading }) => (loading < 0 ? `−${term}` : term))
                .join(", ")}
            </span>
            <TopicValue
              number={{ lsa: { kind: "coordinate", document: excerpt.document, topic } }}
              value={value}
              format={decimal}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}

function TopicMap({ near, axes: [x, y] }: { near: LsaNeighbours; axes: [number, number] }): JSX.Element {
  const [words, { map, coordinates, excerpt }] = [t.topics, near];
  const document = pickedDocument.value ?? undefined;
  const figure = useMemo(
    (): Figure => ({
      map: {
        points: map,
        xTitle: words.heading(x),
        yTitle: words.heading(y),
        document,
        newcomer: [[coordinates[x] ?? 0, coordinates[y] ?? 0], t.explain.queryMark],
      },
    }),
    [near, words, document],
  );
  return (
    <div data-spot="topics-map">
      <Chart
        name={words.map}
        figure={figure}
        height={20}
        caption={map.documents.length < excerpt.document ? words.mapSample(map.documents.length) : words.mapGloss}
        table={() => ({
          head: [words.documentColumn, words.heading(x), words.heading(y)],
          rows: map.documents.map((document, at) => [
            String(document + 1),
            ...[map.x[at], map.y[at]].map((value = 0, side) => (
              <TopicValue
                key={side}
                number={{ lsa: { kind: "coordinate", document, topic: side === 0 ? x : y } }}
                value={value}
                format={(it) => decimal(it, 6)}
              />
            )),
          ]),
        })}
        tooltip={(target) => target.kind === "point" && <DocumentTip document={map.documents[target.index] ?? 0} />}
        onPick={(target) => void (target.kind === "point" && toggleDocument(map.documents[target.index] ?? 0))}
      />
    </div>
  );
}

function DocumentTip({ document }: { document: number }): JSX.Element {
  const { answer, stale } = useAnswer("excerpts", { first: document, count: 1 });
  return (
    <>
      <strong>{document + 1}</strong>
      {!stale && answer?.excerpts[0]?.text}
    </>
  );
}
