/** Edit distance in steps: the table cell by cell, and then the edits one at a time. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Edit, Formula, Tile } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { subjectsIn } from "../../explain/Expression.tsx";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { texts } from "../../state/texts.ts";
import { Transport } from "../../ui/Transport.tsx";
import { type Cell, EditTable, pathOf } from "./EditTable.tsx";

export function FillTable({ tile, onDone }: { tile: Tile; onDone: () => void }): JSX.Element | null {
  const [step, setStep] = useState(0);
  const { answer } = useAnswer("cellStep", { texts: texts.value, step });
  if (!answer) return null;
  const { cell, next, last } = answer;
  const sources = next
    ? subjectsIn(next.formula).flatMap((source): Cell[] =>
        source.kind === "cell" ? [[source.row, source.column]] : [],
      )
    : [];
  return (
    <>
      <Transport step={step} last={last} onStep={setStep}>
        {cell && next ? (
          <>
            {t.editDistance.nextCell(tile.rowLabels[cell[0]] ?? "", tile.columnLabels[cell[1]] ?? "")}
            <span class="candidates">
              {next.formula.operands.map((way, index) => (
                <Candidate key={index} way={way} cheapest={way.value === next.value} />
              ))}
            </span>
          </>
        ) : (
          <>
            {t.editDistance.tableFull}{" "}
            <button type="button" class="link" onClick={onDone}>
              {t.editDistance.nowPlay}
            </button>
          </>
        )}
      </Transport>
      <EditTable tile={tile} path={sources} current={cell} cover={{ from: cell ?? [tile.sheet.rows, 0] }} />
    </>
  );
}

/** One way into the next cell: the cell that it comes from, plus its cost. */
function Candidate({ way, cheapest }: { way: Formula; cheapest: boolean }): JSX.Element {
  const [before, cost] = way.operands[0]?.operands ?? [];
  return (
    <span class={cheapest && !hidden.value ? "chosen" : undefined}>
      {way.operation.kind === "edit" && t.explain.ways[way.operation.edit]}{" "}
      <strong>
        {before?.value} + {cost?.value} = {hidden.value ? "?" : way.value}
      </strong>
    </span>
  );
}

export function PlayEdits({ edits, tile }: { edits: Edit[]; tile: Tile | null }): JSX.Element {
  const [step, setStep] = useState(0);
  const changes = edits.flatMap(({ operation }, index) => (operation === "keep" ? [] : [index]));
  const at = changes[step] ?? edits.length;
  const next = edits[at];
  const unit = ({ from, to, operation }: Edit, index: number): JSX.Element | false => {
    const words = index < at ? to : from;
    const state = index === at ? "next" : index < at && operation !== "keep" ? "done" : undefined;
    return (
      (words !== "" || index === at) && (
        <span key={index} class={state}>
          {words.trim() || (words ? "␣" : "‸")}
        </span>
      )
    );
  };
  return (
    <>
      <Transport step={step} last={changes.length} onStep={setStep}>
        {next ? t.editDistance.nextEdit(next) : t.editDistance.editsDone(changes.length)}
      </Transport>
      <p class="morphing">{edits.map(unit)}</p>
      {tile && <EditTable tile={tile} path={pathOf(edits.slice(0, at))} current={next && [next.row, next.column]} />}
    </>
  );
}
