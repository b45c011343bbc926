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

export function merged<Base extends Changes>(base: Base, changes: Changes): Base {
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

/** The least changes that turn the defaults, under the example's settings, into `wanted`. */
export function changesTo({ options, clusters, ...rest }: Settings): Changes {
  const base = merged(defaults, exampleChanges.value);
  const differing = <Part extends object>(part: Part, from: Part): Partial<Part> =>
    Object.fromEntries(
      Object.entries(part).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(from[name as keyof Part]),
      ),
    ) as Partial<Part>;
  return {
    ...differing(rest, base),
    options: differing(options, base.options),
    clusters: differing(clusters, base.clusters),
  };
}
