import {
  type Drawn,
  type Figure,
  type Gesture,
  type Heading,
  type Look,
  Plot,
  type Region,
  type Target,
} from "wordglass";
import { listenForGestures, type Place, type Responder } from "./gestures.ts";

interface Observer {
  drawn(result: Drawn): void;
  hovered(region: Region | undefined): void;
  /** What to tell when a centroid or a cut is dragged, if it may be. */
  dragged(): ((target: Target, to: Place) => void) | undefined;
  picked(target: Target, place: Place): Gesture | undefined;
}

const centre = ({ rect }: Region): Place => [rect.x + rect.width / 2, rect.y + rect.height / 2];

/** Ties a canvas to the core's plot: gestures go in, and at most one drawing a frame comes out. */
export class Driver implements Responder {
  readonly #plot: Plot;
  readonly #observer: Observer;
  readonly #listening = new AbortController();
  #frame = 0;
  /** Where the reader is pointing: at a place, with the keyboard, or nowhere. */
  #pointer: Place | "cursor" | null = null;
  #hovered = "";

  constructor(canvas: HTMLCanvasElement, observer: Observer) {
    this.#plot = new Plot(canvas);
    this.#observer = observer;
    listenForGestures(canvas, this, this.#listening.signal);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#listening.abort();
    this.#plot.free();
  }

  show(figure: Figure, look: Look): void {
    this.#plot.show(figure, look);
    this.#draw();
  }

  steer(gesture: Gesture, { atOnce = false }: { atOnce?: boolean } = {}): boolean {
    if (!this.#plot.steer(gesture)) return false;
    if (this.#pointer !== "cursor") this.#pointer = null;
    if (atOnce) this.#draw();
    else this.#frame ||= requestAnimationFrame(() => this.#draw());
    return true;
  }

  grab(place: Place): ((to: Place) => void) | undefined {
    const [target, dragged] = [this.#plot.at(...place)?.target, this.#observer.dragged()];
    if ((target?.kind !== "centroid" && target?.kind !== "cut") || !dragged) return;
    return (to) => {
      const [x = 0, y = 0] = this.#plot.dataAt(...to) ?? [];
      this.hover(null);
      dragged(target, [x, y]);
    };
  }

  hover(place: Place | "cursor" | null): void {
    this.#pointer = place;
    const region = place === "cursor" ? this.#plot.cursor() : place ? this.#plot.at(...place) : undefined;
    const key = JSON.stringify(region ?? null);
    if (key !== this.#hovered) this.#observer.hovered(region);
    this.#hovered = key;
  }

  click(place: Place): void {
    this.hover(place);
    this.#pick(this.#plot.at(...place), place);
  }

  walk([dx, dy]: Place, places = 0): void {
    const rect = this.#plot.cursor()?.rect;
    this.#pointer = "cursor";
    // At the edge of what is in sight, the chart moves under the cursor.
    if (!this.#plot.walk(dx, dy, places) && rect)
      this.steer({ kind: "pan", dx: -dx * rect.width, dy: -dy * rect.height });
    this.hover("cursor");
  }

  nudge([dx, dy]: Place): void {
    const cursor = this.#plot.cursor();
    const [x, y] = cursor ? centre(cursor) : [0, 0];
    const drag = cursor?.target.kind === "centroid" && this.grab([x, y]);
    if (drag) drag([x + dx, y + dy]);
    else this.steer({ kind: "pan", dx: -dx, dy: -dy });
    this.hover("cursor");
  }

  enter(): void {
    if (!this.#plot.cursor()) this.walk([0, 0]);
    const cursor = this.#plot.cursor();
    if (cursor && cursor.target.kind !== "cut") this.#pick(cursor, centre(cursor));
  }

  svg(heading: Heading): string {
    return this.#plot.svg(heading, document.createElement("canvas"));
  }

  #pick(region: Region | undefined, place: Place): void {
    if (region?.target.kind === "cut") this.grab(place)?.(place);
    const gesture = region && this.#observer.picked(region.target, place);
    if (gesture) this.steer(gesture);
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#observer.drawn(this.#plot.draw());
    this.hover(this.#pointer);
  }
}
