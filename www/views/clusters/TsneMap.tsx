import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Clusters, Figure } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { plain } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { clusterLegend } from "../../state/cluster-names.ts";
import { pickedDocument, toggleDocument } from "../../state/selection.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { DocumentTip } from "../../ui/DocumentTip.tsx";
import { ProblemMessage } from "../../ui/Messages.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { pointsTable } from "./ClusterMap.tsx";

/** The second map. It plays by itself, and can be stopped and wound back. */
export function TsneMap({ clusters, forward }: { clusters: Clusters; forward?: number }): JSX.Element | null {
  const [frame, setFrame] = useState(0);
  const { answer, problem, stale } = useAnswer("tsneFrame", { frame });
  const { points, labels } = clusters;
  const document = pickedDocument.value ?? undefined;
  // While the documents change, the frame and the clusters may be of different ones.
  const placed = useMemo(
    () => (answer?.x.length === labels.length ? { ...points, x: answer.x, y: answer.y } : undefined),
    [answer, points, labels],
  );
  const figure = useMemo(
    (): Figure => ({ map: { points: placed, clusters: labels, document, cluster: forward, unscaled: true } }),
    [placed, labels, document, forward],
  );

  if (problem) return <ProblemMessage problem={problem} />;
  if (!answer) return null;
  const words = t.tsne;
  return (
    <>
      <Transport step={frame} last={answer.last} onStep={setFrame} film waiting={stale}>
        <strong>{frame >= answer.last ? words.done : answer.exaggerating ? words.gathering : words.settling}</strong>{" "}
        {words.status(answer.iteration, plain(answer.divergence))}
      </Transport>
      <Chart
        name={words.name}
        figure={figure}
        height="shorter"
        legend={clusterLegend(labels)}
        caption={words.caption}
        table={() => pointsTable(placed ?? points, labels, ["x", "y"])}
        tooltip={(target) =>
          target.kind === "point" && (
            <DocumentTip document={points.documents[target.index] ?? 0} cluster={labels[target.index]} />
          )
        }
        onPick={(target) => void (target.kind === "point" && toggleDocument(points.documents[target.index] ?? 0))}
      />
    </>
  );
}
