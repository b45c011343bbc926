import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClusterCard, Clusters } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { pickedTerm, toggleTerm } from "../../state/selection.ts";
import { ClusterMark } from "../../ui/ClusterMark.tsx";
import { DocumentButton } from "../../ui/DocumentButton.tsx";

const MORE_MEMBERS = 50;

interface Props {
  clusters: Clusters;
  /** Told which card the pointer is over. */
  onPoint: (cluster?: number) => void;
}

/** Each cluster's top terms and members. */
export function ClusterCards({ clusters, onPoint }: Props): JSX.Element {
  return (
    <ul class="cards">
      {clusters.cards.map((card, cluster) => (
        <li key={cluster} onPointerEnter={() => onPoint(cluster)} onPointerLeave={() => onPoint()}>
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
