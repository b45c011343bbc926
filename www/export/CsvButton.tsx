import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../locales/index.ts";
import { type Cell, saveCsv } from "./csv.ts";

interface Props {
  /** What the table is called, which is also its file's name. */
  name: string;
  /** The head and then the rows, with numbers as numbers. A RangeError says why there are too many. */
  rows: () => Cell[][] | Promise<Cell[][] | undefined>;
}

/** Saves a table. */
export function CsvButton({ name, rows }: Props): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const save = async (): Promise<void> => {
    try {
      const table = await rows();
      if (table) saveCsv(name, table);
      setRefusal("");
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      setRefusal(error.message);
    }
  };
  return (
    <>
      <button type="button" class="link export" aria-label={t.exports.saveAs(name, "CSV")} onClick={save}>
        CSV
      </button>
      {refusal && (
        <small class="field-error" role="alert">
          {refusal}
        </small>
      )}
    </>
  );
}
