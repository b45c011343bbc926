import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Clusters, Figure, MapPoints, Target } from "wordglass";
import { ask } from "../../engine/client.ts";
import type { Cell } from "../../export/csv.ts";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { clusterLegend } from "../../state/cluster-names.ts";
import { pickedDocument, toggleDocument } from "../../state/selection.ts";
import { settings } from "../../state/settings.ts";
import { setup } from "../../state/setup.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { plainTable, type TableData } from "../../ui/chart/ChartTable.tsx";
import { DocumentTip } from "../../ui/DocumentTip.tsx";

interface Props {
  clusters: Clusters;
  /** A cluster to bring out. */
  forward?: number;
  /** Where a new text falls. */
  newcomer?: [number, number];
  /** For the side panel, where there is no room for words. */
  small?: boolean;
}

/** The documents and centroids on the PCA map. */
export function ClusterMap({ clusters, forward, newcomer, small = false }: Props): JSX.Element {
  const { points, labels, centroids, variance, varianceKept, cards } = clusters;
  const words = t.clusters;
  const [xTitle, yTitle] = [words.axis(1, variance[0]), words.axis(2, variance[1])];
  const document = pickedDocument.value ?? undefined;
  const figure = useMemo((): Figure => {
    const shown = small ? { ...points, labels: [], links: [] } : points;
    return {
      map: {
        points: shown,
        clusters: labels,
        centroids,
        xTitle,
        yTitle,
        document,
        cluster: forward,
        newcomer: newcomer && [newcomer, t.explain.queryMark],
      },
    };
  }, [points, labels, centroids, xTitle, yTitle, document, forward, newcomer, small]);

  const tooltip = (target: Target): ComponentChildren => {
    if (target.kind === "point")
      return <DocumentTip document={points.documents[target.index] ?? 0} cluster={labels[target.index] ?? 0} />;
    if (target.kind === "centroid") {
      return (
        <>
          <strong>{words.centroid(target.cluster)}</strong>
          {cards[target.cluster]?.terms.map(({ term }) => term).join(", ")}
        </>
      );
    }
    const link = target.kind === "link" && points.links[target.index];
    if (!link) return null;
    const [a = 0, b = 0] = link.ends.map((end) => points.documents[end]);
    return (
      <>
        <strong>{words.link(a, b)}</strong>
        {link.words.join(", ")}
      </>
    );
  };

  return (
    <Chart
      name={words.mapName}
      figure={figure}
      height={small ? 19 : "window"}
      caption={
        !small &&
        `${words.kept(varianceKept, settings.value.clusters.space)} ${points.labels.length > 0 ? words.few : ""}`
      }
      table={() => pointsTable(points, labels, [xTitle, yTitle])}
      wholeTable={() => withTexts(pointsTable(points, labels, [xTitle, yTitle]), points.documents)}
      legend={clusterLegend(labels, cards)}
      tooltip={tooltip}
      onPick={(target) => void (target.kind === "point" && toggleDocument(points.documents[target.index] ?? 0))}
    />
  );
}

/** The terms that push a document farthest each way. */
export function AxisTermList({ clusters }: { clusters: Clusters }): JSX.Element {
  const ends = clusters.axisTerms.flatMap(({ low, high }, axis) =>
    [low, high].map((terms, end) => ({ terms, name: t.clusters.axisEnds[axis]?.[end] })),
  );
  return (
    <details class="axis-terms">
      <summary>{t.clusters.axisTerms}</summary>
      <dl>
        {ends.map(({ name, terms }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{terms.join(", ") || "—"}</dd>
          </div>
        ))}
      </dl>
      <p>{t.clusters.axisVariance(...clusters.variance.map((share) => decimal(share, 8)))}</p>
    </details>
  );
}

export function pointsTable(points: MapPoints, labels: number[], axes: string[]): TableData {
  const row = (document: number, index: number): string[] => {
    const label = labels[index];
    const place = [points.x, points.y].map((values) => decimal(values[index] ?? 0, 4));
    return [String(document + 1), label === undefined ? "" : String(label + 1), ...place];
  };
  return { head: [t.documents.column, t.clusters.clusterColumn, ...axes], rows: points.documents.map(row) };
}

/** For a file, where a document's number alone says little. */
async function withTexts(table: TableData, documents: number[]): Promise<Cell[][] | undefined> {
  const reply = await ask(setup.value, "excerpts", { first: 0, count: (documents.at(-1) ?? 0) + 1 });
  if (!("answer" in reply)) return;
  const texts = [t.exports.rankingHead[1], ...documents.map((document) => reply.answer.excerpts[document]?.text)];
  return plainTable(table).map((row, index) => [...row, texts[index] ?? ""]);
}
