import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { firstLines, isCells } from "wordglass";
import { t } from "../locales/index.ts";
import { files, text, type } from "../state/documents.ts";
import { followEdit } from "../state/follow-edit.ts";
import { pickedDocument, toggleDocument } from "../state/selection.ts";
import { settings } from "../state/settings.ts";
import { useSummary } from "../state/summary.ts";
import { openFiles } from "./open.ts";

/** Beyond these a text box slows typing: it loses its numbers, and a paste is opened as a file. */
const NUMBERED_LINES = 500;
const LONGEST_PASTE = 200_000;

function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (pasted.length <= LONGEST_PASTE && !isCells(pasted)) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  void openFiles(
    [new File([pasted], t.documents.pasted)],
    value.slice(0, selectionStart) + value.slice(selectionEnd),
    true,
  );
}

/** The text box. A copy of the text lies unseen behind it, wraps as it does, and so places the numbers. */
export function Editor(): JSX.Element {
  const lines = text.value.split("\n");
  const numbered = lines.length <= NUMBERED_LINES && text.value.length <= LONGEST_PASTE;
  const fromFiles = useSummary()?.fromFiles ?? 0;
  const starts = numbered ? [...firstLines(text.value, settings.value.split)] : [];
  const documentAt = new Map(starts.map((line, index) => [line, fromFiles + index] as const).reverse());
  const edit = (typed: string): void =>
    batch(() => {
      followEdit(text.value, typed, fromFiles);
      type(typed);
    });

  return (
    <div class={numbered ? "editor" : "editor long"} data-digits={String(fromFiles + starts.length).length}>
      <div class="editor-sheet">
        <div class="editor-copy" aria-hidden="true">
          {numbered && lines.map((line, index) => <Line key={index} words={line} document={documentAt.get(index)} />)}
        </div>
        <textarea
          aria-label={t.documents.title}
          placeholder={files.value.length > 0 ? t.documents.placeholderAfterFile : t.documents.placeholder}
          spellcheck={false}
          value={text.value}
          onInput={(event) => edit(event.currentTarget.value)}
          onPaste={onPaste}
        />
      </div>
    </div>
  );
}

function Line({ words, document }: { words: string; document?: number }): JSX.Element {
  return (
    <div class={document === pickedDocument.value ? "picked" : undefined}>
      {document !== undefined && (
        <button type="button" tabIndex={-1} class="number" onClick={() => toggleDocument(document)}>
          {document + 1}
        </button>
      )}
      {words || " "}
    </div>
  );
}
