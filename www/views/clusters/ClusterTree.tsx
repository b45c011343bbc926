/** The dendrogram, which is cut by dragging, and the map in the colours of the cut. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Branches, Figure } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { plain } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { toggleDocument } from "../../state/selection.ts";
import { changeClusters, settings } from "../../state/settings.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import type { TableData } from "../../ui/chart/ChartTable.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { ClusterKey } from "./ClusterCards.tsx";
import { ClusterFrame } from "./ClusterFrame.tsx";
import { ClusterMap } from "./ClusterMap.tsx";

export function ClusterTree({ modes }: ModeProps): JSX.Element {
  const clusters = useAnswer("clusters");
  const own = useAnswer("branches");
  const side = clusters.answer && (
    <>
      <section>
        <ClusterMap clusters={clusters.answer} small />
      </section>
      <ClusterKey clusters={clusters.answer} stale={clusters.stale} />
    </>
  );
  return (
    <ClusterFrame
      modes={modes}
      lead={t.clusters.treeLead}
      clusters={clusters}
      own={own}
      notices={clusters.answer?.notices}
      side={side}
      script="terms"
    >
      {own.answer && <Dendrogram {...own.answer} most={clusters.answer?.mostK ?? 1} />}
    </ClusterFrame>
  );
}

function Dendrogram({ branches, k, whole, most }: Branches & { most: number }): JSX.Element {
  const words = t.tree;
  const figure = useMemo((): Figure => ({ dendrogram: { branches, k, xTitle: words.height } }), [branches, k, words]);
  const table = (): TableData => {
    const name = (index: number): string => {
      const { joins, size, document } = branches[index] ?? { joins: null, size: 0, document: 0 };
      return !joins && size === 1 ? t.documents.one(document) : t.clusters.size(size);
    };
    const merges = branches.flatMap(({ joins, height, size }) =>
      joins ? [[joins.map(name).join(" + "), plain(height, 6), String(size)]] : [],
    );
    return { head: [words.merge, words.height, t.documents.title], rows: merges };
  };
  const cut = (wanted: number): void => {
    if (wanted !== settings.value.clusters.k) changeClusters({ k: Math.min(wanted, most) });
  };
  return (
    <Chart
      name={words.name}
      figure={figure}
      caption={`${words.linkages[settings.value.clusters.linkage ?? "ward"]} ${words.drag} ${whole ? "" : words.truncated}`}
      table={table}
      tooltip={(target) => target.kind === "row" && branches[target.row]?.label}
      onPick={(target) =>
        void (
          target.kind === "row" &&
          branches[target.row]?.size === 1 &&
          toggleDocument(branches[target.row]?.document ?? 0)
        )
      }
      onDrag={(_, [wanted]) => cut(wanted)}
    />
  );
}
