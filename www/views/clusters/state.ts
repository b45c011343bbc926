/** What the Clusters view remembers while the reader is elsewhere. */

import { batch } from "@preact/signals";
import { closeExplanation } from "../../state/explanation.ts";
import { kept, keptChoice } from "../../state/kept.ts";

export const mode = keptChoice("clusters.mode", ["map", "read", "quality", "process", "vocabulary"]);

/** The cluster that is being read. */
export const opened = kept("clusters.opened", 0);

export function read(cluster: number): void {
  batch(() => {
    closeExplanation();
    opened.value = cluster;
    mode.value = "read";
  });
}
