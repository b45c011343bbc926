/** The lesson that is being followed, and its place in the address: `#/matrix?lesson=tf-idf&card=3`. */
import { signal } from "@preact/signals";
import { whileBusy } from "../engine/client.ts";
import { t } from "../locales/index.ts";
import { route } from "../state/route.ts";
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
  progress.value = next;
  writeAddress(staged.view);
  visit(staged.work, { given: true });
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
    // The reader may look at another view, and stay in the lesson.
    if (progress.value && !query.has("s")) writeAddress(route.value);
    else [progress.value, viewBefore] = [null, route.value];
    return;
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
