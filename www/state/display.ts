/** How the page is shown: its colours, its size of type, and the room that it has. */

import { computed, effect, signal } from "@preact/signals";
import { prefer, preference } from "./preferences.ts";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemDark = signal(prefersDark.matches);
prefersDark.addEventListener("change", () => {
  systemDark.value = prefersDark.matches;
});

/** The reader's choice, which overrides the system's. */
const chosenDark = signal<boolean | null>(preference("dark") === null ? null : preference("dark") === "true");
export const dark = computed(() => chosenDark.value ?? systemDark.value);

/** Large type, for a projector. */
export const projector = signal(preference("projector") === "true");

const measure = (): { height: number; scale: number } => ({ height: innerHeight, scale: devicePixelRatio });
export const screen = signal(measure());
addEventListener("resize", () => {
  screen.value = measure();
});

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
  document.documentElement.classList.toggle("projector", projector.value);
});

export function choose(name: "dark" | "projector", on: boolean): void {
  ({ dark: chosenDark, projector })[name].value = on;
  prefer(name, String(on));
}
