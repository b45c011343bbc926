import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Preview, ReadOptions } from "wordglass";
import { whileBusy } from "../engine/client.ts";
import type { Problem } from "../engine/protocol.ts";
import { type Latest, useAnswer } from "../engine/use-answer.ts";
import { t } from "../locales/index.ts";
import { settings } from "../state/settings.ts";
import { Select } from "../ui/controls.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Notices, ProblemMessage } from "../ui/Messages.tsx";
import { Scroller } from "../ui/Table.tsx";
import { commit, type Opening, previewed, withOptions } from "./open.ts";
import type { OpenedFile } from "./opened-file.ts";
import { PreviewControls, ROLES } from "./PreviewControls.tsx";

/** Of a wider table only these first columns are shown, and those that are read. */
const COLUMNS = 30;

const extensionOf = ({ options }: OpenedFile): string => /\.[^/]*$/.exec(options.name ?? "")?.[0].toLowerCase() ?? "";

function usePreview(file: OpenedFile, files: OpenedFile[]): Latest<Preview> {
  const [read, setRead] = useState<{ from: Blob; bytes: ArrayBuffer }>();
  useLayoutEffect(() => {
    void whileBusy(async () => setRead({ from: file.bytes, bytes: await file.bytes.arrayBuffer() }));
  }, [file.bytes]);
  const all = useMemo(() => files.map(({ options: { name, inMemory } }) => ({ name, inMemory })), [files]);
  const options = { ...file.options, split: settings.value.split };
  return useAnswer("preview", read?.from === file.bytes ? { bytes: read.bytes, options, all } : null);
}

/** The first rows of each file, and every guess about it, to be changed. */
export function PreviewDialog({ opening, first }: { opening: Opening; first: number }): JSX.Element | null {
  const words = t.documents.preview;
  const [index, setIndex] = useState(first);
  const [changes, setChanges] = useState<Record<number, ReadOptions>>({});
  const files = useMemo(
    () => opening.files.map((file, at) => (changes[at] ? withOptions(file, changes[at]) : file)),
    [opening, changes],
  );
  const file = files[index] as OpenedFile;
  const { answer: preview, ...latest } = usePreview(file, opening.files);
  const problem: Problem | null | undefined = latest.problem ?? preview?.failure;

  const own = changes[index];
  const alike = [...files.keys()].filter((at) => extensionOf(files[at] as OpenedFile) === extensionOf(file));
  const spread = (): void =>
    setChanges({ ...changes, ...Object.fromEntries(alike.map((at) => [at, own as ReadOptions])) });
  const apply = (): void => {
    // The dialog opens again if another of the files is at fault.
    previewed.value = null;
    void commit({ ...opening, files });
  };
  return (
    <Dialog
      title={words.title}
      heading={file.options.name}
      kind="preview"
      note={preview && !problem && words.documents(preview.documents)}
      actions={
        <button type="button" class="button primary" disabled={Boolean(latest.problem)} onClick={apply}>
          {words.apply}
        </button>
      }
      closeName={words.cancel}
      onClose={() => {
        if (previewed.value?.opening === opening) previewed.value = null;
      }}
    >
      <div class="toolbar">
        {files.length > 1 && (
          <Select<string>
            label={words.file}
            value={String(index)}
            choices={Object.fromEntries(files.map(({ options }, at) => [at, options.name]))}
            onChange={(at) => setIndex(Number(at))}
          />
        )}
        <PreviewControls
          options={file.options}
          preview={preview}
          onChange={(more) => setChanges({ ...changes, [index]: { ...own, ...more } })}
        />
      </div>
      {alike.some((at) => own && changes[at] !== own) && (
        <button type="button" class="link" onClick={spread}>
          {words.spread(alike.length)}
        </button>
      )}
      {problem && <ProblemMessage problem={problem} />}
      {preview && <Notices notices={preview.notices} />}
      {preview && <Rows {...preview} />}
    </Dialog>
  );
}

function Rows(preview: Preview): JSX.Element {
  const { rows, header, headings, format } = preview;
  const words = t.documents.preview;
  const roleOf = (column: number): string | undefined =>
    ROLES.filter((role) => preview[role] === column).map((role) => words[role])[0];
  const columns = headings.length > 0 ? [...headings.keys()].filter((at) => at < COLUMNS || roleOf(at)) : [0];
  const kindOf = (line: number): string | undefined =>
    header === null || line > header ? undefined : line === header ? "header-row" : "title-row";
  const hasFields = format.startsWith("json") && header === null;
  return (
    <Scroller name={words.rows} kind="table-scroll">
      <table class="table">
        {headings.length > 0 && (
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column} scope="col">
                  {roleOf(column) ? <span class="tag">{roleOf(column)}</span> : words.unread}
                  {hasFields && <div class="words">{headings[column]}</div>}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ line, cells }, row) => (
            <tr key={row} class={kindOf(line)}>
              <th scope="row">{line}</th>
              {columns.map((column) => (
                <td key={column} class={headings.length > 0 && !roleOf(column) ? "words unread" : "words"}>
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
