import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cover, Figure, Gesture, Heatmap, Target, Tile, Window } from "wordglass";
import { type Asking, NumberButton } from "../../explain/NumberButton.tsx";
import { written } from "../../explain/Value.tsx";
import type { Cell } from "../../export/csv.ts";
import { precise } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { Chart } from "./Chart.tsx";
import type { TableData } from "./ChartTable.tsx";
import type { Place } from "./gestures.ts";
import type { Height } from "./use-look.ts";

/** A row or a column of a tile. */
export interface Line {
  id: number;
  label: string;
}

interface Props extends Heatmap {
  name: string;
  caption?: ComponentChildren;
  height?: Height;
  /** How a cell explains itself. One that does not is never covered. */
  askingAt?: (row: Line, column: Line) => Asking | undefined;
  /** Names a cell in its tooltip, if not by its row and its column. */
  describe?: (row: Line, column: Line) => string;
  /** A label gives only its own row or column. */
  onPick?: (row?: Line, column?: Line) => void;
  onWindow?: (window: Window) => void;
  gesture?: Gesture;
  /** Fetches the whole table, where `tile` is only the part in sight. */
  whole?: () => Promise<Tile | undefined>;
}

/** The most cells of a saved table. Zeros are written too, and a spreadsheet opens little more. */
const MOST_SAVED = 5_000_000;

/** A saved picture shows the whole of a table with up to this many rows and columns, and else the part in sight. */
const MOST_DRAWN = 60;

export const isZoomedOut = ({ window }: Tile): boolean => window.rows.stride > 1 || window.columns.stride > 1;

/** The cells of whole rows, to be outlined. */
export const rowCells = ({ columnIds }: Tile, rows: number[]): [number, number][] =>
  rows.flatMap((row) => columnIds.map((column): [number, number] => [row, column]));

export function HeatmapChart(props: Props): JSX.Element {
  const { name, caption, height, askingAt, describe, onPick, onWindow, gesture, whole, tile, ...given } = props;
  const rows = tile.rowIds.map((id, bin): Line => ({ id, label: tile.rowLabels[bin]?.replace("\t", " ") ?? "" }));
  const columns = tile.columnIds.map((id, bin): Line => ({ id, label: tile.columnLabels[bin] ?? "" }));
  const shown = (row: number, column: number): string =>
    written(tile.values[row * columns.length + column] ?? null, precise);
  const isCovered = (row: Line, column: Line): boolean => askingAt?.(row, column)?.covered ?? false;

  /** Whether a table that is being filled in has yet to come to a cell. */
  const isToCome = (row: Line, column: Line): boolean => {
    const [nextRow, nextColumn] =
      given.cover && "from" in given.cover ? given.cover.from : [Number.POSITIVE_INFINITY, 0];
    return column.id > 0 && (row.id > nextRow || (row.id === nextRow && column.id >= nextColumn));
  };
  const revealed = (): Cover => ({
    except: (isZoomedOut(tile) ? [] : rows).flatMap((row) =>
      columns.filter((column) => !isCovered(row, column)).map((column): [number, number] => [row.id, column.id]),
    ),
  });
  const marks = { ...given, cover: given.cover ?? (hidden.value && askingAt ? revealed() : undefined) };
  // The marks are new objects at each render, so they are compared by their content.
  const figure = useMemo((): Figure => ({ heatmap: { tile, ...marks } }), [tile, JSON.stringify(marks)]);

  const linesOf = (target: Target): [Line | undefined, Line | undefined] => [
    "row" in target ? rows[target.row] : undefined,
    "column" in target ? columns[target.column] : undefined,
  ];

  const tooltip = (target: Target): ComponentChildren => {
    const [row, column] = linesOf(target);
    if (target.kind !== "cell" || !row || !column) return (row ?? column)?.label;
    if (isZoomedOut(tile)) return null;
    return (
      <>
        <strong>{isToCome(row, column) || isCovered(row, column) ? "?" : shown(target.row, target.column)}</strong>
        {describe?.(row, column) ?? `${row.label} · ${column.label}`}
      </>
    );
  };

  const pick = (target: Target, about: Place): Gesture | undefined => {
    if (target.kind === "cell" && isZoomedOut(tile)) return { kind: "zoom", factor: 8, about };
    const [row, column] = linesOf(target);
    onPick?.(row, column);
    if (row && column) askingAt?.(row, column)?.onAsk();
  };

  const table = (): TableData => {
    const cell = (row: Line, column: Line, number: string): ComponentChildren => {
      if (isToCome(row, column)) return "";
      // A bin of many cells is no one number.
      if (isZoomedOut(tile)) return hidden.value && askingAt ? "?" : number;
      const asking = askingAt?.(row, column);
      return asking ? <NumberButton {...asking}>{number}</NumberButton> : number;
    };
    return {
      head: ["", ...tile.columnLabels],
      rows: rows.map((row, down) => [
        row.label,
        ...columns.map((column, across) => cell(row, column, shown(down, across))),
      ]),
    };
  };

  const wholeTable = async (): Promise<Cell[][] | undefined> => {
    const { rows, columns } = tile.sheet;
    if (whole && rows * columns > MOST_SAVED) throw new RangeError(t.exports.tooLarge(MOST_SAVED));
    const all = whole ? await whole() : tile;
    const width = all?.columnLabels.length ?? 0;
    return (
      all && [
        ["", ...all.columnLabels],
        ...all.rowLabels.map((label, row) => [
          label.replace("\t", " "),
          ...all.values.slice(row * width, (row + 1) * width),
        ]),
      ]
    );
  };

  const wholeFigure = async (): Promise<{ figure: Figure; width: number; height: number } | undefined> => {
    const { rows, columns } = tile.sheet;
    const all = Math.max(rows, columns) <= MOST_DRAWN ? (whole ? await whole() : tile) : undefined;
    return all && { figure: { heatmap: { tile: all, ...marks } }, width: 20 + 3.8 * columns, height: 16 + 2.6 * rows };
  };

  return (
    <Chart
      {...{ name, figure, caption, height, tooltip, table, wholeTable, wholeFigure, onWindow, gesture }}
      onPick={askingAt && pick}
    />
  );
}
