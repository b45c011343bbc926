import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { whileBusy } from "../engine/client.ts";
import { t } from "../locales/index.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { useCopy } from "../ui/use-copy.ts";
import { lessonsIn } from "./catalogue.ts";
import type { Lesson } from "./lesson.ts";
import { lessonLink } from "./progress.ts";

/** The lessons, each with a link that a teacher can hand out, and the way to the worksheet. */
export function LessonsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [lessons, setLessons] = useState<Lesson[]>([]);
  const [outcome, copy] = useCopy();
  useEffect(() => void whileBusy(() => lessonsIn(t.language).then(setLessons, () => undefined)), []);
  // Following any of its links is the end of it.
  useEffect(() => {
    addEventListener("hashchange", onClose);
    return () => removeEventListener("hashchange", onClose);
  }, []);
  const words = t.lessons;
  const actions = (
    <a class="button" href="#/worksheet">
      {words.worksheet}
    </a>
  );
  return (
    <Dialog title={words.title} kind="lessons" note={outcome} {...{ onClose, actions }}>
      <p class="gloss">{words.gloss}</p>
      <ol>
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <a href={lessonLink(lesson)}>
              <strong>{lesson.title}</strong> <small>{lesson.summary}</small>
            </a>
            <button
              type="button"
              class="link export"
              aria-label={words.copyLinkTo(lesson.title)}
              onClick={() => copy(new URL(lessonLink(lesson), location.href).href)}
            >
              {words.copyLink}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
