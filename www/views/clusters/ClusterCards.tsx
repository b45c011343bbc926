/** The clusters in words: a line for each beside the map, and a card for each below it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClusterCard, Clusters } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { Value } from "../../explain/Value.tsx";
import { CsvButton } from "../../export/CsvButton.tsx";
import type { Cell } from "../../export/csv.ts";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { clusterName, clusterNames } from "../../state/cluster-names.ts";
import { settings } from "../../state/settings.ts";
import { ClusterMark } from "../../ui/ClusterMark.tsx";
import { DocumentButton } from "../../ui/DocumentButton.tsx";
import { TermBars } from "../../ui/TermBars.tsx";
import { read } from "./state.ts";

const MORE_MEMBERS = 50;

interface KeyProps {
  clusters: Clusters;
  stale: boolean;
  /** The cluster that is being read. */
  current?: number;
  /** Told which cluster the pointer is over. */
  onPoint?: (cluster?: number) => void;
}

/** The map's key. Each line opens its cluster to be read. */
export function ClusterKey({ clusters, stale, current, onPoint }: KeyProps): JSX.Element {
  return (
    <section class={stale ? "stale" : undefined}>
      <h3>
        {t.clusters.inertia} <Value subject={{ kind: "inertia" }} value={clusters.inertia} />
      </h3>
      {settings.value.clusters.linkage === null && (
        <p class="gloss">{t.clusters.runs(clusters.restart, clusters.restarts, clusters.agreeing)}</p>
      )}
      <ul class="cluster-key" onPointerLeave={() => onPoint?.()}>
        {clusters.cards.map(({ terms, size }, cluster) => (
          <li key={cluster} onPointerEnter={() => onPoint?.(cluster)}>
            <button
              type="button"
              class="document"
              title={t.reading.read(clusterName(cluster))}
              aria-pressed={current === cluster}
              onClick={() => read(cluster)}
            >
              <ClusterMark cluster={cluster} />
              <span class="number">{cluster + 1}</span>
              <span class="words">
                {clusterNames.value[cluster]?.trim() ||
                  terms
                    .slice(0, 4)
                    .map(({ term }) => term)
                    .join(", ")}
              </span>
              <small>{size}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Each cluster's top terms and members. */
export function ClusterCards({ clusters }: { clusters: Clusters }): JSX.Element {
  const table = (): Cell[][] => [
    t.exports.topTermsHead,
    ...clusters.cards.flatMap(({ terms }, cluster) =>
      terms.map(({ term, weight, support }) => [clusterName(cluster), term, weight, support]),
    ),
  ];
  return (
    <>
      <ul class="cards">
        {clusters.cards.map((card, cluster) => (
          <li key={cluster} class="section">
            <h3>
              <ClusterMark cluster={cluster} />
              <button
                type="button"
                class="link words"
                title={t.reading.read(clusterName(cluster))}
                onClick={() => read(cluster)}
              >
                {clusterName(cluster)}
              </button>
              <small>{t.clusters.size(card.size)}</small>
            </h3>
            <TermBars
              bars={card.terms.map(({ term, weight, share, support }) => ({
                term,
                share,
                note: t.clusters.support(support, card.size),
                title: t.clusters.meanWeight(decimal(weight)),
              }))}
            />
            <Members card={card} cluster={cluster} />
          </li>
        ))}
      </ul>
      <CsvButton name={t.exports.topTerms} rows={table} />
    </>
  );
}

/** A cluster's documents, nearest its centroid first. */
export function Members({ card, cluster }: { card: ClusterCard; cluster: number }): JSX.Element {
  const [count, setCount] = useState(0);
  const { answer } = useAnswer("members", count > 0 ? { cluster, range: { first: 0, count } } : null);
  const members = answer?.excerpts ?? card.members;
  return (
    <>
      <div class="members">
        {members.map((excerpt) => (
          <DocumentButton key={excerpt.document} excerpt={excerpt} />
        ))}
      </div>
      {members.length < card.size && (
        <button type="button" class="link" onClick={() => setCount(count + MORE_MEMBERS)}>
          {t.clusters.moreMembers}
        </button>
      )}
    </>
  );
}
