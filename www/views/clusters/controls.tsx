import type { JSX } from "preact";
import type { KSource } from "wordglass";
import { t } from "../../locales/index.ts";
import { Group } from "../../settings/AllSettings.tsx";
import { type Changes, change, changeClusters, defaults, settings } from "../../state/settings.ts";
import { AutomaticField, NumberField, Select, Switch } from "../../ui/controls.tsx";
import { mode } from "./state.ts";

const MOST_K = 200;

/** The number of clusters: the reader's, or else the `k` in use. */
export function KField({ k, most = MOST_K }: { k?: number; most?: number }): JSX.Element {
  const chosen = settings.value.clusters.k;
  return (
    <NumberField
      label={t.clusters.k}
      spot="k"
      gloss={t.clusters.kGloss}
      least={1}
      most={most}
      tooLarge={most < MOST_K ? t.clusters.mostK(most) : undefined}
      value={chosen === null ? (k ?? null) : Math.min(chosen, most)}
      onChange={(k) => changeClusters({ k })}
    />
  );
}

/** Who decided k. */
export function KNote({ source }: { source?: KSource }): JSX.Element {
  if (settings.value.clusters.k === null) return <span class="gloss">{source && t.clusters.kSources[source]}</span>;
  return (
    <button type="button" class="link" onClick={() => changeClusters({ k: null })}>
      {t.clusters.automatic}
    </button>
  );
}

export function MethodSelect(): JSX.Element {
  const value = settings.value.clusters.linkage ?? "k-means";
  return (
    <Select
      bare
      label={t.clusters.method}
      choices={t.clusters.methods}
      value={value}
      onChange={(method) => changeClusters({ linkage: method === "k-means" ? null : method })}
    />
  );
}

export function StandardizeSwitch(): JSX.Element {
  const { standardize } = settings.value.clusters;
  return (
    <Switch
      label={t.clusters.standardize}
      gloss={t.clusters.standardizeGloss}
      value={standardize}
      onChange={(standardize) => changeClusters({ standardize })}
    />
  );
}

const RECIPE: Changes = {
  options: { tf: "count", idf: "none", norm: "none" },
  clusters: { ...defaults.clusters, standardize: true, space: "map", k: 3, maxK: 8 },
};

/** One click sets up the course's way of clustering a bag of words. */
export function Recipe(): JSX.Element {
  const apply = (): void => {
    change(RECIPE);
    mode.value = "map";
  };
  return (
    <p class="preset-note">
      <button type="button" class="link" onClick={apply}>
        {t.vocabulary.recipe}
      </button>{" "}
      {t.vocabulary.recipeGloss}
    </p>
  );
}

/** Without `standardize`, for a mode that has that switch in sight. */
export function ClusterSettings({ standardize = true }: { standardize?: boolean }): JSX.Element {
  const { seed, restarts, starts, maxK, space } = settings.value.clusters;
  const words = t.clusters;
  return (
    <Group title={words.clustering}>
      {standardize && <StandardizeSwitch />}
      <Select
        label={words.space}
        gloss={words.spaceGloss}
        choices={words.spaces}
        value={space}
        onChange={(space) => changeClusters({ space })}
      />
      <NumberField
        label={words.seed}
        gloss={words.seedGloss}
        least={0}
        most={999_999_999}
        value={seed}
        onChange={(seed) => changeClusters({ seed })}
      />
      <AutomaticField
        label={words.restarts}
        gloss={words.restartsGloss}
        least={1}
        most={1000}
        value={restarts}
        onChange={(restarts) => changeClusters({ restarts })}
      />
      <Select
        label={words.starts}
        gloss={words.startsGloss}
        choices={words.startNames}
        value={starts}
        onChange={(starts) => changeClusters({ starts })}
      />
      <NumberField
        label={words.maxK}
        least={2}
        most={MOST_K}
        value={maxK}
        onChange={(maxK) => changeClusters({ maxK })}
      />
    </Group>
  );
}
