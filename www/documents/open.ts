/** Opening files. Nothing on the page changes until they have been read without error. */

import { signal } from "@preact/signals";
import { type Language, limit, type Opened, type ReadOptions } from "wordglass";
import { open, whileBusy } from "../engine/client.ts";
import type { Problem, Reply } from "../engine/protocol.ts";
import type { LabelledExample } from "../examples/index.ts";
import { t } from "../locales/index.ts";
import { files as openedFiles, replace, text } from "../state/documents.ts";
import { ownChanges, settings } from "../state/settings.ts";
import type { OpenedFile } from "./opened-file.ts";

/** Why the last files did not open. */
export const fileProblem = signal<Problem | null>(null);

/** The files that the preview shows. */
export const previewed = signal<OpenedFile[] | null>(null);

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Reads files again in another way. What is typed stays. */
export function reopen(before: OpenedFile[], changes: ReadOptions): Promise<void> {
  const files = before.map(({ bytes, options }) => ({ id: newId(), bytes, options: { ...options, ...changes } }));
  previewed.value = null;
  return whileBusy(async () => {
    const reply = await open(files, settings.value.split);
    fileProblem.value = "problem" in reply ? reply.problem : null;
    if ("answer" in reply) replace({ files, text: before === openedFiles.value ? text.value : "" });
  });
}

function readersLanguage(): Language {
  const known = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code !== "en" && code in t.languages);
  return (known as Language | undefined) ?? t.language;
}

/** A file on disk can change or vanish, so the page keeps its own copy. */
async function keep(file: File, inMemory: boolean): Promise<OpenedFile> {
  return {
    id: newId(),
    bytes: new Blob([await file.arrayBuffer()]),
    options: { name: file.webkitRelativePath || file.name, language: readersLanguage(), inMemory },
  };
}

async function read(chosen: File[], inMemory: boolean): Promise<Reply<{ files: OpenedFile[]; opened: Opened }>> {
  const most = limit("corpus-bytes");
  if (chosen.reduce((bytes, { size }) => bytes + size, 0) > most) {
    return { problem: { code: "too-large", limit: "corpus-bytes", most } };
  }
  const files = await Promise.all(chosen.map((file) => keep(file, inMemory))).catch(() => undefined);
  if (!files)
    return { problem: { code: "unsupported-file", kind: "binary", file: chosen.map(({ name }) => name).join(", ") } };
  const reply = await open(files, settings.value.split);
  if ("problem" in reply && reply.problem.code === "too-many-cells" && files.length === 1) previewed.value = files;
  return "answer" in reply ? { answer: { files, opened: reply.answer } } : reply;
}

/** Short plain text goes into the box, to be edited. Anything else stays a file, with `typed` after it. */
export function openFiles(chosen: File[], typed = "", inMemory = false, changes = ownChanges.value): Promise<void> {
  return whileBusy(async () => {
    fileProblem.value = null;
    const reply = await read(chosen, inMemory);
    if ("problem" in reply) fileProblem.value = reply.problem;
    if (!("answer" in reply)) return;
    const { files, opened } = reply.answer;
    replace(
      opened.editable
        ? { text: [opened.editable, typed].filter(Boolean).join("\n\n"), changes }
        : { files, text: typed, changes },
    );
  });
}

export function openExample({ name, address }: LabelledExample): Promise<void> {
  return whileBusy(async () => {
    const response = await fetch(address).catch(() => undefined);
    const bytes = response?.ok ? await response.blob().catch(() => undefined) : undefined;
    if (bytes) await openFiles([new File([bytes], `${t.examples[name]}.jsonl`)], "", true, {});
    else fileProblem.value = { code: "not-fetched" };
  });
}
