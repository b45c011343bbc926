import type { ComponentChildren, JSX } from "preact";
import { CsvButton } from "../../export/CsvButton.tsx";
import type { Cell } from "../../export/csv.ts";

interface Props {
  name: string;
  /** What a lesson calls it. */
  spot: string;
  head: string[];
  csv: () => Cell[][];
  /** The rows. */
  children: ComponentChildren;
}

/** A table with a title, which can be saved. */
export function NumberTable({ name, spot, head, csv, children }: Props): JSX.Element {
  return (
    <section class="lm-table" data-spot={spot}>
      <header>
        <h3>{name}</h3>
        <CsvButton name={name} rows={csv} />
      </header>
      <div>
        <table aria-label={name}>
          <thead>
            <tr>
              {head.map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{children}</tbody>
        </table>
      </div>
    </section>
  );
}
