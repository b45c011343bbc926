import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon.tsx";

interface Props {
  name: string;
  /** Whether the present view is one of its links. */
  current?: boolean;
  children: ComponentChildren;
}

/** A short list that opens under its name, and closes at any choice, any click elsewhere, or Escape. */
export function Menu({ name, current = false, children }: Props): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const close = (event: MouseEvent | KeyboardEvent): void => {
      const [details, summary] = [menu.current, menu.current?.querySelector("summary")];
      const closes = "key" in event ? event.key === "Escape" : !summary?.contains(event.target as Node);
      if (!details?.open || !closes) return;
      if (details.contains(document.activeElement)) summary?.focus();
      details.open = false;
    };
    for (const type of ["click", "keydown"] as const) addEventListener(type, close, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <details ref={menu} class={current ? "menu current" : "menu"}>
      <summary>
        <span class="words">{name}</span>
        <Icon name="down" />
      </summary>
      <div class="floating">{children}</div>
    </details>
  );
}
