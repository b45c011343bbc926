import type { ComponentChildren, JSX } from "preact";
import { CsvButton } from "../export/CsvButton.tsx";
import type { Cell } from "../export/csv.ts";

interface Props {
  title: string;
  kind?: string;
  /** The name by which a lesson lights it up. */
  spot?: string;
  /** What stands at the far end of the title's line. */
  tools?: ComponentChildren;
  /** Its numbers, to be saved under `csvName`, or else under the title. */
  csv?: () => Cell[][];
  csvName?: string;
  children: ComponentChildren;
}

/** A titled part of a view, or of the side panel. */
export function Section({ title, kind = "", spot, tools, csv, csvName = title, children }: Props): JSX.Element {
  return (
    <section class={`section ${kind}`} data-spot={spot}>
      <header>
        <h3>{title}</h3>
        {tools}
        {csv && <CsvButton name={csvName} rows={csv} />}
      </header>
      {children}
    </section>
  );
}
