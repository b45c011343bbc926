import type { JSX } from "preact";
import type { SheetEdits } from "wordglass";
import { t } from "../../locales/index.ts";
import { Table } from "../../ui/Table.tsx";
import { Exercise, Grid, type SheetProps, Worked } from "./parts.tsx";

export function EditExercise({ sheet: { edits }, solved }: SheetProps): JSX.Element {
  const words = t.worksheet.edits;
  return (
    <Exercise title={words.title}>
      {edits ? (
        <>
          <p>
            {words.task(...edits.words)} {edits.jamo && words.jamo}
          </p>
          <p>{words.rule}</p>
          <div class="beside">
            <EditGrid edits={edits} solved={solved} />
            {solved && <EditSteps edits={edits} />}
          </div>
          <Grid head={[]} rows={[{ name: words.result, cells: [edits.last.value] }]} solved={solved} />
        </>
      ) : (
        <p>{words.none}</p>
      )}
    </Exercise>
  );
}

/** The first row and column are given. */
function EditGrid({ edits, solved }: { edits: SheetEdits; solved: boolean }): JSX.Element {
  const onPath = (row: number, column: number): boolean =>
    solved && (row + column === 0 || edits.path.some((edit) => edit.row === row && edit.column === column));
  return (
    <Table kind="ruled squares" head={["", "", ...edits.columns]}>
      {edits.cells.map((cells, row) => (
        <tr key={row}>
          {row === 0 ? <td /> : <th scope="row">{edits.rows[row - 1]}</th>}
          {cells.map((cell, column) => (
            <td key={column} class={onPath(row, column) ? "boxed" : undefined}>
              {(solved || row === 0 || column === 0) && cell}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

function EditSteps({ edits: { last, path } }: { edits: SheetEdits }): JSX.Element {
  const words = t.worksheet.edits;
  return (
    <>
      <div>
        <p>{words.lastCell}</p>
        <ul>
          {last.operands.map((way, index) => (
            <li key={index}>
              {way.operation.kind === "edit" && t.explain.ways[way.operation.edit]} <Worked formula={way} />
            </li>
          ))}
        </ul>
      </div>
      <div>
        <p>{words.path}</p>
        <ol>
          {path.map(({ operation, from, to }, index) => (
            <li key={index}>{words.steps[operation](from, to)}</li>
          ))}
        </ol>
      </div>
    </>
  );
}
