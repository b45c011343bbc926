/** What the Clusters view remembers while the reader is elsewhere. */

import { batch, signal } from "@preact/signals";
import type { Messages } from "../../locales/index.ts";
import { closeExplanation } from "../../state/explanation.ts";

export const mode = signal<keyof ReturnType<Messages["clusters"]["modes"]>>("map");

/** The cluster that is being read. */
export const opened = signal(0);

export function read(cluster: number): void {
  batch(() => {
    closeExplanation();
    opened.value = cluster;
    mode.value = "read";
  });
}
