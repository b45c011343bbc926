import type { JSX } from "preact";
import { type LsaNeighbours, type LsaTopics, mostTopics } from "wordglass";
import { type Latest, useAnswer } from "../../engine/use-answer.ts";
import { percent, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { hidden } from "../../state/explanation.ts";
import { pickedDocument } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { NumberField, Segmented } from "../../ui/controls.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { SmallCorpus } from "../../ui/SmallCorpus.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { LsaTerms, SingularValues } from "./LsaTopics.tsx";
import { Cosines, Factors, Rebuilt } from "./Matrices.tsx";
import { FoldIn, Neighbours } from "./Neighbours.tsx";
import { components, folded, lsaModel, part, rank, trail } from "./state.ts";
import { Why } from "./Why.tsx";

export function LsaView({ modes }: ModeProps): JSX.Element {
  const [model, words] = [lsaModel.value, t.topics];
  const latest = useAnswer("lsaTopics", model);
  const now = latest.answer;
  const question = { model, document: pickedDocument.value ?? 0, text: folded.value };
  const near = useAnswer("lsaNeighbours", part.value === "fold" || part.value === "similarity" ? question : null);
  const controls = (
    <>
      {modes}
      <div class="topic-parts" data-spot="topics-part">
        <Segmented
          label={words.part}
          choices={words.parts}
          value={part.value}
          onChange={(next) => {
            part.value = next;
          }}
        />
      </div>
    </>
  );
  const more = (
    <>
      <fieldset>
        <legend>{words.methods.lsa}</legend>
        <NumberField
          label={words.components}
          gloss={words.componentsGloss}
          value={components.value}
          least={1}
          most={mostTopics()}
          onChange={(next) => {
            components.value = next;
          }}
        />
      </fieldset>
      <AllSettings />
    </>
  );
  return (
    <ViewFrame
      title={words.title}
      lead={words.leads[part.value]}
      {...{ controls, more, latest }}
      notices={useSummary()?.notices}
      hint={trail.value.length > 0 ? "" : undefined}
      context={{ query: folded.value === null ? undefined : near.answer?.excerpt.text }}
      script={{ ask: "lsaScript", input: question }}
      side={
        <>
          <Why />
          {now && <SingularValues now={now} />}
        </>
      }
    >
      <SmallCorpus tooSmall={now?.corpus.tooSmall ?? false}>{now && words.tooSmallForLsa(now.corpus)}</SmallCorpus>
      {now && (
        <>
          <div data-spot="topics-rank">
            <Transport
              step={Math.min(rank.value ?? now.rank, now.singularValues.length)}
              last={now.singularValues.length}
              waiting={latest.stale}
              onStep={(next) => {
                rank.value = next;
              }}
            >
              {decision(now)}
            </Transport>
          </div>
          <Part now={now} near={near} />
        </>
      )}
    </ViewFrame>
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
