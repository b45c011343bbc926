/** A file of word vectors. The page keeps the `File`, and the worker what it has read of it. */

import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { VectorFile, VectorFormat, VectorScriptQuestion, VectorSource } from "wordglass";
import { ask, whileBusy } from "../../engine/client.ts";
import type { Answer, Input, Problem, Question, Reply } from "../../engine/protocol.ts";
import { type Latest, useAnswer } from "../../engine/use-answer.ts";
import { saveFile } from "../../export/save.ts";
import { setup } from "../../state/setup.ts";
import { closeWorking, fileWords, training, word } from "./state.ts";

/** A file is read in slices of so many bytes, and only until it has given enough words. */
const SLICE = 1 << 20;

interface Opened extends VectorFile {
  id: number;
  file: File;
  most: number;
}

export const opened = signal<Opened | null>(null);
/** The last file that could not be read. Without a fault, the reading itself broke off. */
export const refused = signal<{ name: string; fault: VectorFile["fault"] } | null>(null);

export const source = computed(
  (): VectorSource => (opened.value ? { file: opened.value.id } : { trained: training.value }),
);

export const script = computed((): VectorScriptQuestion => {
  const from = opened.value;
  return from
    ? { kind: "file", name: from.file.name, most: from.most, word: word.value }
    : { kind: "trained", training: training.value, word: word.value };
});

const askOnce = <Q extends Question>(question: Q, input: Input<Q>): Promise<Reply<Answer<Q>>> =>
  ask(setup.peek(), question, input, new AbortController().signal);

let latestId = 0;
let reading = false;

async function read(file: File, id: number, most: number): Promise<VectorFile | undefined> {
  for (let start = 0; ; start += SLICE) {
    const bytes = await file.slice(start, start + SLICE).arrayBuffer();
    if (id !== latestId) return;
    const piece = { id, most, first: start === 0, last: start + SLICE >= file.size };
    const reply = await askOnce("vectorBytes", { piece, bytes });
    if (!("answer" in reply)) return;
    if (reply.answer.fault || reply.answer.dimensions) return reply.answer;
  }
}

export function openVectors(file: File): Promise<void> {
  const [id, most] = [++latestId, fileWords.peek()];
  reading = true;
  return whileBusy(async () => {
    const found = await read(file, id, most).catch(() => undefined);
    if (id !== latestId) return;
    reading = false;
    closeWorking();
    refused.value = found?.dimensions ? null : { name: file.name, fault: found?.fault ?? null };
    if (found?.dimensions) opened.value = { ...found, id, file, most };
    else if (!found && opened.value?.file === file) opened.value = null;
  });
}

export function closeVectors(): void {
  closeWorking();
  opened.value = null;
  refused.value = null;
}

const isUnread = (problem?: Problem): boolean => problem?.code === "invalid" && problem.input === "pretrained";

/** Asks about `source`, and sends the file again to a worker that has been restarted since it was read. */
export function useVectors<Q extends Question>(question: Q, input: Input<Q> | null): Latest<Answer<Q>> {
  const latest = useAnswer(question, input);
  const unread = isUnread(latest.problem);
  useLayoutEffect(() => {
    if (unread && !latest.stale && !reading && opened.value) void openVectors(opened.value.file);
  }, [unread, latest.stale]);
  return unread ? { stale: true } : latest;
}

export function saveVectors(from: VectorSource, format: VectorFormat): Promise<void> {
  return whileBusy(async () => {
    const [pieces, about] = [[] as string[], setup.peek()];
    for (let first: number | null = 0; first !== null; ) {
      const reply: Reply<Answer<"vectorText">> = await askOnce("vectorText", { source: from, format, first });
      if ("problem" in reply && isUnread(reply.problem) && opened.value) {
        await openVectors(opened.value.file);
        return opened.value ? saveVectors(source.value, format) : undefined;
      }
      // Pieces from before and after a change of the text would not be one set of vectors.
      if (!("answer" in reply) || setup.peek() !== about) return;
      pieces.push(reply.answer.text);
      first = reply.answer.next;
    }
    saveFile(`vectors-${format}.txt`, new Blob(pieces, { type: "text/plain" }));
  });
}
