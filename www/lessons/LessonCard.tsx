import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { pending } from "../engine/client.ts";
import type { Input, Question } from "../engine/protocol.ts";
import { useAnswer } from "../engine/use-answer.ts";
import { significant } from "../locales/format.ts";
import { t } from "../locales/index.ts";
import { IconButton } from "../ui/Icon.tsx";
import type { Card, Live } from "./lesson.ts";
import { go, leave, type Progress } from "./progress.ts";
import "./lessons.css";

/** The card of the lesson that is being followed. */
export function LessonCard({ now }: { now: Progress }): JSX.Element {
  const { lesson, place, revealed } = now;
  const [card, words] = [lesson.cards[place] ?? lesson.cards[0], t.lessons];
  const [waits, last] = [card.reveal !== undefined && !revealed, place === lesson.cards.length - 1];
  // The question is about the page as it was, so its numbers stay as they were.
  const changed = revealed && card.after !== undefined;
  const turn = (to: number): void => go({ lesson, place: to, revealed: false });
  const onward = (): void => (waits ? go({ ...now, revealed: true }) : last ? leave() : turn(place + 1));
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), [lesson.id]);
  useSpotlight(card);
  return (
    <section class="lesson" aria-label={words.lesson}>
      <header>
        <h2>{lesson.title}</h2>
        <IconButton icon="close" label={words.leave} onClick={leave} />
      </header>
      <div key={place} class="lesson-words" aria-live="polite">
        <p>{filled(card.say, card, changed)}</p>
        {card.predict && (
          <p class="predict">
            <strong>{words.predict}</strong> {filled(card.predict, card, changed)}
          </p>
        )}
        {revealed && card.reveal && <p class="reveal">{filled(card.reveal, card)}</p>}
      </div>
      <footer>
        <IconButton icon="previous" label={words.back} disabled={place === 0} onClick={() => turn(place - 1)} />
        <small>{t.transport.count(place + 1, lesson.cards.length)}</small>
        <button ref={button} type="button" class="button primary" onClick={onward}>
          {waits ? words.reveal : last ? words.finish : words.next}
        </button>
      </footer>
    </section>
  );
}

/** A card's words, with each {name} worked out from the page's present documents and settings. */
function filled(text: string, { numbers }: Card, held = false): ComponentChildren[] {
  return text.split(/\{(\w+)\}/).map((part, index) => {
    const live = index % 2 === 1 ? numbers?.[part] : undefined;
    return live ? <LiveValue key={index} live={live} held={held} /> : part;
  });
}

function written(value: unknown, digits?: number): string {
  if (typeof value !== "number")
    return Array.isArray(value) ? value.map((item) => written(item, digits)).join(", ") : String(value ?? "?");
  return significant(value, digits);
}

function LiveValue({ live: { digits, ...live }, held }: { live: Live; held: boolean }): JSX.Element {
  const { ask, input, path } =
    "ask" in live ? live : { ask: "explain" as const, input: { subject: live, most: 1 }, path: "explanation.value" };
  const { answer, stale } = useAnswer<Question>(ask, held ? null : (input as Input<Question>));
  const value = path
    .split(".")
    .reduce<unknown>((part, name) => (part as Record<string, unknown> | undefined)?.[name], answer);
  const shown = useRef("…");
  if (!held) shown.current = stale ? "…" : written(value, digits);
  return <b class="live">{shown.current}</b>;
}

const light = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, light];

/** A rule lights the control whenever it is there, however often the view is drawn anew. */
function useSpotlight({ spot }: Card): void {
  const selector = spot && `[data-spot="${CSS.escape(spot)}"]`;
  useEffect(() => {
    if (!selector) return;
    light.replaceSync(`${selector} { outline: var(--spotlight); outline-offset: 3px; border-radius: var(--radius); }`);
    let found = false;
    const stop = pending.subscribe((busy) => {
      // On a phone the card is above the view, and must stay in sight.
      const control = busy === 0 && !found && innerWidth > 820 ? document.querySelector(selector) : null;
      control?.scrollIntoView({ block: "nearest" });
      found ||= control !== null;
    });
    return () => {
      stop();
      light.replaceSync("");
    };
  }, [selector]);
}
