/** Opening files. Nothing on the page changes until they have been read without error. */

import { batch, signal } from "@preact/signals";
import { type Guesses, type Language, limit, type ReadOptions } from "wordglass";
import { open, whileBusy } from "../engine/client.ts";
import type { Problem } from "../engine/protocol.ts";
import type { LabelledExample } from "../examples/index.ts";
import { t } from "../locales/index.ts";
import { annotations, files as openedFiles, replace, type Snapshot, text } from "../state/documents.ts";
import { newId } from "../state/id.ts";
import { ownChanges, settings } from "../state/settings.ts";
import { type OpenedFile, ownCopy } from "./opened-file.ts";

/** Why the last files did not open. */
export const fileProblem = signal<Problem | null>(null);

/** Files on their way to the page, and all else that is to be there with them. */
export interface Opening extends Partial<Snapshot> {
  files: OpenedFile[];
}

/** What the preview is about, and the index of the file that it starts on. */
export const previewed = signal<{ opening: Opening; first: number } | null>(null);

/** The last file that went into the text box, and the text that it gave. */
export const boxed = signal<{ opening: Opening; guesses: Guesses; text: string } | null>(null);

/** Opens a saved workspace, which is not a file of documents. */
export const workspaceOpener: { open?: (file: File) => Promise<void> } = {};

export const withOptions = ({ bytes, options }: OpenedFile, changes: ReadOptions): OpenedFile => ({
  id: newId(),
  bytes,
  options: { ...options, ...changes },
});

/** The file that a problem is in, if another encoding, separator, sheet or column may mend it. */
function mendable(problem: Problem): string | undefined {
  switch (problem.code) {
    case "too-many-cells":
    case "no-text-field":
    case "empty-file":
      return problem.file;
    case "unsupported-file":
      return problem.kind === "binary" ? problem.file : undefined;
    default:
      return undefined;
  }
}

/** Short plain text goes into the box, to be edited. Anything else stays a file. */
export function commit(opening: Opening): Promise<void> {
  return whileBusy(async () => {
    const reply = await open(opening.files, settings.value.split);
    fileProblem.value = "problem" in reply ? reply.problem : null;
    if ("problem" in reply) {
      const name = mendable(reply.problem);
      const first = opening.files.findIndex(({ options, bytes }) => options.name === name && bytes.size > 0);
      if (first >= 0) previewed.value = { opening, first };
    }
    if (!("answer" in reply)) return;
    const { editable, guesses } = reply.answer;
    if (!editable || !guesses) return replace(opening);
    batch(() => {
      replace({ ...opening, files: [], text: [editable, opening.text].filter(Boolean).join("\n\n") });
      boxed.value = { opening, guesses, text: text.value };
    });
  });
}

/** The documents as they are now. */
export const present = (): Opening => ({ files: openedFiles.value, text: text.value, annotations: annotations.value });

function readersLanguage(): Language {
  const known = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code !== "en" && code in t.languages);
  return (known as Language | undefined) ?? t.language;
}

const inPage = (bytes: Blob, options: ReadOptions): OpenedFile => ({
  id: newId(),
  bytes,
  options: { language: readersLanguage(), ...options },
});

/** Puts files in place of the present documents, with `typed` after them. */
export function openFiles(chosen: File[], typed = "", inMemory = false, changes = ownChanges.value): Promise<void> {
  return whileBusy(async () => {
    fileProblem.value = null;
    const [only] = chosen;
    if (chosen.length === 1 && only?.name.toLowerCase().endsWith(".wordglass") && workspaceOpener.open) {
      return workspaceOpener.open(only);
    }
    const most = limit("corpus-bytes");
    if (chosen.reduce((bytes, { size }) => bytes + size, 0) > most) {
      fileProblem.value = { code: "too-large", limit: "corpus-bytes", most };
      return;
    }
    // A file on disk can change or vanish, so the page keeps its own copy.
    const copy = async (file: File): Promise<OpenedFile> => {
      const bytes = await ownCopy(file).catch(() => Promise.reject(file.name));
      return inPage(bytes, { name: file.name, inMemory });
    };
    await Promise.all(chosen.map(copy)).then(
      (files) => commit({ files, text: typed, changes }),
      (file: string) => {
        fileProblem.value = { code: "lost-file", file };
      },
    );
  });
}

/** Adds pasted cells, or a paste too long for the box, to the open files. `typed` is what stays in the box. */
export function openPaste(pasted: string, cells: boolean, typed: string): Promise<void> {
  const how = cells ? { name: t.documents.pastedCells, separator: "\t" } : { name: t.documents.pasted };
  const file = inPage(new Blob([pasted]), { ...how, encoding: "UTF-8", inMemory: true });
  const kept = annotations.value.filter((note) => typed.includes(note.text));
  return commit({ files: [...openedFiles.value, file], text: typed, annotations: kept });
}

export function openExample({ name, address }: LabelledExample): Promise<void> {
  return whileBusy(async () => {
    const response = await fetch(address).catch(() => undefined);
    const bytes = response?.ok ? await response.blob().catch(() => undefined) : undefined;
    if (bytes) await openFiles([new File([bytes], `${t.examples[name]}.jsonl`)], "", true, {});
    else fileProblem.value = { code: "not-fetched" };
  });
}
