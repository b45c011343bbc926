import { signal } from "@preact/signals";
import { t } from "../locales/index.ts";

/** The names that the reader has given to clusters, by their numbers. */
export const clusterNames = signal<Record<number, string>>({});

export function clusterName(cluster: number): string {
  return clusterNames.value[cluster]?.trim() || t.clusters.cluster(cluster);
}

export function renameCluster(cluster: number, name: string): void {
  clusterNames.value = { ...clusterNames.value, [cluster]: name };
}
