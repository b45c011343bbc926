import type { JSX } from "preact";
import { t } from "../locales/index.ts";
import { type Cell, saveCsv } from "./csv.ts";

interface Props {
  /** What the table is called, which is also its file's name. */
  name: string;
  /** The head and then the rows, with numbers as numbers. Nothing, if they could not be had. */
  rows: () => Cell[][] | Promise<Cell[][] | undefined>;
}

/** Saves a table. */
export function CsvButton({ name, rows }: Props): JSX.Element {
  const save = async (): Promise<void> => {
    const table = await rows();
    if (table) saveCsv(name, table);
  };
  return (
    <button type="button" class="link export" aria-label={t.exports.saveAs(name, "CSV")} onClick={save}>
      CSV
    </button>
  );
}
