import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../locales/index.ts";
import { Icon, IconButton } from "./Icon.tsx";

interface Props {
  /** Null is the last, and so is any past it. */
  step: number | null;
  last: number;
  onStep: (step: number) => void;
  /** A film starts by itself, and plays as fast as its frames come. */
  film?: boolean;
  /** Whether the present step is still being worked out. */
  waiting?: boolean;
  /** The next decision, in words, before it is made. */
  children: ComponentChildren;
}

/** Playing takes about this many milliseconds in all, with each step between the two bounds. */
const WHOLE = 20_000;
const QUICKEST = 80;
const SLOWEST = 1100;
const FRAME = 30;

/** The one bar for everything that iterates. */
export function Transport({ last, onStep, film = false, waiting = false, children, ...props }: Props): JSX.Element {
  const step = Math.min(props.step ?? last, last);
  const [playing, setPlaying] = useState(film && !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const over = step >= last;
  useEffect(() => {
    if (over) setPlaying(false);
    if (!playing || over || waiting) return;
    const timer = setTimeout(
      () => onStep(step + 1),
      film ? FRAME : Math.max(QUICKEST, Math.min(SLOWEST, WHOLE / last)),
    );
    return () => clearTimeout(timer);
  }, [playing, step, last, over, waiting]);

  const go = (to: number): void => {
    setPlaying(false);
    onStep(to);
  };
  const words = t.transport;
  return (
    <fieldset class="transport" data-spot="transport" aria-label={words.name}>
      <div>
        <IconButton icon="reset" label={words.reset} disabled={step === 0} onClick={() => go(0)} />
        <IconButton icon="previous" label={words.back} disabled={step === 0} onClick={() => go(step - 1)} />
        <button type="button" class="button primary" disabled={over} onClick={() => go(step + 1)}>
          {words.step}
          <Icon name="next" />
        </button>
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? words.pause : words.play}
          disabled={over}
          onClick={() => setPlaying(!playing)}
        />
        <input
          type="range"
          aria-label={words.position}
          min={0}
          max={last}
          value={step}
          onInput={(event) => go(Number(event.currentTarget.value))}
        />
        <small>{words.count(step, last)}</small>
      </div>
      <p aria-live={playing ? "off" : "polite"}>{children}</p>
    </fieldset>
  );
}
