/** How the page is shown: its colours, its size of type, and the room that it has. */

import { computed, effect, signal } from "@preact/signals";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemDark = signal(prefersDark.matches);
prefersDark.addEventListener("change", () => {
  systemDark.value = prefersDark.matches;
});

/** The reader's choice, which overrides the system's. */
export const chosenDark = signal<boolean | null>(null);
export const dark = computed(() => chosenDark.value ?? systemDark.value);

/** Large type, for a projector. */
export const projector = signal(false);

const measure = (): { height: number; scale: number } => ({ height: innerHeight, scale: devicePixelRatio });
export const screen = signal(measure());
addEventListener("resize", () => {
  screen.value = measure();
});

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
  document.documentElement.classList.toggle("projector", projector.value);
});
