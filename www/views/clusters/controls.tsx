import type { JSX } from "preact";
import type { KSource } from "wordglass";
import { t } from "../../locales/index.ts";
import { Group } from "../../settings/AllSettings.tsx";
import { changeClusters, settings } from "../../state/settings.ts";
import { NumberField, Select } from "../../ui/controls.tsx";

const MOST_K = 200;

/** The number of clusters: the reader's, or else the `k` in use. */
export function KField({ k, most = MOST_K }: { k?: number; most?: number }): JSX.Element {
  const chosen = settings.value.clusters.k;
  return (
    <NumberField
      label={t.clusters.k}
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

export function KMeansSettings(): JSX.Element {
  const { seed, restarts, starts, maxK, space } = settings.value.clusters;
  const words = t.clusters;
  return (
    <Group title={words.kmeans}>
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
      <NumberField
        label={words.restarts}
        gloss={words.restartsGloss}
        least={1}
        most={1000}
        value={restarts}
        empty={{ words: words.restartsAutomatic, onEmpty: () => changeClusters({ restarts: null }) }}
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
