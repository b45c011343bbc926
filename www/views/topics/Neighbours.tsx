/** The documents nearest to one, or to a new text, among the topics and among the terms. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, LsaNeighbours, LsaTopics } from "wordglass";
import { unnumbered } from "../../documents/unnumbered.ts";
import type { Latest } from "../../engine/use-answer.ts";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { pickedDocument, toggleDocument } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { bound } from "../../ui/bound.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { TextField } from "../../ui/controls.tsx";
import { DocumentButton } from "../../ui/DocumentButton.tsx";
import { DocumentTip } from "../../ui/DocumentTip.tsx";
import { Notices, ProblemMessage } from "../../ui/Messages.tsx";
import { Section } from "../../ui/Section.tsx";
import { Table } from "../../ui/Table.tsx";
import { plainCosine } from "./Matrices.tsx";
import { newText } from "./state.ts";
import { TopicValue } from "./TopicValue.tsx";

export function Neighbours({ near: { excerpt, neighbours } }: { near: LsaNeighbours }): JSX.Element {
  const [words, a] = [t.topics, excerpt.document];
  const title = a === useSummary()?.documents ? words.nearestToNew : words.nearestTo(a);
  return (
    <Section
      title={title}
      spot="topics-neighbours"
      csv={() => [
        [words.documentColumn, words.latentColumn, words.plainColumn],
        ...neighbours.map(({ excerpt, latent, plain }) => [excerpt.document + 1, latent, plain]),
      ]}
    >
      <p class="gloss words">{unnumbered(excerpt)}</p>
      {neighbours.length === 0 ? (
        <p>{words.noNeighbours}</p>
      ) : (
        <Table
          kind="table of-documents topic-neighbours"
          head={[words.documentColumn, words.latentColumn, words.plainColumn]}
        >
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
        </Table>
      )}
    </Section>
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
        <TextField
          label={words.newText}
          gloss={words.newTextGloss}
          placeholder={near?.excerpt.text}
          {...bound(newText)}
        />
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
    <Section
      title={words.coordinates}
      spot="topics-coordinates"
      csv={() => [[words.topicColumn, words.coordinate], ...coordinates.map((value, topic) => [topic + 1, value])]}
    >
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
    </Section>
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
