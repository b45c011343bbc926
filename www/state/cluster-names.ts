import type { ClusterCard } from "wordglass";
import { t } from "../locales/index.ts";
import { kept } from "./kept.ts";

/** The names that the reader has given to clusters, by their numbers. */
export const clusterNames = kept<Record<number, string>>("clusters.names", {});

export function clusterName(cluster: number): string {
  return String(clusterNames.value[cluster] ?? "").trim() || t.clusters.cluster(cluster);
}

export function renameCluster(cluster: number, name: string): void {
  clusterNames.value = { ...clusterNames.value, [cluster]: name };
}

/** The name of each cluster that `labels` have, with its top terms where they are known. */
export function clusterLegend(labels: number[], cards: ClusterCard[] = []): string[] {
  const terms = (cluster: number): string | undefined =>
    cards[cluster]?.terms
      .slice(0, 3)
      .map(({ term }) => term)
      .join(", ");
  const count = labels.reduce((most, label) => Math.max(most, label + 1), 0);
  return Array.from({ length: count }, (_, cluster) =>
    [clusterName(cluster), terms(cluster)].filter(Boolean).join(": "),
  );
}
