/** The elbow and the mean silhouette, one above the other. Clicking either chooses that k. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Curve, ElbowCurve, Figure, SilhouetteCurve } from "wordglass";
import type { Latest } from "../../engine/use-answer.ts";
import { plain } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { changeClusters } from "../../state/settings.ts";
import { Chart } from "../../ui/chart/Chart.tsx";

interface Props {
  k?: number;
  /** The view asks for the curves after its own result, so that the result does not wait for them. */
  elbow: Latest<ElbowCurve>;
  silhouettes?: Latest<SilhouetteCurve>;
}

export function ChoosingK({ k, elbow, silhouettes = { stale: false } }: Props): JSX.Element | null {
  if (!elbow.answer) return null;
  const { inertias, suggestedK, restarts } = elbow.answer;
  const { means = [], bestK = null, sample = null } = silhouettes.answer ?? {};
  const words = t.clusters;
  return (
    <section data-spot="choosing-k" class={elbow.stale || silhouettes.stale ? "elbow stale" : "elbow"}>
      <h3>{words.elbow}</h3>
      <ByK
        name={words.elbowName}
        title={words.inertia}
        values={inertias}
        first={1}
        k={k}
        marked={suggestedK}
        mark={words.elbowMark}
      >
        <strong>{suggestedK === null ? words.noBend : words.bend(suggestedK)}</strong> {words.inertiaGloss}{" "}
        {restarts === 1 && words.oneStart}
      </ByK>
      {means.length > 0 && (
        <ByK
          name={t.quality.curveName}
          title={t.quality.silhouette}
          values={means}
          first={2}
          k={k}
          marked={bestK}
          mark={t.quality.highest}
        >
          {bestK !== null && <strong>{t.quality.bestK(bestK)}</strong>} {sample !== null && t.quality.sample(sample)}
        </ByK>
      )}
    </section>
  );
}

interface ByKProps extends Required<Pick<Curve, "values" | "first">> {
  name: string;
  title: string;
  k?: number;
  marked: number | null;
  mark: string;
  children: ComponentChildren;
}

function ByK({ name, title, values, first, k, marked, mark, children }: ByKProps): JSX.Element {
  const xTitle = t.clusters.kAxis;
  const figure = useMemo((): Figure => {
    const chosen = k !== undefined && k >= first ? k - first : undefined;
    return {
      curve: {
        values,
        first,
        indent: first - 1,
        xTitle,
        yTitle: title,
        chosen,
        note: marked === null ? undefined : [marked - first, mark],
      },
    };
  }, [values, first, xTitle, title, k, marked, mark]);
  const shown = (index: number, digits: number): string => (hidden.value ? "?" : plain(values[index] ?? 0, digits));
  return (
    <Chart
      name={name}
      figure={figure}
      height={12}
      caption={children}
      table={() => ({
        head: [xTitle, title],
        rows: values.map((_, index) => [String(first + index), shown(index, 6)]),
      })}
      tooltip={(target) => target.kind === "point" && t.clusters.point(first + target.index, shown(target.index, 3))}
      onPick={(target) => void (target.kind === "point" && changeClusters({ k: first + target.index }))}
    />
  );
}
