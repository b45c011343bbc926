import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, Target, Tile } from "wordglass";
import { plain } from "../../locales/format.ts";
import { hidden } from "../../state/explanation.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { type Asked, explain, isCovered } from "./state.ts";
import { Explained } from "./Working.tsx";

interface Props {
  name: string;
  legend: string;
  caption: string;
  tile: Tile;
  /** The rows to outline. */
  rows?: number[];
  /** What explains a cell, given its ids. */
  about?: (row: number, column: number) => Asked;
  onRow?: (label: string) => void;
}

/** A small table of numbers as a heatmap. */
export function NumberGrid({ name, legend, caption, tile, rows = [], about, onRow }: Props): JSX.Element {
  const { rowIds, columnIds, rowLabels, columnLabels, values } = tile;
  const cellsOf = (ids: number[]): [number, number][] =>
    ids.flatMap((row) => columnIds.map((column): [number, number] => [row, column]));
  const except = about && hidden.value ? cellsOf(rowIds).filter((cell) => !isCovered(about(...cell))) : undefined;
  const marks = { legend, path: cellsOf(rows), cover: except && { except } };
  const figure = useMemo((): Figure => ({ heatmap: { tile, ...marks } }), [tile, JSON.stringify(marks)]);

  const shown = (row: number, column: number): string => plain(values[row * columnIds.length + column] ?? 0);
  const asking = (row: number, column: number): Asked | undefined => about?.(rowIds[row] ?? 0, columnIds[column] ?? 0);
  const tooltip = (target: Target): string | undefined => {
    if (target.kind !== "cell") return;
    const cell = asking(target.row, target.column);
    const value = cell && isCovered(cell) ? "?" : shown(target.row, target.column);
    return `${rowLabels[target.row]}, ${columnLabels[target.column]}: ${value}`;
  };
  const pick = (target: Target): undefined => {
    const cell = target.kind === "cell" && asking(target.row, target.column);
    if (cell) explain(cell);
    if (target.kind === "row") onRow?.(rowLabels[target.row] ?? "");
  };
  const cell = (row: number, column: number): JSX.Element | string => {
    const subject = asking(row, column);
    return subject ? <Explained about={subject}>{shown(row, column)}</Explained> : shown(row, column);
  };
  return (
    <Chart
      {...{ name, figure, caption, tooltip }}
      height={about ? 34 : 25}
      onPick={about && pick}
      table={() => ({
        head: ["", ...columnLabels],
        rows: rowLabels.map((label, row) => [label, ...columnIds.map((_, column) => cell(row, column))]),
      })}
    />
  );
}
