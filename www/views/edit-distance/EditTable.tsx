import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cover, Edit, Gesture, Tile } from "wordglass";
import { askingFor } from "../../explain/Value.tsx";
import { t } from "../../locales/index.ts";
import { explained } from "../../state/explanation.ts";
import { HeatmapChart } from "../../ui/chart/HeatmapChart.tsx";

export type Cell = [row: number, column: number];

/** The cells that `edits` pass through, from the corner on. */
export function pathOf(edits: Edit[]): Cell[] {
  return [[0, 0], ...edits.map(({ row, column }): Cell => [row, column])];
}

interface Props {
  tile: Tile;
  /** The cells to outline. */
  path: Cell[];
  /** The cell that a step is about. It is kept in sight. */
  current?: Cell | null;
  cover?: Cover;
  caption?: string;
}

export function EditTable({ tile, path, current, cover, caption }: Props): JSX.Element {
  const subject = explained.value;
  const [row, column] = current ?? (subject?.kind === "cell" ? [subject.row, subject.column] : []);
  const gesture = useMemo(
    (): Gesture | undefined => (row === undefined ? undefined : { kind: "reveal", row, column }),
    [row, column],
  );
  return (
    <HeatmapChart
      {...{ tile, path, cover, caption, row, column, gesture }}
      name={t.editDistance.name}
      legend={t.editDistance.legend}
      height="shorter"
      askingAt={(row, column) => askingFor({ kind: "cell", row: row.id, column: column.id })}
      describe={(row, column) => t.editDistance.cell(row.id, column.id)}
    />
  );
}
