/** What the exercises are built from. */

import type { ComponentChildren, JSX } from "preact";
import type { Formula, Sheet } from "wordglass";
import { Expression } from "../../explain/Expression.tsx";
import { significant } from "../../locales/format.ts";
import { Table, TableRow } from "../../ui/Table.tsx";

export interface SheetProps {
  sheet: Sheet;
  /** Whether this is the key. The worksheet holds no answers, not even hidden ones. */
  solved: boolean;
}

/** The index in the corpus of the document at a place on the sheet, so that it keeps the number that the page gives it. */
export function inCorpus({ documents }: Sheet, place: number): number {
  return documents[place]?.document ?? place;
}

export function Exercise({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="exercise">
      <h4>{title}</h4>
      {children}
    </section>
  );
}

export interface GridRow {
  name: string;
  cells: ComponentChildren[];
}

/** A ruled table. Unless `solved`, its cells are left empty to write in. */
export function Grid({ head, rows, solved }: { head: string[]; rows: GridRow[]; solved: boolean }): JSX.Element {
  return (
    <Table kind="ruled" head={head}>
      {rows.map(({ name, cells }) => (
        <TableRow key={name} name={name} cells={cells.map((cell) => solved && cell)} />
      ))}
    </Table>
  );
}

/** A formula in symbols. */
export function Rule({ name, formula }: { name: string; formula: Formula }): JSX.Element {
  return (
    <math displaystyle>
      <mtext>{name}</mtext>
      <mo>=</mo>
      <Expression formula={formula} symbols />
    </math>
  );
}

/** Paper has no links to follow and no list under a sum, so numbers become plain and sums are written out. */
function forPaper({ operation, operands, value }: Formula): Formula {
  const number: Formula = { operation: { kind: "constant" }, operands: [], value };
  if (operands.length === 0) return number;
  const parts = operands.map(forPaper);
  if (operation.kind !== "sum") return { operation, operands: parts, value };
  return parts.reduce((sum, term) => ({ operation: { kind: "add" }, operands: [sum, term], value }));
}

/** A formula with its numbers, and its result. The terms of a long sum can break across lines. */
export function Worked({ formula }: { formula: Formula }): JSX.Element {
  const terms = (formula.operation.kind === "sum" ? formula.operands : [formula]).map(forPaper);
  const steps = terms.some(({ operands }) => operands.length > 0) ? terms : [];
  return (
    <span class="worked">
      {steps.map((term, index) => (
        <math key={index} displaystyle>
          <Expression formula={term} symbols={false} />
          <mo lspace="0.25em" rspace="0.25em">
            {index + 1 < steps.length ? "+" : "="}
          </mo>
        </math>
      ))}
      <strong>{significant(formula.value)}</strong>
    </span>
  );
}
