/** From what a table shows to what its file holds. */
import { type ComponentChildren, isValidElement, toChildArray } from "preact";
import type { Cell } from "./csv.ts";

/** A number that explains itself gives all its digits, and one that is written out is read back. */
export function plainCell(shown: ComponentChildren): Cell {
  const parts = toChildArray(shown).map((child): Cell => {
    if (!isValidElement(child)) return child as string | number;
    const { value, children } = child.props as { value?: unknown; children?: ComponentChildren };
    return typeof value === "number" || value === null ? value : plainCell(children);
  });
  const cell = parts.length === 1 ? (parts[0] ?? null) : parts.join("");
  return typeof cell === "string" && /^−?(0|[1-9]\d*)(\.\d+)?$/.test(cell) ? Number(cell.replace("−", "-")) : cell;
}
