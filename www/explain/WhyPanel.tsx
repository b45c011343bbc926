import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.ts";
import { IconButton } from "../ui/Icon.tsx";
import "./explain.css";

interface Props {
  /** The number, as it is written. There is none while it is covered or on its way. */
  value?: string;
  /** What the number is, in words. */
  subject?: string;
  /** What is being explained. The panel comes into sight whenever this changes. */
  about: unknown;
  onBack?: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** The frame of every working. On closing it gives the focus back to the number that opened it. */
export function WhyPanel({ value, subject, about, onBack, onClose, children }: Props): JSX.Element {
  const [panel, opener] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  useLayoutEffect(() => {
    const focused = document.activeElement as HTMLElement;
    const within = panel.current?.contains(focused);
    if (!within && focused.matches("main :is(button, canvas)")) opener.current = focused;
    // A chart or a control keeps the keyboard, so that the reader can go on to the next cell or choice.
    if (within || focused.matches("body, main button")) panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [about]);
  const close = (): void => {
    opener.current?.focus({ preventScroll: true });
    onClose();
  };
  return (
    <section
      ref={panel}
      class="explanation"
      aria-label={t.explain.panel}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <header>
        {onBack && <IconButton icon="previous" label={t.explain.back} onClick={onBack} />}
        <h3 aria-live="polite">{value === undefined ? t.explain.panel : t.explain.why(value)}</h3>
        <IconButton icon="close" label={t.explain.close} onClick={close} />
      </header>
      {subject && <p class="subject">{subject}</p>}
      {children}
    </section>
  );
}
