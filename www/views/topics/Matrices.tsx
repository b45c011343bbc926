/** LSA's heatmaps: the three factors, their product beside the weights, and the two kinds of cosine. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, LsaTiles, Target, Tile, TopicCorpus, TopicNumber } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { plain } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { pickDocument, pickedDocument } from "../../state/selection.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import type { Line } from "../../ui/chart/HeatmapChart.tsx";
import { covered, lsaModel, why } from "./state.ts";
import { TopicValue } from "./TopicValue.tsx";

type Table = keyof LsaTiles;

/** Which number a cell of each table holds. Σ's zeros need no explaining. */
const NUMBERS: Record<Table, (row: Line, column: Line) => TopicNumber | null> = {
  left: (row, column) => ({ lsa: { kind: "left", document: row.id, topic: column.id } }),
  singular: (row, column) => (row.id === column.id ? { lsa: { kind: "singular", topic: row.id } } : null),
  right: (row, column) => ({ lsa: { kind: "loading", topic: row.id, term: column.label } }),
  original: (row, column) => ({ core: { kind: "weight", document: row.id, term: column.label } }),
  rebuilt: (row, column) => ({ lsa: { kind: "rebuilt", document: row.id, term: column.label } }),
  plain: (row, column) => plainCosine(row.id, column.id),
  latent: (row, column) => ({ lsa: { kind: "cosine", a: row.id, b: column.id } }),
};

export function plainCosine(a: number, b: number): TopicNumber {
  return { core: { kind: "pair", a, b, measure: "cosine", basis: "weights" } };
}

function Matrix({ table, tile, height }: { table: Table; tile: Tile; height: number }): JSX.Element {
  const words = t.topics.tables[table];
  const rows = tile.rowIds.map((id, at): Line => ({ id, label: tile.rowLabels[at]?.replace("\t", " ") ?? "" }));
  const columns = tile.columnIds.map((id, at): Line => ({ id, label: tile.columnLabels[at] ?? "" }));
  const cells = rows.map((row, down) =>
    columns.map((column, across) => {
      const number = NUMBERS[table](row, column);
      const value = tile.values[down * columns.length + across] ?? null;
      return { row, column, number, value, isCovered: number !== null && covered(number) };
    }),
  );
  const ofDocuments = table !== "singular" && table !== "right";
  const shown = hidden.value && cells.flat().filter(({ isCovered }) => !isCovered);
  const marks = {
    legend: words.legend,
    row: ofDocuments ? (pickedDocument.value ?? undefined) : undefined,
    cover: shown ? { except: shown.map(({ row, column }): [number, number] => [row.id, column.id]) } : undefined,
  };
  const figure = useMemo((): Figure => ({ heatmap: { tile, ...marks } }), [tile, JSON.stringify(marks)]);

  const tooltip = (target: Target): ComponentChildren => {
    const cell = target.kind === "cell" && cells[target.row]?.[target.column];
    if (!cell) return "row" in target && rows[target.row]?.label;
    return (
      <>
        <strong>{cell.isCovered ? "?" : cell.value === null ? t.chart.undefined : plain(cell.value, 6)}</strong>
        {words.cell(cell.row.id, cell.column.label)}
      </>
    );
  };
  const pick = (target: Target): undefined => {
    const number = target.kind === "cell" && cells[target.row]?.[target.column]?.number;
    if (ofDocuments && "row" in target) pickDocument(rows[target.row]?.id ?? null);
    if (number) why(number);
  };
  return (
    <section class={`topic-matrix ${table}`} data-spot={`topics-${table}`}>
      <h3>{words.name}</h3>
      <Chart
        name={words.name}
        {...{ figure, height, tooltip }}
        onPick={pick}
        table={() => ({
          head: ["", ...tile.columnLabels],
          rows: cells.map((line, down) => [
            rows[down]?.label,
            ...line.map(({ number, value }, across) => (
              <TopicValue key={across} number={number} value={value} format={(it) => plain(it, 6)} />
            )),
          ]),
        })}
      />
    </section>
  );
}

interface Props {
  corpus: TopicCorpus;
}

/** Some of the tables, each with its height in ems. */
function Matrices({
  corpus,
  layout,
  tables,
}: Props & { layout: string; tables: [Table, number][] }): JSX.Element | null {
  const { answer, stale } = useAnswer("lsaTiles", lsaModel.value);
  if (!answer) return null;
  const { rows, columns } = answer.original.sheet;
  const note =
    layout === "cosines"
      ? rows < corpus.documents && t.topics.excerptOfPairs(rows, corpus)
      : (rows < corpus.documents || columns < corpus.terms) && t.topics.excerpt(rows, columns, corpus);
  return (
    <>
      <div class={`topic-matrices ${layout} ${stale ? "stale" : ""}`}>
        {tables.map(([table, height]) => (
          <Matrix key={table} table={table} tile={answer[table]} height={height} />
        ))}
      </div>
      {note && <p class="gloss">{note}</p>}
    </>
  );
}

export const Factors = ({ corpus }: Props): JSX.Element => (
  <Matrices
    corpus={corpus}
    layout="factors"
    tables={[
      ["left", 18],
      ["singular", 18],
      ["right", 20],
    ]}
  />
);

export const Rebuilt = ({ corpus }: Props): JSX.Element => (
  <Matrices
    corpus={corpus}
    layout="product"
    tables={[
      ["rebuilt", 21],
      ["original", 21],
    ]}
  />
);

export const Cosines = ({ corpus }: Props): JSX.Element => (
  <Matrices
    corpus={corpus}
    layout="cosines"
    tables={[
      ["latent", 19],
      ["plain", 19],
    ]}
  />
);
