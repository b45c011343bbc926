import { signal } from "@preact/signals";

const read = (): string => /^#\/([\w-]+)/.exec(location.hash)?.[1] ?? "";

/** The view that the address names, as in `#/matrix`. */
export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});
