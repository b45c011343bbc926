import type { JSX } from "preact";
import type { Membership } from "wordglass";
import type { Latest } from "../../engine/use-answer.ts";
import { Value } from "../../explain/Value.tsx";
import { decimal, signed, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { clusterName } from "../../state/cluster-names.ts";
import { useSummary } from "../../state/summary.ts";
import { ClusterMark } from "../../ui/ClusterMark.tsx";
import { ProblemMessage } from "../../ui/Messages.tsx";
import { Ranking } from "../../ui/Ranking.tsx";
import { TermBars } from "../../ui/TermBars.tsx";

/** Why a document is in its cluster; or, without a `document`, where the new text lands. */
export function MembershipPanel({
  latest,
  document,
}: {
  latest: Latest<Membership>;
  document?: number;
}): JSX.Element | null {
  const newcomer = useSummary()?.documents ?? 0;
  const { answer, problem, stale } = latest;
  if (!answer) return problem ? <ProblemMessage problem={problem} /> : null;
  const { own, next, pulls, rest, similar } = answer;
  const words = t.membership;
  return (
    <section class={stale ? "section membership stale" : "section membership"}>
      <h3>{document === undefined ? words.lands(clusterName(own[0])) : words.why(document, clusterName(own[0]))}</h3>
      <ul class="distances">
        <li>
          <ClusterMark cluster={own[0]} /> <span class="words">{words.to(clusterName(own[0]))}</span>
          {document === undefined ? (
            significant(own[1])
          ) : (
            <Value subject={{ kind: "to-centroid", document }} value={own[1]} />
          )}
        </li>
        {next && (
          <li>
            <ClusterMark cluster={next[0]} /> <span class="words">{words.to(clusterName(next[0]))}</span>{" "}
            {significant(next[1])}
          </li>
        )}
      </ul>
      {next && (
        <>
          <p class="gloss">{next[1] < own[1] ? words.nearerOther : words.pulls(clusterName(next[0]))}</p>
          <TermBars
            bars={pulls.map(({ term, value, share }) => ({ term, share, note: signed(value), against: value < 0 }))}
          />
          <p class="gloss">{words.rest(signed(rest))}</p>
        </>
      )}
      {similar.length > 0 && (
        <>
          <h4>{words.similar}</h4>
          <Ranking
            rows={similar}
            value={({ excerpt, value }) => (
              <Value
                subject={{ kind: "pair", a: newcomer, b: excerpt.document, measure: "cosine", basis: "weights" }}
                value={value}
                format={decimal}
              />
            )}
          />
        </>
      )}
    </section>
  );
}
