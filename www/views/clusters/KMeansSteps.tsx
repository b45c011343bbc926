/** One run of k-means, a half-step at a time. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, Frame, StepsQuestion, Target } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { Value } from "../../explain/Value.tsx";
import { plain } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { clusterLegend } from "../../state/cluster-names.ts";
import { closeExplanation, coverAgain, hidden } from "../../state/explanation.ts";
import { kept } from "../../state/kept.ts";
import { pickedDocument, toggleDocument } from "../../state/selection.ts";
import { setup } from "../../state/setup.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { Select } from "../../ui/controls.tsx";
import { DocumentTip } from "../../ui/DocumentTip.tsx";
import { Note } from "../../ui/Messages.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { Section } from "../../ui/Section.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { pointsTable } from "./ClusterMap.tsx";
import { ClusterSettings, KField, MethodSelect } from "./controls.tsx";

/** The step at which the starts are chosen and nothing else is done. */
const STARTED = 1;

const question = kept<StepsQuestion>("clusters.steps", { data: null, start: null, step: 0 });

function change(changes: Partial<StepsQuestion>): void {
  question.value = { ...question.value, ...changes };
  coverAgain();
  if (question.value.step <= STARTED) closeExplanation();
}

// Other documents or settings make another run.
setup.subscribe(() => {
  if (question.peek().step > 0) change({ step: 0 });
});

export function KMeansSteps({ modes }: ModeProps): JSX.Element {
  const latest = useAnswer("steps", question.value);
  const frame = latest.answer;
  const words = t.steps;

  const controls = (
    <>
      <MethodSelect />
      <KField k={frame?.k} />
      <Select
        bare
        label={words.data}
        choices={words.datas}
        value={question.value.data ?? frame?.data ?? "map"}
        onChange={(data) => change({ data, start: null, step: 0 })}
      />
    </>
  );
  return (
    <ViewFrame
      title={t.clusters.title}
      lead={words.lead}
      {...{ modes, controls }}
      more={
        <AllSettings>
          <ClusterSettings />
        </AllSettings>
      }
      latest={latest}
      side={
        frame && (
          <>
            <Starts frame={frame} />
            <Inertia frame={frame} />
          </>
        )
      }
      context={{ steps: question.value }}
      script={{ steps: question.value }}
    >
      {frame && (
        <>
          <Transport step={question.value.step} last={frame.last} onStep={(step) => change({ step })}>
            <strong>{words.phases[frame.next](frame.round)}</strong> {words.decision(frame)}
          </Transport>
          <MovingMap frame={frame} />
        </>
      )}
    </ViewFrame>
  );
}

function MovingMap({ frame }: { frame: Frame }): JSX.Element {
  const { data, points, labels, centroids } = frame;
  const practice = data === "practice";
  const [xTitle, yTitle] = practice ? ["x", "y"] : [t.explain.axis(0), t.explain.axis(1)];
  const document = practice ? undefined : (pickedDocument.value ?? undefined);
  const predicting = hidden.value;
  const figure = useMemo((): Figure => {
    const { trails, nextLabels, nextCentroids } = frame;
    const motion = predicting ? { trails, nextLabels: [], nextCentroids: [] } : { trails, nextLabels, nextCentroids };
    return { map: { points, clusters: labels, centroids, xTitle, yTitle, document, motion } };
  }, [frame, xTitle, yTitle, document, predicting]);

  const tooltip = (target: Target): ComponentChildren => {
    if (target.kind === "centroid") return t.clusters.centroid(target.cluster);
    if (target.kind !== "point") return null;
    if (practice) return `(${plain(points.x[target.index] ?? 0, 2)}, ${plain(points.y[target.index] ?? 0, 2)})`;
    return <DocumentTip document={points.documents[target.index] ?? 0} cluster={labels[target.index]} />;
  };
  const onDrag = (target: Target, place: [number, number]): void => {
    if (target.kind === "centroid")
      change({ start: { dragged: centroids.with(target.cluster, place) }, step: STARTED });
  };
  return (
    <Chart
      name={t.clusters.mapName}
      figure={figure}
      height="shorter"
      legend={clusterLegend(labels)}
      caption={t.steps.captions[data]}
      table={() => pointsTable(points, labels, [xTitle, yTitle])}
      tooltip={tooltip}
      onPick={(target) =>
        void (target.kind === "point" && !practice && toggleDocument(points.documents[target.index] ?? 0))
      }
      onDrag={data === "vectors" ? undefined : onDrag}
    />
  );
}

/** Says which run this is, and offers others. */
function Starts({ frame }: { frame: Frame }): JSX.Element {
  const { start, restart, hasBest, data } = frame;
  const draw = typeof start === "object" && "random" in start ? start.random : -1;
  const words = t.steps;
  return (
    <Section title={words.starts} kind="starts">
      <p>
        {restart ? words.best(...restart) : draw < 0 ? words.dragged : words.random(draw)}{" "}
        {data !== "vectors" && words.dragHint}
      </p>
      <div class="toolbar">
        <button type="button" class="link" onClick={() => change({ start: { random: draw + 1 }, step: STARTED })}>
          {words.newRandom}
        </button>
        {hasBest && !restart && (
          <button type="button" class="link" onClick={() => change({ start: "best", step: 0 })}>
            {words.showBest}
          </button>
        )}
      </div>
    </Section>
  );
}

function Inertia({ frame }: { frame: Frame }): JSX.Element | null {
  const { inertias, better } = frame;
  const words = t.steps;
  const figure = useMemo(
    (): Figure => ({
      curve: { values: inertias, first: STARTED + 1, xTitle: words.stepAxis, yTitle: t.clusters.inertia },
    }),
    [inertias, words],
  );
  const now = inertias.at(-1);
  if (now === undefined) return null;
  const rows = inertias.map((inertia, index) => [String(STARTED + 1 + index), plain(inertia, 6)]);
  return (
    <section>
      <h3>
        {t.clusters.inertia} <Value subject={{ kind: "inertia" }} value={now} />
      </h3>
      {!hidden.value && (
        <Chart
          name={words.curveName}
          figure={figure}
          height={12}
          caption={t.clusters.inertiaGloss}
          table={() => ({ head: [words.stepAxis, t.clusters.inertia], rows })}
        />
      )}
      {better !== null && <Note>{words.localOptimum(plain(better))}</Note>}
    </section>
  );
}
