import type { ComponentChildren, JSX } from "preact";
import type { NeighbourRow } from "wordglass";
import { CsvButton } from "../export/CsvButton.tsx";
import type { Cell } from "../export/csv.ts";
import { t } from "../locales/index.ts";
import { hidden } from "../state/explanation.ts";
import { Bar } from "./Bar.tsx";
import { DocumentButton } from "./DocumentButton.tsx";

interface Props {
  rows: NeighbourRow[];
  /** The number that a row is ranked by. */
  value: (row: NeighbourRow) => ComponentChildren;
}

/** Documents, nearest first, each with the words that earned its place. */
export function Ranking({ rows, value }: Props): JSX.Element {
  // While the answers are hidden, the order must not tell them either.
  const shown = hidden.value ? rows.toSorted((a, b) => a.excerpt.document - b.excerpt.document) : rows;
  const table = (): Cell[][] => [
    t.exports.rankingHead,
    ...rows.map((row) => [row.excerpt.document + 1, row.excerpt.text, row.value, row.words.join(", ")]),
  ];
  return (
    <>
      <ol class="ranking">
        {shown.map((row) => (
          <li key={row.excerpt.document}>
            <DocumentButton excerpt={row.excerpt} />
            {value(row)}
            <small>{row.words.join(", ") || t.similarity.nothingShared}</small>
            <Bar share={hidden.value ? 0 : row.share} />
          </li>
        ))}
      </ol>
      {rows.length > 0 && <CsvButton name={t.exports.ranking} rows={table} />}
    </>
  );
}
