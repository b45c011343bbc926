import type { JSX } from "preact";
import { type LsaNeighbours, type LsaTopics, mostTopics } from "wordglass";
import { type Latest, useAnswer } from "../../engine/use-answer.ts";
import { percent, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { pickedDocument } from "../../state/selection.ts";
import { bound, setter } from "../../ui/bound.ts";
import { NumberField, Segmented } from "../../ui/controls.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { LsaTerms, SingularValues } from "./LsaTopics.tsx";
import { Cosines, Factors, Rebuilt } from "./Matrices.tsx";
import { FoldIn, Neighbours } from "./Neighbours.tsx";
import { components, folded, lsaModel, part, rank } from "./state.ts";
import { TopicsFrame } from "./TopicsFrame.tsx";

export function LsaView(): JSX.Element {
  const [model, words] = [lsaModel.value, t.topics];
  const latest = useAnswer("lsaTopics", model);
  const now = latest.answer;
  const question = { model, document: pickedDocument.value ?? 0, text: folded.value };
  const near = useAnswer("lsaNeighbours", part.value === "fold" || part.value === "similarity" ? question : null);
  return (
    <TopicsFrame
      lead={words.leads[part.value]}
      latest={latest}
      controls={<Segmented label={words.part} spot="topics-part" choices={words.parts} {...bound(part)} />}
      settings={
        <NumberField
          label={words.components}
          gloss={words.componentsGloss}
          least={1}
          most={mostTopics()}
          {...bound(components)}
        />
      }
      context={{ query: folded.value === null ? undefined : near.answer?.excerpt.text }}
      script={{ ask: "lsaScript", input: question }}
      side={now && <SingularValues now={now} />}
    >
      {now && (
        <>
          <div data-spot="topics-rank">
            <Transport
              step={rank.value ?? now.rank}
              last={now.singularValues.length}
              waiting={latest.stale}
              onStep={setter(rank)}
            >
              {decision(now)}
            </Transport>
          </div>
          <Part now={now} near={near} />
        </>
      )}
    </TopicsFrame>
  );
}

function decision({ rank, singularValues, kept }: LsaTopics): string {
  const next = singularValues[rank];
  const unlessHidden = (shown: string): string => (hidden.value ? "?" : shown);
  const share = unlessHidden(percent(kept[rank] ?? 0));
  if (next === undefined) return t.topics.allKept(rank, share);
  return t.topics.nextTopic(rank, share, unlessHidden(significant(next)));
}

function Part({ now, near }: { now: LsaTopics; near: Latest<LsaNeighbours> }): JSX.Element {
  if (part.value === "rebuilt") return <Rebuilt corpus={now.corpus} />;
  if (now.rank === 0) return <p class="empty">{t.topics.noneKept}</p>;
  switch (part.value) {
    case "factors":
      return <Factors corpus={now.corpus} />;
    case "terms":
      return <LsaTerms now={now} />;
    case "similarity":
      return (
        <>
          <Cosines corpus={now.corpus} />
          {near.answer && <Neighbours near={near.answer} />}
        </>
      );
    case "fold":
      return <FoldIn now={now} near={near} />;
  }
}
