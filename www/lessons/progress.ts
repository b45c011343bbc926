/** The lesson that is being followed, and its place in the address: `#/matrix?lesson=tf-idf&card=3`. */
import { signal } from "@preact/signals";
import { whileBusy } from "../engine/client.ts";
import { t } from "../locales/index.ts";
import { route } from "../state/route.ts";
import { capture } from "../workspace/capture.ts";
import { goHome, home, setTrouble, visit } from "../workspace/session.ts";
import { lessonsIn } from "./catalogue.ts";
import type { Lesson } from "./lesson.ts";
import { stage } from "./scene.ts";

export interface Progress {
  lesson: Lesson;
  /** The index of the card. */
  place: number;
  revealed: boolean;
}

export const progress = signal<Progress | null>(null);

/** The view that the reader was in before the lesson. */
let viewBefore = "";

export const lessonLink = ({ id, cards }: Lesson): string => `#/${cards[0].view ?? "tokens"}?lesson=${id}`;

function writeAddress(view: string): void {
  const now = progress.value;
  history.replaceState(
    history.state,
    "",
    `#/${view || "tokens"}${now ? `?lesson=${now.lesson.id}&card=${now.place + 1}` : ""}`,
  );
  route.value = view;
}

async function show(next: Progress): Promise<void> {
  const staged = await stage(next.lesson, next.place, next.revealed).catch(() => undefined);
  if (!staged) return setTrouble("no-lesson");
  const [{ workspace }, now, after] = [staged.work, capture(), next.lesson.cards[next.place]?.after];
  const given = workspace.text;
  // The answer is about the text as the student has left it.
  const keepsText = next.revealed && !after?.documents && !after?.example;
  const { text, annotations, files } = now.workspace;
  progress.value = next;
  writeAddress(staged.view);
  visit(
    keepsText ? { workspace: { ...workspace, text, annotations, files }, contents: now.contents } : staged.work,
    given,
  );
}

export function go(next: Progress): void {
  void whileBusy(() => show(next));
}

export function leave(): void {
  progress.value = null;
  writeAddress(viewBefore);
  goHome();
}

/** Opens the lesson that the address names, if it names one. */
export async function followLesson(): Promise<void> {
  const query = new URLSearchParams(location.hash.split("?")[1]);
  const id = query.get("lesson");
  if (id === null) {
    // A click on another view stays in the lesson. Back leads to an address that has been marked before, and leaves it.
    const inLesson = progress.value !== null && !query.has("s");
    if (inLesson && history.state === null) return writeAddress(route.value);
    [progress.value, viewBefore] = [null, route.value];
    return inLesson ? goHome() : undefined;
  }
  const lesson = (await lessonsIn(t.language).catch(() => [])).find((known) => known.id === id);
  if (!lesson) return setTrouble("no-lesson");
  const place = Math.min(Math.max(Math.trunc(Number(query.get("card"))) || 1, 1), lesson.cards.length) - 1;
  await show({ lesson, place, revealed: false });
}

addEventListener("hashchange", () => void whileBusy(followLesson));

// Opening other saved work ends the lesson too.
home.subscribe((own) => {
  if (own || !progress.peek()) return;
  progress.value = null;
  writeAddress(route.peek());
});
