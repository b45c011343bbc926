import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Preview, previewFile, type ReadOptions } from "wordglass";
import type { Problem } from "../engine/protocol.ts";
import { t } from "../locales/index.ts";
import { settings } from "../state/settings.ts";
import { Select } from "../ui/controls.tsx";
import { ProblemMessage } from "../ui/Messages.tsx";
import { previewed, reopen } from "./open.ts";
import type { OpenedFile } from "./opened-file.ts";

const ROLES = ["textColumn", "labelColumn", "nameColumn"] as const;

/** The first rows of the first file, and each guess about it. A change applies to all the files. */
export function PreviewDialog({ files }: { files: OpenedFile[] }): JSX.Element {
  const words = t.documents.preview;
  const dialog = useRef<HTMLDialogElement>(null);
  const [changes, setChanges] = useState<ReadOptions>({});
  const [{ preview, problem }, setShown] = useState<{ preview?: Preview; problem?: Problem | null }>({});
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    const options = { ...files[0]?.options, ...changes, split: settings.value.split };
    void files[0]?.bytes
      .arrayBuffer()
      .then((bytes) => previewFile(bytes, options))
      .then(
        (found) => setShown({ preview: found, problem: found.failure }),
        (thrown) => setShown({ preview, problem: { code: "crashed", ...thrown } }),
      );
  }, [changes]);

  const set = (more: ReadOptions): void => setChanges({ ...changes, ...more });
  const reshape = (more: ReadOptions): void =>
    set({ header: null, textColumn: null, labelColumn: null, nameColumn: null, ...more });
  const columns = Object.fromEntries(
    preview?.headings.map((heading, index) => [index, heading || words.column(index)]) ?? [],
  );
  const rows = Object.fromEntries(preview?.rows.map(({ line }) => [line, words.row(line)]) ?? []);
  const numberOrNone = (choice: string): number | false => choice !== "none" && Number(choice);
  const encoding = changes.encoding ?? preview?.encoding;
  return (
    <dialog
      ref={dialog}
      class="dialog preview"
      aria-label={words.title}
      onClose={() => {
        previewed.value = null;
      }}
    >
      <h2 class="words">{files[0]?.options.name}</h2>
      <div class="toolbar">
        {preview?.sheet ? (
          <Select
            label={words.sheet}
            value={preview.sheet}
            choices={Object.fromEntries(preview.sheets.map((sheet) => [sheet, sheet]))}
            onChange={(sheet) => reshape({ sheet })}
          />
        ) : (
          <Select<string>
            label={words.encoding}
            value={encoding ?? undefined}
            choices={{ ...(encoding && { [encoding]: encoding }), ...words.encodings }}
            onChange={(encoding) => set({ encoding })}
          />
        )}
        {preview?.separator && (
          <Select<string>
            label={words.separator}
            value={preview.separator}
            choices={words.separators}
            onChange={(separator) => reshape({ separator })}
          />
        )}
        {(preview?.separator || preview?.sheet) && (
          <Select<string>
            label={words.header}
            value={String(preview.header ?? "none")}
            choices={{ ...rows, none: words.none }}
            onChange={(line) => set({ header: numberOrNone(line) })}
          />
        )}
        {preview?.headings.length
          ? ROLES.map((role) => (
              <Select<string>
                key={role}
                label={words[role]}
                value={String(preview[role] ?? "none")}
                choices={role === "textColumn" ? columns : { ...columns, none: words.none }}
                onChange={(column) => set({ [role]: numberOrNone(column) })}
              />
            ))
          : null}
      </div>
      {problem && <ProblemMessage problem={problem} />}
      <div class="table-scroll">
        <table>
          <tbody>
            {preview?.rows.map(({ line, cells }, row) => (
              <tr key={row}>
                <th scope="row">{line}</th>
                {cells.map((cell, column) => (
                  <td key={column} class={column === preview.textColumn ? "words picked" : "words"}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="toolbar">
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {t.python.close}
        </button>
        <button type="button" class="button primary" disabled={Boolean(problem)} onClick={() => reopen(files, changes)}>
          {words.apply}
        </button>
      </div>
    </dialog>
  );
}
