/** The embedding layer, shown as what it is: a table in which words are looked up. */

import type { JSX } from "preact";
import type { NeuralEpoch } from "wordglass";
import { Lines } from "../../explain/Lines.tsx";
import type { Asking } from "../../explain/NumberButton.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { HeatmapChart, type Line, rowCells } from "../../ui/chart/HeatmapChart.tsx";
import { Section } from "../../ui/Section.tsx";
import { asking, Why } from "./asking.tsx";

/** The word and the column of a cell, and its value now. Cells are counted row after row. */
function cellOf({ table }: NeuralEpoch, index: number): { name: string; shown: string } {
  const width = table.columnIds.length;
  const word = table.rowLabels[Math.floor(index / width)]?.replace(/^\d+ /, "") ?? "";
  return { name: t.languageModel.neural.cell(word, (index % width) + 1), shown: decimal(table.values[index] ?? 0) };
}

export function LookupTable({ now }: { now: NeuralEpoch }): JSX.Element {
  const { table: tile, context, input, counting } = now;
  const [words, columns] = [t.languageModel.neural, tile.columnIds];
  const indexOf = (row: Line, column: Line): number => tile.rowIds.indexOf(row.id) * columns.length + column.id;
  const askingAt = (row: Line, column: Line): Asking => {
    const index = indexOf(row, column);
    const { name, shown } = cellOf(now, index);
    return asking({ kind: "cell", index }, name, shown);
  };
  return (
    <>
      <Section title={words.table} spot="embedding-table">
        <p class="gloss">{words.tableGloss(counting.sizes.vocabulary)}</p>
        <HeatmapChart
          name={words.table}
          legend={words.weight}
          tile={tile}
          path={rowCells(
            tile,
            context.map(([, row]) => row),
          )}
          height={28}
          askingAt={askingAt}
          describe={(row, column) => cellOf(now, indexOf(row, column)).name}
        />
      </Section>
      <Section title={words.input} kind="lm-lookup" spot="lookup">
        <ol>
          {context.map(([word, number], place) => (
            <li key={place}>
              <strong>{words.row(word, number)}</strong>
              <span>{hidden.value ? "?" : input[place]?.map((value) => decimal(value, 2)).join("  ")}</span>
            </li>
          ))}
        </ol>
        <p class="gloss">{words.inputGloss}</p>
      </Section>
    </>
  );
}

export function WhyWeight({ now, index }: { now: NeuralEpoch; index: number }): JSX.Element | null {
  const [words, initial] = [t.languageModel.neural, now.initial[index]];
  if (initial === undefined) return null;
  const { name, shown } = cellOf(now, index);
  return (
    <Why value={shown} subject={name}>
      <Lines lines={[[words.initial, decimal(initial)]]} results={[[words.learnt(now.step), shown]]} />
      <p class="gloss">{words.nudges}</p>
    </Why>
  );
}
