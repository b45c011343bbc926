import { type Drawn, type Figure, type Gesture, type Look, Plot, type Region, type Target } from "wordglass";
import { listenForGestures, type Place, type Responder } from "./gestures.ts";

interface Observer {
  drawn(result: Drawn): void;
  hovered(region: Region | undefined): void;
  /** What to tell when a centroid or a cut is dragged, if it may be. */
  dragged(): ((target: Target, to: Place) => void) | undefined;
  picked(target: Target, place: Place): Gesture | undefined;
}

/** Ties a canvas to the core's plot: gestures go in, and at most one drawing a frame comes out. */
export class Driver implements Responder {
  readonly #plot: Plot;
  readonly #observer: Observer;
  readonly #listening = new AbortController();
  #frame = 0;
  #pointer: Place | null = null;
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
    this.#pointer = null;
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

  hover(place: Place | null): void {
    this.#pointer = place;
    const region = place ? this.#plot.at(...place) : undefined;
    const key = JSON.stringify(region ?? null);
    if (key !== this.#hovered) this.#observer.hovered(region);
    this.#hovered = key;
  }

  click(place: Place): void {
    this.hover(place);
    const region = this.#plot.at(...place);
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
