/** Pin and compare: what has moved since the settings were pinned. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Moved, Settings } from "wordglass";
import { useAnswer } from "../engine/use-answer.ts";
import { t } from "../locales/index.ts";
import { compared } from "../state/compared.ts";
import { type Pin, returnTo, togglePin } from "../state/pinned.ts";
import { route } from "../state/route.ts";
import { pickedDocument } from "../state/selection.ts";
import { settings } from "../state/settings.ts";
import { useSummary } from "../state/summary.ts";
import { DocumentButton } from "../ui/DocumentButton.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { ProblemMessage } from "../ui/Messages.tsx";
import { changesSince } from "./changes.ts";
import "./compare.css";

/** Outside the Clusters view, more documents than this are only clustered on request. */
const CLUSTERED_UNASKED = 200;

export function PinnedPanel({ pin }: { pin: Pin }): JSX.Element {
  const summary = useSummary();
  const now: Pin = { settings: settings.value, compared: compared.value };
  const changes = changesSince(pin, now, summary?.language ?? t.language);
  const changed = JSON.stringify(pin) !== JSON.stringify(now);
  const neighbours = { compared: now.compared, document: pickedDocument.value ?? 0 };
  const { answer, problem, stale } = useAnswer(
    "moved",
    changed ? { pinned: pin.settings, pinnedCompared: pin.compared, neighbours } : null,
  );
  const [asked, setAsked] = useState(false);
  const withClusters = asked || route.value === "clusters" || (summary?.documents ?? 0) <= CLUSTERED_UNASKED;

  return (
    <section class={stale ? "section pinned stale" : "section pinned"} aria-label={t.pin.title}>
      <header>
        <h3>{t.pin.title}</h3>
        <IconButton icon="close" label={t.pin.unpin} onClick={togglePin} />
      </header>
      {!changed && <p class="gloss">{t.pin.unchanged}</p>}
      <ul class="changes">
        {changes.map(({ name, from, to }) => (
          <li key={name}>
            <small>{name}</small> <Change from={from} to={to} />
          </li>
        ))}
      </ul>
      {problem && <ProblemMessage problem={problem} />}
      {answer && (
        <>
          <Terms {...answer} />
          <Neighbours {...answer} />
          {withClusters ? (
            <Clusters pinned={pin.settings} />
          ) : (
            <button type="button" class="link" onClick={() => setAsked(true)}>
              {t.pin.compareClusters}
            </button>
          )}
        </>
      )}
      {changed && (
        <button type="button" class="link" onClick={() => returnTo(pin)}>
          {t.pin.returnTo}
        </button>
      )}
    </section>
  );
}

function Terms({ gained, lost }: Moved): JSX.Element {
  const list = ([count, terms]: Moved["gained"], kind: "gained" | "lost"): JSX.Element | false =>
    count > 0 && (
      <div>
        <h4>{t.pin[kind](count)}</h4>
        <p class={kind}>
          {terms.map((term) => (
            <span key={term}>{term}</span>
          ))}
          {count > terms.length && "…"}
        </p>
      </div>
    );
  return gained[0] + lost[0] === 0 ? (
    <h4>{t.pin.sameTerms}</h4>
  ) : (
    <>
      {list(gained, "gained")}
      {list(lost, "lost")}
    </>
  );
}

function Neighbours({ neighbours, placesBefore, newNearest }: Moved): JSX.Element {
  const same = placesBefore.every((before, place) => before === place);
  return (
    <div>
      <h4>{t.pin.neighbours(neighbours.excerpt.document)}</h4>
      <ol class="reordered">
        {!same &&
          neighbours.neighbours.map(({ excerpt }, place) => {
            const before = placesBefore[place] ?? null;
            return (
              <li key={excerpt.document}>
                <DocumentButton excerpt={excerpt} />
                {before !== place && (
                  <small class={before === null || before > place ? "up" : "down"}>{t.pin.wasAt(before)}</small>
                )}
              </li>
            );
          })}
      </ol>
      <p class="gloss">
        {same && t.pin.sameOrder} {newNearest && t.pin.newNearest(newNearest)}
      </p>
    </div>
  );
}

function Clusters({ pinned }: { pinned: Settings }): JSX.Element | null {
  const { answer, problem } = useAnswer("movedClusters", pinned);
  if (!answer) return problem ? <ProblemMessage problem={problem} /> : null;
  const named = (terms: string[]): string => terms.join(", ") || t.pin.leftOut;
  return (
    <div>
      <h4>{t.pin.changedCluster(answer.count)}</h4>
      {answer.k[0] !== answer.k[1] && <p class="gloss">{t.pin.k(...answer.k)}</p>}
      <ul class="regrouped">
        {answer.documents.map(({ excerpt, from, to }) => (
          <li key={excerpt.document}>
            <DocumentButton excerpt={excerpt} />
            <small>
              <Change from={named(from)} to={named(to)} />
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** If it takes two lines, the second begins with the arrow. */
function Change({ from, to }: { from: string; to: string }): JSX.Element {
  return (
    <span class="change">
      <span>{from}</span> <span>→ {to}</span>
    </span>
  );
}
