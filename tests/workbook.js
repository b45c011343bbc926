// The least that makes an .xlsx file, for the tests.

import { strToU8, zipSync } from "fflate";

const KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const links = (all) =>
  `<Relationships>${all.map(([kind, target], id) => `<Relationship Id="r${id}" Type="${KINDS}/${kind}" Target="${target}"/>`).join("")}</Relationships>`;

/** A cell is a text, a number, null, or `{ xml }`. */
function cell(value) {
  if (value === null) return "<c/>";
  if (typeof value === "number") return `<c><v>${value}</v></c>`;
  return value.xml ?? `<c t="inlineStr"><is><t>${value.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></is></c>`;
}

/** Each sheet is rows of cells, or the XML of the whole sheet. `parts` are added, or replace ours. */
export function workbook(sheets, parts = {}) {
  const names = Object.keys(sheets);
  const rows = (sheet) =>
    `<sheetData>${sheet.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</sheetData>`;
  const all = {
    "_rels/.rels": links([["officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": links(names.map((_, id) => ["worksheet", `worksheets/${id}.xml`])),
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, id) => `<sheet name="${name}" r:id="r${id}"/>`).join("")}</sheets></workbook>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  for (const [id, sheet] of Object.values(sheets).entries()) {
    all[`xl/worksheets/${id}.xml`] = `<worksheet>${Array.isArray(sheet) ? rows(sheet) : sheet}</worksheet>`;
  }
  const bytes = ([name, part]) => [name, typeof part === "string" ? strToU8(part) : part];
  return Buffer.from(zipSync(Object.fromEntries(Object.entries({ ...all, ...parts }).map(bytes)), { level: 1 }));
}
