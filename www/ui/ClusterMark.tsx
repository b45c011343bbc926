import type { JSX } from "preact";
import { clusterStyle } from "wordglass";
import { dark } from "../state/display.ts";

/** A cluster's marker, in the colour and shape that it has on the map. */
export function ClusterMark({ cluster }: { cluster: number }): JSX.Element {
  const { colour, corners } = clusterStyle(cluster, dark.value);
  return (
    <svg class="cluster-mark" viewBox="-1.5 -1.5 3 3" aria-hidden="true">
      <polygon points={corners.join(" ")} fill={colour} />
    </svg>
  );
}
