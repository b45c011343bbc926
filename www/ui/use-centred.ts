import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For a row that scrolls on a phone: keeps the part that matches `selector` in its middle, as `current` changes. */
export function useCentred(selector: string, current: unknown): RefObject<HTMLDivElement | null> {
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [row, part] = [strip.current, strip.current?.querySelector<HTMLElement>(selector)];
    if (!row) return;
    // `scrollIntoView` would move the page up or down as well.
    const observer = new ResizeObserver(() => {
      row.scrollLeft = part ? part.offsetLeft - (row.clientWidth - part.offsetWidth) / 2 : 0;
    });
    observer.observe(row);
    return () => observer.disconnect();
  }, [selector, current]);
  return strip;
}
