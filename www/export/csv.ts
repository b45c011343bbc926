/** Tables as CSV that Excel opens as they are. */
import { dsvFormat } from "d3-dsv";
import { saveFile } from "./save.ts";

export type Cell = string | number | null;

/** A spreadsheet would run text that starts with one of these, unless an apostrophe comes first. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Excel reads a file by the conventions of its country: where the decimal mark is a comma, columns part at semicolons. */
export function saveCsv(name: string, rows: Cell[][]): void {
  const commas = (0.5).toLocaleString(navigator.language).includes(",");
  const written = (cell: Cell): string =>
    typeof cell === "number" ? String(cell).replace(".", commas ? "," : ".") : (cell ?? "").replace(FORMULA, "'$&");
  const format = dsvFormat(commas ? ";" : ",");
  const lines = rows.map((row) => `${format.formatRow(row.map(written))}\r\n`);
  // Without the byte-order mark Excel takes UTF-8 for the country's old encoding.
  saveFile(`${name}.csv`, new Blob(["\ufeff", ...lines], { type: "text/csv" }));
}
