import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ElbowCurve, Figure } from "wordglass";
import { plain } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { changeClusters } from "../../state/settings.ts";
import { Chart } from "../../ui/chart/Chart.tsx";

/** Inertia against k. Clicking a point chooses that k. */
export function ElbowChart({ curve, k, stale }: { curve: ElbowCurve; k?: number; stale: boolean }): JSX.Element {
  const { inertias, suggestedK, restarts } = curve;
  const words = t.clusters;
  const shown = (inertia: number, digits: number): string => (hidden.value ? "?" : plain(inertia, digits));
  const figure = useMemo(
    (): Figure => ({
      curve: {
        values: inertias,
        first: 1,
        xTitle: words.kAxis,
        yTitle: words.inertia,
        chosen: k && k - 1,
        note: suggestedK === null ? undefined : [suggestedK - 1, words.elbowMark],
      },
    }),
    [inertias, suggestedK, k, words],
  );
  return (
    <section class={stale ? "elbow stale" : "elbow"}>
      <h3>{words.elbow}</h3>
      <Chart
        name={words.elbowName}
        figure={figure}
        height={13}
        caption={
          <>
            <strong>{suggestedK === null ? words.noBend : words.bend(suggestedK)}</strong> {words.inertiaGloss}{" "}
            {restarts === 1 && words.oneStart}
          </>
        }
        table={() => ({
          head: [words.kAxis, words.inertia],
          rows: inertias.map((inertia, index) => [String(index + 1), shown(inertia, 6)]),
        })}
        tooltip={(target) =>
          target.kind === "point" && words.point(target.index + 1, shown(inertias[target.index] ?? 0, 3))
        }
        onPick={(target) => void (target.kind === "point" && changeClusters({ k: target.index + 1 }))}
      />
    </section>
  );
}
