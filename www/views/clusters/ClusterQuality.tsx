/** How good the clusters are: by their own shape, and against any known labels. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, Known, Quality, Score as ScoreName, Subject } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { askingFor, Value } from "../../explain/Value.tsx";
import { CsvButton } from "../../export/CsvButton.tsx";
import type { Cell } from "../../export/csv.ts";
import { decimal, precise, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { clusterName } from "../../state/cluster-names.ts";
import { explain, isCovered } from "../../state/explanation.ts";
import { pickDocument } from "../../state/selection.ts";
import { changeClusters } from "../../state/settings.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { HeatmapChart } from "../../ui/chart/HeatmapChart.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { ChoosingK } from "./ChoosingK.tsx";
import { ClusterFrame } from "./ClusterFrame.tsx";

export function ClusterQuality({ modes }: ModeProps): JSX.Element {
  const clusters = useAnswer("clusters");
  const own = useAnswer("quality");
  const curves = { elbow: useAnswer("elbow"), silhouettes: useAnswer("silhouettes") };
  const quality = own.answer;
  const [k, labels] = [clusters.answer?.cards.length, quality?.known?.tile.sheet.rows];
  const words = t.quality;
  return (
    <ClusterFrame
      modes={modes}
      lead={words.lead}
      clusters={clusters}
      own={own}
      notices={quality?.notices}
      side={
        <>
          <ChoosingK k={k} {...curves} />
          {labels !== undefined && labels !== k && labels <= (clusters.answer?.mostK ?? 0) && (
            <button type="button" class="link" onClick={() => changeClusters({ k: labels })}>
              {words.useLabels(labels)}
            </button>
          )}
        </>
      }
      script="quality"
    >
      {quality && (
        <>
          <dl class="scores">
            <Score
              subject={{ kind: "mean-silhouette" }}
              value={quality.silhouette}
              name={words.meanSilhouette}
              gloss={words.higher}
            />
            <Score
              subject={{ kind: "intra" }}
              value={quality.separation.intra}
              name={words.intra}
              gloss={words.intraGloss}
            />
            <Score
              subject={{ kind: "inter" }}
              value={quality.separation.inter}
              name={words.inter}
              gloss={words.interGloss}
            />
            <Score
              subject={{ kind: "ratio" }}
              value={quality.separation.ratio}
              name={words.ratio}
              gloss={words.lower}
            />
          </dl>
          <CsvButton name={t.exports.scores} rows={() => scoreRows(quality)} />
          {quality.silhouette === null ? <p class="gloss">{words.oneCluster}</p> : <SilhouettePlot {...quality} />}
          <h3>{words.known}</h3>
          {quality.known ? <AgainstLabels {...quality.known} /> : <p class="gloss">{words.noLabels}</p>}
        </>
      )}
    </ClusterFrame>
  );
}

const knownScores = (agreement: Known["agreement"]): [ScoreName, number][] => [
  ["homogeneity", agreement.homogeneity],
  ["completeness", agreement.completeness],
  ["v-measure", agreement.vMeasure],
  ["adjusted-rand", agreement.adjustedRand],
  ["adjusted-mutual-information", agreement.adjustedMutualInformation],
];

function scoreRows({ silhouette, separation, known }: Quality): Cell[][] {
  const words = t.quality;
  return [
    [words.meanSilhouette, silhouette],
    [words.intra, separation.intra],
    [words.inter, separation.inter],
    [words.ratio, separation.ratio],
    ...(known ? knownScores(known.agreement) : []).map(([score, value]) => [t.explain.scores[score].name, value]),
  ];
}

function Score({
  subject,
  value,
  name,
  gloss,
}: {
  subject: Subject;
  value: number | null;
  name: string;
  gloss?: string;
}): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {value === null ? "—" : <Value subject={subject} value={value} format={(it) => decimal(it, 4)} />}
        {gloss && <small>{gloss}</small>}
      </dd>
    </div>
  );
}

function SilhouettePlot({ bars, silhouette }: Quality): JSX.Element {
  const [xTitle, yTitle] = [t.quality.silhouette, t.clusters.clusterColumn];
  const figure = useMemo(
    (): Figure => ({ silhouettes: { bars, mean: silhouette ?? 0, xTitle, yTitle } }),
    [bars, silhouette, xTitle, yTitle],
  );
  const subjectOf = (document: number): Subject => ({ kind: "silhouette", document });
  const barAt = (target: { kind: string; index?: number }): Quality["bars"][number] | undefined =>
    bars[target.index ?? -1];
  return (
    <Chart
      name={t.quality.plotName}
      figure={figure}
      height={Math.min(19, 6 + 1.6 * bars.length)}
      caption={t.quality.plotGloss}
      table={() => ({
        head: [t.documents.column, yTitle, xTitle],
        rows: bars.map(({ document, cluster, value }) => [
          String(document + 1),
          String(cluster + 1),
          <Value key="value" subject={subjectOf(document)} value={value} format={precise} />,
        ]),
      })}
      tooltip={(target) => {
        const bar = barAt(target);
        return (
          bar && (
            <>
              <strong>{isCovered(subjectOf(bar.document)) ? "?" : significant(bar.value)}</strong>
              {t.documents.one(bar.document)} · {clusterName(bar.cluster)}
            </>
          )
        );
      }}
      onPick={(target) => {
        const bar = barAt(target);
        if (!bar) return;
        pickDocument(bar.document);
        explain(subjectOf(bar.document));
      }}
    />
  );
}

function AgainstLabels({ agreement, tile }: Known): JSX.Element {
  const scores = knownScores(agreement);
  return (
    <>
      <dl class="scores" data-spot="known-scores">
        {scores.map(([score, value]) => (
          <Score key={score} subject={{ kind: "score", score }} value={value} name={t.explain.scores[score].name} />
        ))}
      </dl>
      <HeatmapChart
        name={t.quality.contingency}
        tile={tile}
        height={Math.min(50, 8 + 2.2 * tile.sheet.rows)}
        legend={t.documents.title}
        askingAt={(row, column) => askingFor({ kind: "overlap", group: row.label, cluster: column.id })}
        describe={(row, column) => `${row.label} · ${clusterName(column.id)}`}
        caption={t.quality.contingencyGloss}
      />
    </>
  );
}
