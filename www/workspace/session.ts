/**
 * Which saved work this tab is writing to, and autosave.
 *
 * No two tabs write to one entry, and nothing that replaces the text writes over it: a second tab,
 * an example, a file, a link and a lesson each go on in a new entry, and leave the old one as it was.
 */

import { effect, signal, untracked } from "@preact/signals";
import type { Example } from "../examples/index.ts";
import { hasOwnText, loadExample, replaced, type Snapshot } from "../state/documents.ts";
import { newId } from "../state/id.ts";
import { apply, capture } from "./capture.ts";
import type { Fault, Work } from "./container.ts";
import { clear, type Entry, entries, load, remove, save, tidy } from "./store.ts";

/** Changes are saved at most this many milliseconds after they are made. */
const DELAY = 200;

export type Trouble = Fault | "unsaved" | "files-lost" | "no-lesson";

/** What has gone wrong with stored work, if anything. */
export const trouble = signal<Trouble | null>(null);

/** Set while the page shows a link or a lesson, to the reader's own work from before. */
export const home = signal<{ id: string; work: Work } | null>(null);

let id = newId();
let visiting = false;
/** The text that a lesson put there, which is not the reader's. */
let lessonText: string | undefined;
let cleared = false;
let unsaved: (() => Promise<void>) | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Set while the page's state is being replaced, which is no change to save. */
let switching = true;

export const currentId = (): string => id;

/** The address's history entry names the work, so that a reload finds it even while another tab has newer. */
function remember(): void {
  history.replaceState({ work: id }, "");
}

const held = new Set<string>();

/** Whether this tab may write to an entry. It holds each that it takes until it closes. */
function take(wanted: string): Promise<boolean> {
  if (held.has(wanted)) return Promise.resolve(true);
  return new Promise<boolean>((resolve, reject) => {
    const hold = (lock: Lock | null): Promise<never> | undefined => {
      resolve(lock !== null);
      if (lock) held.add(wanted);
      return lock ? new Promise(() => {}) : undefined;
    };
    navigator.locks.request(`wordglass:${wanted}`, { ifAvailable: true }, hold).catch(reject);
    // A site on plain HTTP has no locks, and then only a reload is sure to be alone.
  }).catch(() => history.state?.work === wanted);
}

function goOnAs(next: string): void {
  id = next;
  void take(id);
  remember();
}

export function flush(): void {
  const write = unsaved;
  [unsaved, timer] = [undefined, void clearTimeout(timer)];
  if (cleared) return;
  void write?.().then(
    () => trouble.value === "unsaved" && setTrouble(null),
    () => setTrouble("unsaved"),
  );
}

export function setTrouble(next: Trouble | null): void {
  trouble.value = next;
}

function note(work: Work): void {
  const { text, files } = work.workspace;
  const entry: Omit<Entry, "contents"> = {
    id,
    changed: Date.now(),
    title: [files[0]?.options.name, text.trim().slice(0, 80)].filter(Boolean).join(" · "),
    holds:
      visiting && text === lessonText
        ? "example"
        : untracked(hasOwnText)
          ? "text"
          : files.length > 0
            ? "files"
            : "example",
    visit: visiting,
  };
  unsaved = () => save(entry, work);
  timer ??= setTimeout(flush, DELAY);
}

/** Shows other work, which from now on is saved as `next`. */
function switchTo(work: Work, next: string, visit: boolean): void {
  flush();
  switching = true;
  replaced.value = [];
  apply(work);
  [switching, visiting] = [false, visit];
  goOnAs(next);
}

/** Shows a link or a lesson. It is saved only once it is changed, and never in place of the reader's own work. A lesson's text is `given`. */
export function visit(work: Work, given?: string): void {
  home.value ??= { id, work: capture() };
  switchTo(work, newId(), true);
  lessonText = given;
}

export function goHome(): void {
  if (home.value) switchTo(home.value.work, home.value.id, false);
  home.value = null;
}

/** Makes some work the reader's own, in a new entry. */
export function adopt(work: Work): void {
  switchTo(work, newId(), false);
  home.value = null;
  note(capture());
}

export async function openEntry(entry: Entry): Promise<void> {
  const work = await load(entry);
  if (typeof work === "string") return setTrouble(work);
  const next = (await take(entry.id)) ? entry.id : newId();
  home.value = entry.visit ? (home.value ?? { id, work: capture() }) : null;
  switchTo(work, next, entry.visit);
  if (work.lost > 0) setTrouble("files-lost");
}

/** Saves the work now, although it may not have changed. */
export function keep(): void {
  note(capture());
  flush();
}

const tabs = new BroadcastChannel("wordglass");

function startAfresh(): void {
  cleared = true;
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** Deletes all work and preferences, here and in every other tab. */
export async function clearEverything(): Promise<void> {
  cleared = true;
  tabs.postMessage("cleared");
  await clear();
  startAfresh();
}

/** Whether one edit took away most of a text, as pasting over it does. */
function isWiped(before: string, after: string): boolean {
  const [FEW, most] = [10, Math.min(before.length, after.length)];
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end > Math.max(FEW, before.length / 2);
}

function autosave(): void {
  /** The entry of each piece of work that undo would bring back. */
  const entryOf = new WeakMap<Snapshot, string>();
  let before = replaced.peek();
  let ownText = "";
  let justSetAside = false;
  effect(() => {
    const [work, now, earlier] = [capture(), replaced.value, before];
    const wiped = isWiped(ownText, work.workspace.text);
    [before, ownText] = [now, hasOwnText() ? work.workspace.text : ""];
    if (switching) return;
    // An entry that has only just been started holds nothing of its own to keep.
    if (wiped && now === earlier && !justSetAside) {
      flush();
      goOnAs(newId());
    }
    justSetAside = now !== earlier;
    if (now !== earlier) {
      flush();
      const [setAside, back] = [now.find((it) => !earlier.includes(it)), earlier.find((it) => !now.includes(it))];
      if (setAside) entryOf.set(setAside, id);
      else void remove(entries().flatMap((entry) => (entry.id === id && entry.holds !== "text" ? id : [])));
      goOnAs((back && entryOf.get(back)) ?? newId());
    }
    note(work);
  });
}

/** Opens the work that this tab had before a reload, or else the reader's latest, or else `first`; and starts saving. */
export async function startSession(first: Example): Promise<void> {
  loadExample(first);
  const all = entries();
  const before = all.find((entry) => entry.id === history.state?.work);
  const own = before?.visit === false ? before : all.find((entry) => !entry.visit);
  if (own) await openEntry(own);
  // Work done on a link comes back by itself only where it hides nothing of the reader's own.
  const onLink =
    before ?? (own && own.holds !== "example" ? undefined : all.slice(0, 1).find(({ holds }) => holds !== "example"));
  if (onLink?.visit) await openEntry(onLink);
  switching = true;
  autosave();
  switching = false;
  goOnAs(id);
  void tidy(id);
  tabs.onmessage = startAfresh;
  addEventListener("hashchange", remember);
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
  addEventListener("beforeunload", (event) => {
    if (trouble.value === "unsaved" && hasOwnText() && !cleared) event.preventDefault();
  });
}
