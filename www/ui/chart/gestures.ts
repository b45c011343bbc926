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
}

/** A press that moves less than this many pixels is a click. */
const SLOP = 4;

const STEP = 60;
export const ZOOM_IN: Gesture = { kind: "zoom", factor: 2 };
export const ZOOM_OUT: Gesture = { kind: "zoom", factor: 0.5 };

const KEYS: Record<string, Gesture> = {
  ArrowLeft: { kind: "pan", dx: STEP, dy: 0 },
  ArrowRight: { kind: "pan", dx: -STEP, dy: 0 },
  ArrowUp: { kind: "pan", dx: 0, dy: STEP },
  ArrowDown: { kind: "pan", dx: 0, dy: -STEP },
  "+": ZOOM_IN,
  "=": ZOOM_IN,
  "-": ZOOM_OUT,
  "0": { kind: "fit" },
};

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
    const gesture = event.ctrlKey || event.metaKey ? undefined : KEYS[event.key];
    if (gesture && responder.steer(gesture)) event.preventDefault();
  });
}
