/** Runs in the page before its own code, and times what a reader waits for. */

export type Motion = "pan" | "zoom" | "hover";

export interface Probe {
  /** The seconds from the last action to its painted result, once nothing has changed for `quiet` ms. */
  settled(quiet: number): Promise<number>;
  /** The seconds from the last action until this is painted. */
  shows(selector: string): Promise<number>;
  /** In seconds, since the last call. A browser reports none under 50 ms. */
  longestTask(): number;
  /** Frames a second, while the first chart gets one such event in each. */
  frameRate(gesture: Motion): Promise<number>;
}

declare global {
  interface Window {
    probe: Probe;
  }
  /** Those of every WebAssembly instance: see server.ts. */
  var memories: WebAssembly.Memory[];
}

const frame = (): Promise<number> => new Promise(requestAnimationFrame);
/** A task that is posted from a frame's callback runs once that frame is painted. */
const painted = (): Promise<unknown> =>
  frame().then(
    () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      }),
  );
const isReady = (): boolean =>
  document.querySelector("main")?.ariaBusy === "false" && !document.querySelector(".provisional");

let [acted, shown, longest] = [0, Promise.resolve(0), 0];
for (const name of ["input", "change", "hashchange"]) {
  addEventListener(
    name,
    (event) => {
      acted = event.timeStamp;
    },
    true,
  );
}
new MutationObserver(() => {
  shown = painted().then(() => performance.now());
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
new PerformanceObserver((list) => {
  longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" });

window.probe = {
  async settled(quiet) {
    for (;;) {
      const last = shown;
      await new Promise((resolve) => setTimeout(resolve, quiet));
      if (last === shown && isReady() && (await last) > acted) return ((await last) - acted) / 1000;
    }
  },

  async shows(selector) {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
    await painted();
    return (performance.now() - acted) / 1000;
  },

  longestTask() {
    const found = longest;
    longest = 0;
    return found / 1000;
  },

  async frameRate(gesture) {
    const canvas = document.querySelector("main canvas") as HTMLCanvasElement;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const FRAMES = 90;
    const start = await frame();
    for (let step = 0; step < FRAMES; step++) {
      const sway = Math.sin(step / 8);
      const place = { clientX: left + (0.5 + 0.2 * sway) * width, clientY: top + 0.5 * height };
      const wheel = { pan: { deltaX: 20 * sway, deltaY: 20 * sway }, zoom: { deltaY: -8 * sway, ctrlKey: true } };
      canvas.dispatchEvent(
        gesture === "hover"
          ? new PointerEvent("pointermove", place)
          : new WheelEvent("wheel", { ...place, ...wheel[gesture] }),
      );
      await frame();
    }
    return (1000 * (FRAMES + 1)) / ((await frame()) - start);
  },
};
