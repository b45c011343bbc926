import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { plainCell } from "../../export/cells.ts";
import type { Cell } from "../../export/csv.ts";
import { t } from "../../locales/index.ts";
import { Scroller, Table, TableRow } from "../Table.tsx";

/** A chart's numbers in words. The first cell of each row names the row. */
export interface TableData {
  head: string[];
  rows: ComponentChildren[][];
}

export function plainTable({ head, rows }: TableData): Cell[][] {
  return [
    head,
    ...rows.map(([title, ...cells]) => [typeof title === "string" ? title : plainCell(title), ...cells.map(plainCell)]),
  ];
}

const MOST_ROWS = 200;
const MOST_CELLS = 5000;

/** The table is only made once it is opened. */
export function ChartTable({ name, data }: { name: string; data: () => TableData }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="chart-table" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t.chart.asTable}</summary>
      {open && <Numbers name={name} {...data()} />}
    </details>
  );
}

function Numbers({ name, head, rows }: TableData & { name: string }): JSX.Element {
  const shown = rows.slice(0, Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / head.length)));
  return (
    <>
      <Scroller name={name} kind="table-scroll">
        <Table head={head}>
          {shown.map(([title, ...cells], row) => (
            <TableRow key={row} name={title} cells={cells} />
          ))}
        </Table>
      </Scroller>
      {shown.length < rows.length && <p>{t.chart.partOfTable}</p>}
    </>
  );
}
