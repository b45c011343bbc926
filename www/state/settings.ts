/**
 * The settings come in three layers: the core's defaults, those that an example carries, and the
 * reader's own changes. So an example's settings can lapse with its text, and leave the reader's.
 */

import { computed, signal } from "@preact/signals";
import { type ClusterSettings, defaultSettings, type Options, type Settings } from "wordglass";
import "../engine/wasm.ts";

export interface Changes extends Partial<Omit<Settings, "options" | "clusters">> {
  options?: Options;
  clusters?: Partial<ClusterSettings>;
}

export const defaults: Settings = defaultSettings();
export const exampleChanges = signal<Changes>({});
export const ownChanges = signal<Changes>({});

function merged<Base extends Changes>(base: Base, changes: Changes): Base {
  const options = { ...base.options, ...changes.options };
  return { ...base, ...changes, options, clusters: { ...base.clusters, ...changes.clusters } };
}

export const settings = computed<Settings>(() => merged(merged(defaults, exampleChanges.value), ownChanges.value));

export function change(changes: Changes): void {
  ownChanges.value = merged(ownChanges.value, changes);
}

export function changeOptions(options: Options): void {
  change({ options });
}

export function changeClusters(clusters: Partial<ClusterSettings>): void {
  change({ clusters });
}
