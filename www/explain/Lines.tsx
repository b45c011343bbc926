import type { ComponentChildren, JSX } from "preact";
import { Table, TableRow } from "../ui/Table.tsx";

/** What a number is, the number, and perhaps the sum that gives it. */
export type Line = [name: ComponentChildren, value: ComponentChildren, how?: string];

/** Named numbers, and under them what they come to. */
export function Lines({ lines, results = [] }: { lines: Line[]; results?: Line[] }): JSX.Element {
  return (
    <Table kind="terms">
      {[...lines, ...results].map(([name, value, how], index) => (
        <TableRow
          key={index}
          kind={index >= lines.length && "total"}
          name={
            <>
              {name} {how && <small>{how}</small>}
            </>
          }
          cells={[value]}
        />
      ))}
    </Table>
  );
}
