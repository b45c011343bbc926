/** A new text, and the corpus ranked against it in two ways side by side. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Basis, Measure, NeighbourRow, Ranking as RankBy, UnknownWord } from "wordglass";
import { unnumbered } from "../../documents/unnumbered.ts";
import { useAnswer } from "../../engine/use-answer.ts";
import { Value } from "../../explain/Value.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { coverAgain, hidden } from "../../state/explanation.ts";
import { kept } from "../../state/kept.ts";
import { useSummary } from "../../state/summary.ts";
import { changeTexts } from "../../state/texts.ts";
import { Select, TextField } from "../../ui/controls.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { Ranking } from "../../ui/Ranking.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";

interface Side {
  measure: Measure | "edit-distance";
  basis: Basis;
}

/** Until the reader types, the search is for the start of the first document. */
const typed = kept<string | null>("similarity.query", null);
const sides = kept<Side[]>("similarity.sides", [
  { measure: "euclidean", basis: "counts" },
  { measure: "cosine", basis: "weights" },
]);

const rankBy = ({ measure, basis }: Side): RankBy =>
  measure === "edit-distance" ? measure : { vectors: { measure, basis } };

function search(query: string): void {
  typed.value = query;
  coverAgain();
}

export function FindRelated({ modes }: ModeProps): JSX.Element {
  const first = useAnswer("excerpts", typed.value === null ? { first: 0, count: 1 } : null).answer?.excerpts[0];
  const query = typed.value ?? (first ? unnumbered(first).split(" ").slice(0, 12).join(" ") : "");
  const question = { query, rankings: sides.value.map(rankBy) };
  const latest = useAnswer("related", question);
  const words = t.related;
  return (
    <ViewFrame
      title={t.similarity.title}
      lead={words.lead}
      modes={modes}
      controls={<TextField label={words.query} value={query} onChange={search} />}
      more={<AllSettings />}
      latest={latest}
      notices={useSummary()?.notices}
      context={{ query }}
      script={{ related: question }}
    >
      <Unknown words={latest.answer?.unknown ?? []} query={query} />
      <div class="rankings">
        {sides.value.map((side, index) => (
          <Column
            key={index}
            side={side}
            index={index}
            query={query}
            rows={query.trim() ? latest.answer?.rankings[index] : []}
          />
        ))}
      </div>
    </ViewFrame>
  );
}

function Unknown({ words, query }: { words: UnknownWord[]; query: string }): JSX.Element | null {
  if (words.length === 0) return null;
  return (
    <ul class="notices unknown">
      <li>
        {t.related.unknown}
        {words.map(({ text, start, end, suggestions }) => (
          <span key={text}>
            <s>{text}</s>
            {suggestions.map(({ term }) => (
              <button
                key={term}
                type="button"
                class="link"
                onClick={() => search(query.slice(0, start) + term + query.slice(end))}
              >
                {t.related.didYouMean(term)}
              </button>
            ))}
          </span>
        ))}
      </li>
    </ul>
  );
}

function Column({
  side,
  index,
  query,
  rows,
}: {
  side: Side;
  index: number;
  query: string;
  rows?: NeighbourRow[];
}): JSX.Element {
  const documents = useSummary()?.documents ?? 0;
  const { measure, basis } = side;
  const change = (changes: Partial<Side>): void => {
    sides.value = sides.value.with(index, { ...side, ...changes });
  };
  const value = ({ excerpt, value }: NeighbourRow): JSX.Element =>
    measure === "edit-distance" ? (
      <EditsLink query={query} document={excerpt.document} distance={value} />
    ) : (
      <Value
        subject={{ kind: "pair", a: documents, b: excerpt.document, measure, basis }}
        value={value}
        format={decimal}
      />
    );
  return (
    <section>
      <div class="toolbar">
        <Select
          bare
          label={t.related.rankBy(index)}
          choices={{ ...t.similarity.measures, "edit-distance": t.editDistance.title }}
          value={measure}
          onChange={(measure) => change({ measure })}
        />
        {measure !== "jaccard" && measure !== "edit-distance" && (
          <Select
            bare
            label={t.related.basis(index)}
            choices={t.similarity.bases}
            value={basis}
            onChange={(basis) => change({ basis })}
          />
        )}
      </div>
      <div>
        {rows?.length === 0 && <p class="gloss">{query.trim() ? t.related.noDirection : t.related.empty}</p>}
        {!!rows?.length && (
          <p class="gloss">{measure === "cosine" || measure === "jaccard" ? t.related.larger : t.related.smaller}</p>
        )}
        <Ranking rows={rows ?? []} value={value} />
      </div>
    </section>
  );
}

/** An edit distance is explained by its table, so this leads to the view that has it. */
function EditsLink({ query, document, distance }: { query: string; document: number; distance: number }): JSX.Element {
  const [clicked, setClicked] = useState(false);
  const { answer } = useAnswer("text", clicked ? { document } : null);
  useLayoutEffect(() => {
    if (!answer) return;
    changeTexts({ a: query, b: answer.text, unit: "grapheme" });
    location.hash = "#/edit-distance";
  }, [answer, query]);
  return (
    <button type="button" class="value" onClick={() => setClicked(true)}>
      {hidden.value ? "?" : distance}
    </button>
  );
}
