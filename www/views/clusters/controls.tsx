import type { JSX } from "preact";
import type { Clusters } from "wordglass";
import { t } from "../../locales/index.ts";
import { Group } from "../../settings/AllSettings.tsx";
import { changeClusters, settings } from "../../state/settings.ts";
import { NumberField, Select } from "../../ui/controls.tsx";

const MOST_K = 200;

/** The number of clusters, and who decided it. */
export function KField({ clusters }: { clusters?: Clusters }): JSX.Element {
  const chosen = settings.value.clusters.k;
  const most = clusters?.mostK ?? MOST_K;
  return (
    <>
      <NumberField
        label={t.clusters.k}
        least={1}
        most={most}
        tooLarge={most < MOST_K ? t.clusters.mostK(most) : undefined}
        value={chosen === null ? (clusters?.cards.length ?? null) : Math.min(chosen, most)}
        onChange={(k) => changeClusters({ k })}
      />
      {chosen === null ? (
        <span class="gloss">{clusters && t.clusters.kSources[clusters.kSource]}</span>
      ) : (
        <button type="button" class="link" onClick={() => changeClusters({ k: null })}>
          {t.clusters.automatic}
        </button>
      )}
    </>
  );
}

export function KMeansSettings(): JSX.Element {
  const { seed, restarts, starts, maxK } = settings.value.clusters;
  const words = t.clusters;
  return (
    <Group title={words.kmeans}>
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
