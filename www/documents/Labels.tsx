import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Annotation } from "wordglass";
import { t } from "../locales/index.ts";
import { annotate, typedRows } from "../state/annotations.ts";
import { text } from "../state/documents.ts";
import { useSummary } from "../state/summary.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Table } from "../ui/Table.tsx";
import { unnumbered } from "./unnumbered.ts";

/** The documents on one page of the table. */
const PAGE = 50;

/** Lets the reader name and label the typed documents. */
export function Labels(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.documents.labels.title}
      </button>
      {open && <LabelsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function LabelsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const words = t.documents.labels;
  const [first, setFirst] = useState(0);
  const suggestions = useId();
  const fromFiles = useSummary()?.fromFiles ?? 0;
  const rows = typedRows(text.value);
  const field = (row: Annotation, part: "name" | "label", document: number): JSX.Element => (
    <td>
      <input
        type="text"
        aria-label={words.of[part](document)}
        list={part === "label" ? suggestions : undefined}
        value={row[part]}
        onInput={(event) => annotate({ ...row, [part]: event.currentTarget.value })}
      />
    </td>
  );
  const pager = rows.length > PAGE && (
    <>
      <IconButton
        icon="previous"
        label={words.previous}
        disabled={first === 0}
        onClick={() => setFirst(first - PAGE)}
      />
      <IconButton
        icon="next"
        label={words.next}
        disabled={first + PAGE >= rows.length}
        onClick={() => setFirst(first + PAGE)}
      />
    </>
  );
  return (
    <Dialog
      title={words.title}
      kind="labels"
      note={words.labelled(rows.filter(({ label }) => label.trim()).length, rows.length)}
      actions={pager}
      closeName={words.done}
      onClose={onClose}
    >
      <p class="gloss">{words.gloss}</p>
      <div class="table-scroll">
        <Table head={[t.documents.column, t.documents.preview.nameColumn, t.documents.preview.labelColumn]}>
          {rows.slice(first, first + PAGE).map((row, index) => (
            <tr key={first + index}>
              <th scope="row" class="words" title={row.text}>
                <span class="number">{fromFiles + first + index + 1}</span>{" "}
                {unnumbered({ document: fromFiles + first + index, text: row.text })}
              </th>
              {field(row, "name", fromFiles + first + index)}
              {field(row, "label", fromFiles + first + index)}
            </tr>
          ))}
        </Table>
      </div>
      <datalist id={suggestions}>
        {[...new Set(rows.map(({ label }) => label.trim()))].filter(Boolean).map((label) => (
          <option key={label} value={label} />
        ))}
      </datalist>
    </Dialog>
  );
}
