import type { JSX } from "preact";
import type { Edit } from "wordglass";
import { t } from "../../locales/index.ts";

/** The two texts one above the other, unit by unit, with each edit named. */
export function Alignment({ edits }: { edits: Edit[] }): JSX.Element {
  const shown = (unit: string): string => (unit === "" ? "–" : unit.trim() || "␣");
  return (
    <ol class="alignment" aria-label={t.editDistance.alignment}>
      {edits.map(({ operation, from, to, row, column }) => (
        <li key={`${row} ${column}`} class={operation}>
          <span>{shown(from)}</span>
          <span>{shown(to)}</span>
          {operation !== "keep" && <small>{t.editDistance.operations[operation]}</small>}
        </li>
      ))}
    </ol>
  );
}
