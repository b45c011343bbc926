import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, Gesture, Heatmap, Target, Tile, Window } from "wordglass";
import { plain } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { Chart } from "./Chart.tsx";
import type { TableData } from "./ChartTable.tsx";
import type { Place } from "./gestures.ts";

/** A row or a column of a tile. */
export interface Line {
  id: number;
  label: string;
}

interface Props extends Heatmap {
  name: string;
  caption?: ComponentChildren;
  /** Names a cell in its tooltip. */
  describe: (row: Line, column: Line) => string;
  /** A label gives only its own row or column. */
  onPick?: (row?: Line, column?: Line) => void;
  onWindow?: (window: Window) => void;
  gesture?: Gesture;
}

export const isZoomedOut = ({ window }: Tile): boolean => window.rows.stride > 1 || window.columns.stride > 1;

function valueAt(tile: Tile, row: number, column: number): string {
  const value = tile.values[row * tile.columnIds.length + column];
  return typeof value === "number" ? plain(value, 6) : t.chart.undefined;
}

function asTable(tile: Tile): TableData {
  const cells = (row: number): string[] => tile.columnIds.map((_, column) => valueAt(tile, row, column));
  return {
    head: ["", ...tile.columnLabels],
    rows: tile.rowLabels.map((label, row) => [label.replace("\t", " "), ...cells(row)]),
  };
}

export function HeatmapChart({
  name,
  caption,
  describe,
  onPick,
  onWindow,
  gesture,
  tile,
  ...marks
}: Props): JSX.Element {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the marks are compared by their content.
  const figure = useMemo((): Figure => ({ heatmap: { tile, ...marks } }), [tile, JSON.stringify(marks)]);
  const row = (bin: number): Line => ({
    id: tile.rowIds[bin] ?? 0,
    label: tile.rowLabels[bin]?.replace("\t", " ") ?? "",
  });
  const column = (bin: number): Line => ({ id: tile.columnIds[bin] ?? 0, label: tile.columnLabels[bin] ?? "" });

  const tooltip = (target: Target): ComponentChildren => {
    if (target.kind === "row") return row(target.row).label;
    if (target.kind === "column") return column(target.column).label;
    if (target.kind !== "cell" || isZoomedOut(tile)) return null;
    return (
      <>
        <strong>{valueAt(tile, target.row, target.column)}</strong>
        {describe(row(target.row), column(target.column))}
      </>
    );
  };

  const pick = (target: Target, about: Place): Gesture | undefined => {
    if (target.kind === "cell" && isZoomedOut(tile)) return { kind: "zoom", factor: 8, about };
    onPick?.("row" in target ? row(target.row) : undefined, "column" in target ? column(target.column) : undefined);
  };

  return <Chart {...{ name, figure, caption, tooltip, onWindow, gesture }} onPick={pick} table={() => asTable(tile)} />;
}
