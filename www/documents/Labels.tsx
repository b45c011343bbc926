import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Annotation } from "wordglass";
import { t } from "../locales/index.ts";
import { annotate, typedRows } from "../state/annotations.ts";
import { text } from "../state/documents.ts";
import { useSummary } from "../state/summary.ts";
import { IconButton } from "../ui/Icon.tsx";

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
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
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
  return (
    <dialog ref={dialog} class="dialog labels" aria-label={words.title} onClose={onClose}>
      <h2>{words.title}</h2>
      <p class="gloss">{words.gloss}</p>
      <div class="table-scroll">
        <table>
          <thead>
            <tr>
              <th scope="col">{t.documents.column}</th>
              <th scope="col">{t.documents.preview.nameColumn}</th>
              <th scope="col">{t.documents.preview.labelColumn}</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(first, first + PAGE).map((row, index) => (
              <tr key={first + index}>
                <th scope="row" class="words" title={row.text}>
                  <span class="number">{fromFiles + first + index + 1}</span> {row.text}
                </th>
                {field(row, "name", fromFiles + first + index)}
                {field(row, "label", fromFiles + first + index)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <datalist id={suggestions}>
        {[...new Set(rows.map(({ label }) => label.trim()))].filter(Boolean).map((label) => (
          <option key={label} value={label} />
        ))}
      </datalist>
      <div class="toolbar dialog-foot">
        <p>{words.labelled(rows.filter(({ label }) => label.trim()).length, rows.length)}</p>
        {rows.length > PAGE && (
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
        )}
        <button type="button" class="button primary" onClick={() => dialog.current?.close()}>
          {words.done}
        </button>
      </div>
    </dialog>
  );
}
