import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Look } from "wordglass";
import { dark, projector, screen } from "../../state/display.ts";

/** The most height that a chart may take: so many ems, or else what the window has left. */
export type Height = number | keyof typeof AROUND;

/** What the window must keep for the header, the controls and a caption, in ems; and for a transport bar too. */
const AROUND = { window: 24, shorter: 29 };

/** The room that a chart has in `frame`, and the page's type and colours, kept up to date. */
export function useLook(frame: RefObject<HTMLElement | null>, height: Height): Look | undefined {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = (): void => setWidth(element.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [frame]);

  const [{ height: windowHeight, scale }, isDark, large] = [screen.value, dark.value, projector.value];
  // `large` changes the size of the type.
  return useMemo(() => {
    if (!frame.current || width === 0) return undefined;
    const style = getComputedStyle(frame.current);
    const fontSize = Number.parseFloat(style.fontSize);
    const left =
      typeof height === "number"
        ? height * fontSize
        : Math.max(windowHeight - AROUND[height] * fontSize, 24 * fontSize);
    return {
      width,
      height: Math.min(left, 1.25 * width),
      scale,
      fontSize,
      fontFamily: style.fontFamily,
      dark: isDark,
    };
  }, [frame, width, height, windowHeight, scale, isDark, large]);
}
