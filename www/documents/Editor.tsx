import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isCells } from "wordglass";
import { firstLines } from "../engine/splitting.ts";
import { t } from "../locales/index.ts";
import { files, text, type } from "../state/documents.ts";
import { followEdit } from "../state/follow-edit.ts";
import { pickedDocument, toggleDocument } from "../state/selection.ts";
import { settings } from "../state/settings.ts";
import { useSummary } from "../state/summary.ts";
import { openPaste } from "./open.ts";
import { unnumbered } from "./unnumbered.ts";

/** Beyond these a text box slows typing: it loses its numbers, and a paste is opened as a file. */
const NUMBERED_LINES = 500;
const LONGEST_PASTE = 200_000;

function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  // A spreadsheet also offers its cells as a table, which is all that tells one column from plain lines.
  const cells = isCells(pasted, /<table/i.test(event.clipboardData?.getData("text/html") ?? ""));
  if (pasted.length <= LONGEST_PASTE && !cells) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  void openPaste(pasted, cells, value.slice(0, selectionStart) + value.slice(selectionEnd));
}

/** The first and the last of the documents that start on a line. */
type Span = [first: number, last: number];

const numberOf = ([first, last]: Span): string => (first === last ? `${first + 1}` : `${first + 1}–${last + 1}`);

/** The text box. A copy of the text lies unseen behind it, wraps as it does, and so places the numbers. */
export function Editor(): JSX.Element {
  const lines = text.value.split("\n");
  const numbered = lines.length <= NUMBERED_LINES && text.value.length <= LONGEST_PASTE;
  const fromFiles = useSummary()?.fromFiles ?? 0;
  const starts = numbered ? [...firstLines(text.value, settings.value.split)] : [];
  const spans = new Map<number, Span>();
  for (const [index, line] of starts.entries())
    spans.set(line, [spans.get(line)?.[0] ?? fromFiles + index, fromFiles + index]);
  const digits = Math.max(2, ...[...spans.values()].map((span) => numberOf(span).length));
  // The browser's undo would splice earlier edits into text that was put there by other means, so that gets a new box.
  const box = useRef({ holds: text.value, key: 0 }).current;
  if (box.holds !== text.value) Object.assign(box, { holds: text.value, key: box.key + 1 });
  const edit = (typed: string): void =>
    batch(() => {
      box.holds = typed;
      followEdit(text.value, typed, fromFiles);
      type(typed);
    });

  return (
    <div class={numbered ? "editor" : "editor long"} style={{ "--digits": digits }}>
      <div class="editor-sheet">
        <div class="editor-copy" aria-hidden="true">
          {numbered && lines.map((line, index) => <Line key={index} words={line} span={spans.get(index)} />)}
        </div>
        <textarea
          key={box.key}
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

function Line({ words, span }: { words: string; span?: Span }): JSX.Element {
  const picked = pickedDocument.value ?? -1;
  const holdsPicked = span !== undefined && span[0] <= picked && picked <= span[1];
  // Each click picks the line's next document, and the one after its last lets go.
  const next = (last: number): number => Math.min(picked + 1, last);
  return (
    <div class={holdsPicked ? "picked" : undefined}>
      {span && (
        <button
          type="button"
          tabIndex={-1}
          class={unnumbered({ document: span[0], text: words }) === words ? "number" : "number repeated"}
          onClick={() => toggleDocument(holdsPicked ? next(span[1]) : span[0])}
        >
          {numberOf(span)}
        </button>
      )}
      {words || " "}
    </div>
  );
}
