import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.ts";
import { IconButton } from "../ui/Icon.tsx";

interface Props {
  title: string;
  /** What is being explained. The panel takes the focus whenever this changes. */
  about?: unknown;
  onBack?: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** The frame of a working that a view makes itself. On closing it gives the focus back to the number that opened it. */
export function WhyPanel({ title, about, onBack, onClose, children }: Props): JSX.Element {
  const [panel, opener] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches("button, canvas") && !panel.current?.contains(focused))
      opener.current = focused;
    panel.current?.focus();
  }, [about]);
  const close = (): void => {
    opener.current?.focus();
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
        <h3>{title}</h3>
        <IconButton icon="close" label={t.explain.close} onClick={close} />
      </header>
      {children}
    </section>
  );
}
