/** LSA's heatmaps: the three factors, their product beside the weights, and the two kinds of cosine. */

import type { JSX } from "preact";
import type { LsaTiles, Tile, TopicCorpus, TopicNumber } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import type { Asking } from "../../explain/NumberButton.tsx";
import { t } from "../../locales/index.ts";
import { pickDocument, pickedDocument } from "../../state/selection.ts";
import { HeatmapChart, type Line } from "../../ui/chart/HeatmapChart.tsx";
import { Section } from "../../ui/Section.tsx";
import { asking, lsaModel } from "./state.ts";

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
  const ofDocuments = table !== "singular" && table !== "right";
  const askingAt = (row: Line, column: Line): Asking | undefined => {
    const number = NUMBERS[table](row, column);
    return number ? asking(number) : undefined;
  };
  return (
    <Section title={words.name} kind={table} spot={`topics-${table}`}>
      <HeatmapChart
        {...{ tile, height, askingAt }}
        name={words.name}
        legend={words.legend}
        row={ofDocuments ? (pickedDocument.value ?? undefined) : undefined}
        describe={(row, column) => words.cell(row.id, column.label)}
        onPick={(row) => ofDocuments && row && pickDocument(row.id)}
      />
    </Section>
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
