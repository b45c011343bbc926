import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClusterCard, Clusters } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { Value } from "../../explain/Value.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { pickedTerm, toggleTerm } from "../../state/selection.ts";
import { ClusterMark } from "../../ui/ClusterMark.tsx";
import { DocumentButton } from "../../ui/DocumentButton.tsx";

const MORE_MEMBERS = 50;

interface Props {
  clusters: Clusters;
  stale: boolean;
  /** Told which cluster the pointer is over. */
  onPoint: (cluster?: number) => void;
}

const cardId = (cluster: number): string => `cluster-${cluster}`;

/** The map's key: a line for each cluster, which leads to its card. */
export function ClusterKey({ clusters, stale, onPoint }: Props): JSX.Element {
  return (
    <section class={stale ? "stale" : undefined}>
      <h3>
        {t.clusters.inertia} <Value subject={{ kind: "inertia" }} value={clusters.inertia} />
      </h3>
      <p class="gloss">{t.clusters.runs(clusters.restart, clusters.restarts, clusters.agreeing)}</p>
      <ul class="cluster-key" onPointerLeave={() => onPoint()}>
        {clusters.cards.map(({ terms }, cluster) => (
          <li key={cluster} onPointerEnter={() => onPoint(cluster)}>
            <button
              type="button"
              class="document"
              title={t.clusters.cluster(cluster)}
              onClick={() => document.getElementById(cardId(cluster))?.focus()}
            >
              <ClusterMark cluster={cluster} />
              <span class="number">{cluster + 1}</span>
              <span class="words">
                {terms
                  .slice(0, 4)
                  .map(({ term }) => term)
                  .join(", ")}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Each cluster's top terms and members. */
export function ClusterCards({ clusters }: { clusters: Clusters }): JSX.Element {
  return (
    <ul class="cards">
      {clusters.cards.map((card, cluster) => (
        <li key={cluster} id={cardId(cluster)} tabIndex={-1}>
          <Card card={card} cluster={cluster} />
        </li>
      ))}
    </ul>
  );
}

function Card({ card, cluster }: { card: ClusterCard; cluster: number }): JSX.Element {
  const [count, setCount] = useState(0);
  const { answer } = useAnswer("members", count > 0 ? { cluster, range: { first: 0, count } } : null);
  const members = answer?.excerpts ?? card.members;
  return (
    <>
      <h3>
        <ClusterMark cluster={cluster} />
        {t.clusters.cluster(cluster)}
        <small>{t.clusters.size(card.size)}</small>
      </h3>
      <ul class="top-terms">
        {card.terms.map(({ term, weight, share, support }) => (
          <li key={term}>
            <button
              type="button"
              title={t.clusters.meanWeight(decimal(weight))}
              aria-pressed={pickedTerm.value === term}
              onClick={() => toggleTerm(term)}
            >
              <span class="fill" style={{ width: `${100 * share}%` }} />
              <span class="words">{term}</span>
            </button>
            <small>{t.clusters.support(support, card.size)}</small>
          </li>
        ))}
      </ul>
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
