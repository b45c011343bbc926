/** Turns a canvas's pointer, wheel and key events into what the reader meant by them. */

import type { Gesture } from "wordglass";

export type Place = [x: number, y: number];

export interface Responder {
  /** Returns whether the chart moved. */
  steer(gesture: Gesture): boolean;
  /** Takes hold of what is at a place, if it can be dragged, and returns what moves it. */
  grab(place: Place): ((to: Place) => void) | undefined;
  hover(place: Place | null): void;
  click(place: Place): void;
  /** Moves the keyboard's cursor in a direction, or so many places on. */
  walk(direction: Place, places?: number): void;
  /** Drags what is under that cursor by so many pixels, or else pans. */
  nudge(by: Place): void;
  /** Picks what is under it. */
  enter(): void;
}

/** A press that moves less than this many pixels is a click. */
const SLOP = 4;

const STEP = 40;
export const ZOOM_IN: Gesture = { kind: "zoom", factor: 2 };
export const ZOOM_OUT: Gesture = { kind: "zoom", factor: 0.5 };

const ZOOM_KEYS: Record<string, Gesture> = { "+": ZOOM_IN, "=": ZOOM_IN, "-": ZOOM_OUT, "0": { kind: "fit" } };
const ARROWS: Record<string, Place> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Does what a key means, and says whether it meant anything. */
function press({ key, shiftKey }: KeyboardEvent, responder: Responder): boolean {
  const [arrow, zoom] = [ARROWS[key], ZOOM_KEYS[key]];
  if (arrow && shiftKey) responder.nudge([STEP * arrow[0], STEP * arrow[1]]);
  else if (arrow) responder.walk(arrow);
  else if (key === "PageDown" || key === "PageUp") responder.walk([0, 0], key === "PageDown" ? 1 : -1);
  else if (key === "Enter" || key === " ") responder.enter();
  else if (key === "Escape") responder.hover(null);
  else return zoom !== undefined && responder.steer(zoom);
  return true;
}

const apart = (a: Place, b: Place): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function listenForGestures(canvas: HTMLCanvasElement, responder: Responder, signal: AbortSignal): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal, passive: false });
  const placeOf = (event: MouseEvent): Place => [event.offsetX, event.offsetY];
  const pointers = new Map<number, Place>();
  let dragging = false;
  let held: ReturnType<Responder["grab"]>;

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    dragging = pointers.size > 1;
    held = dragging ? undefined : responder.grab(placeOf(event));
  });

  on("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
    if (!from) return responder.hover(to);
    dragging ||= apart(from, to) > SLOP;
    if (!dragging) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (held) held(to);
    else if (other)
      responder.steer({ kind: "zoom", factor: (apart(to, other) + 1) / (apart(from, other) + 1), about: other });
    else responder.steer({ kind: "pan", dx: to[0] - from[0], dy: to[1] - from[1] });
    pointers.set(event.pointerId, to);
  });

  on("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && !dragging) responder.click(placeOf(event));
  });
  on("pointercancel", (event) => pointers.delete(event.pointerId));
  // A finger leaves as it lifts, and what it tapped should stay on show.
  on("pointerleave", (event) => event.pointerType === "touch" || responder.hover(null));
  on("blur", () => responder.hover(null));

  // Where the chart has no further to go, the wheel scrolls the page.
  on("wheel", (event) => {
    const zooms = event.ctrlKey || event.metaKey;
    const factor = Math.exp(-Math.max(-50, Math.min(50, event.deltaY)) / 100);
    const gesture: Gesture = zooms
      ? { kind: "zoom", factor, about: placeOf(event) }
      : { kind: "pan", dx: -event.deltaX, dy: -event.deltaY };
    if (responder.steer(gesture) || zooms) event.preventDefault();
  });

  on("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event, responder)) event.preventDefault();
  });
}
