import type { JSX } from "preact";
import type { Preview, ReadOptions } from "wordglass";
import { t } from "../locales/index.ts";
import { Select, Switch } from "../ui/controls.tsx";

export const ROLES = ["textColumn", "labelColumn", "nameColumn"] as const;

interface Props {
  options: ReadOptions;
  /** Undefined while the file cannot be read at all. */
  preview?: Preview;
  onChange: (changes: ReadOptions) => void;
}

const numberOrNone = (choice: string): number | false => choice !== "none" && Number(choice);

/** A control for each guess that applies to this kind of file. */
export function PreviewControls({ options, preview, onChange }: Props): JSX.Element {
  const words = t.documents.preview;
  /** The rows and columns that were chosen mean nothing once the cells are others. */
  const reshape = (changes: ReadOptions): void =>
    onChange({ header: null, textColumn: null, labelColumn: null, nameColumn: null, ...changes });
  const format = preview?.format ?? "text";
  const encoding = preview?.encoding ?? options.encoding ?? "";
  const headings = preview?.headings ?? [];
  const columns = Object.fromEntries(headings.map((heading, index) => [index, heading || words.column(index)]));
  const hasRows = format === "csv" || format === "xlsx" || preview?.header != null || !headings.some(Boolean);
  return (
    <>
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
          value={encoding}
          choices={{ [encoding]: encoding || words.guess, ...words.encodings }}
          onChange={(chosen) => reshape({ encoding: chosen || null })}
        />
      )}
      {(format === "text" || format === "csv") && (
        <Select<string>
          label={words.separator}
          value={preview?.separator ?? options.separator ?? "none"}
          choices={words.separators}
          onChange={(separator) => reshape({ separator })}
        />
      )}
      {preview?.format === "text" && (
        <Switch label={words.whole} value={preview.whole} onChange={(whole) => onChange({ whole })} />
      )}
      {preview && headings.length > 0 && hasRows && (
        <Select<string>
          label={words.header}
          value={String(preview.header ?? "none")}
          choices={{ none: words.none, ...Object.fromEntries(preview.rows.map(({ line }) => [line, words.row(line)])) }}
          onChange={(choice) => onChange({ header: numberOrNone(choice) })}
        />
      )}
      {preview && headings.length > 0 && (
        <div class="toolbar roles">
          {ROLES.map((role) => (
            <Select<string>
              key={role}
              label={words[role]}
              value={String(preview[role] ?? "none")}
              choices={role === "textColumn" && preview[role] !== null ? columns : { ...columns, none: words.none }}
              onChange={(choice) => onChange(assigned(options, role, numberOrNone(choice)))}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** A column has one role, so any other that it was given is guessed again. */
function assigned(options: ReadOptions, role: (typeof ROLES)[number], column: number | false): ReadOptions {
  const freed = ROLES.filter((other) => column !== false && options[other] === column);
  return { ...Object.fromEntries(freed.map((other) => [other, null])), [role]: column };
}
