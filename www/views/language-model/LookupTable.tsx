/** The embedding layer, shown as what it is: a table in which words are looked up. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, NeuralEpoch, Target } from "wordglass";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { Askable, ask, Lines, Why } from "./asking.tsx";

/** The word and the column of a cell, and its value now. Cells are counted row after row. */
function cellOf({ table }: NeuralEpoch, index: number): { name: string; shown: string } {
  const width = table.columnIds.length;
  const word = table.rowLabels[Math.floor(index / width)]?.replace(/^\d+ /, "") ?? "";
  return { name: t.languageModel.neural.cell(word, (index % width) + 1), shown: decimal(table.values[index] ?? 0) };
}

export function LookupTable({ now }: { now: NeuralEpoch }): JSX.Element {
  const { table: tile, context, input, counting } = now;
  const [words, columns] = [t.languageModel.neural, tile.columnIds];
  const figure = useMemo((): Figure => {
    const path = context.flatMap(([, row]) => columns.map((column): [number, number] => [row, column]));
    return { heatmap: { tile, legend: words.weight, path } };
  }, [tile, words]);
  const indexOf = (target: Target): number | undefined =>
    target.kind === "cell" ? target.row * columns.length + target.column : undefined;
  const tooltip = (index?: number): JSX.Element | false =>
    index !== undefined && (
      <>
        <strong>{cellOf(now, index).shown}</strong>
        {cellOf(now, index).name}
      </>
    );
  const pick = (index?: number): undefined => void (index !== undefined && ask({ kind: "cell", index }));
  const row = (label: string, down: number): (string | JSX.Element)[] => [
    label,
    ...columns.map((column) => {
      const index = down * columns.length + column;
      return <Askable key={column} about={{ kind: "cell", index }} {...cellOf(now, index)} />;
    }),
  ];
  return (
    <>
      <section data-spot="embedding-table">
        <h3>{words.table}</h3>
        <p class="gloss">{words.tableGloss(counting.sizes.vocabulary)}</p>
        <Chart
          name={words.table}
          figure={figure}
          height={28}
          table={() => ({ head: ["", ...tile.columnLabels], rows: tile.rowLabels.map(row) })}
          tooltip={(target) => tooltip(indexOf(target))}
          onPick={(target) => pick(indexOf(target))}
        />
      </section>
      <section class="lm-lookup" data-spot="lookup">
        <h3>{words.input}</h3>
        <ol>
          {context.map(([word, number], place) => (
            <li key={place}>
              <strong>{words.row(word, number)}</strong>
              <span>{hidden.value ? "?" : input[place]?.map((value) => decimal(value, 2)).join("  ")}</span>
            </li>
          ))}
        </ol>
        <p class="gloss">{words.inputGloss}</p>
      </section>
    </>
  );
}

export function WhyWeight({ now, index }: { now: NeuralEpoch; index: number }): JSX.Element | null {
  const [words, initial] = [t.languageModel.neural, now.initial[index]];
  if (initial === undefined) return null;
  const { name, shown } = cellOf(now, index);
  return (
    <Why value={shown} subject={name}>
      <Lines lines={[[words.initial, decimal(initial)]]} result={[words.learnt(now.step), shown]} />
      <p class="gloss">{words.nudges}</p>
    </Why>
  );
}
