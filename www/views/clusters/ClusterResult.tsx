/** The view as it opens: the map, the elbow and the clusters' words. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { PresetNote } from "../../settings/FormulaControls.tsx";
import { kept, keptChoice } from "../../state/kept.ts";
import { pickedDocument } from "../../state/selection.ts";
import { settings } from "../../state/settings.ts";
import { useSummary } from "../../state/summary.ts";
import { bound, setter } from "../../ui/bound.ts";
import { Segmented, TextField } from "../../ui/controls.tsx";
import { Notices } from "../../ui/Messages.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { ChoosingK } from "./ChoosingK.tsx";
import { ClusterCards, ClusterKey } from "./ClusterCards.tsx";
import { ClusterFrame } from "./ClusterFrame.tsx";
import { AxisTermList, ClusterMap } from "./ClusterMap.tsx";
import { Recipe } from "./controls.tsx";
import { MembershipPanel } from "./MembershipPanel.tsx";
import { TsneMap } from "./TsneMap.tsx";

/** With no more documents than this, t-SNE has nothing to show that PCA does not. */
const FEW = 30;

const projection = keptChoice("clusters.projection", ["pca", "tsne"]);
const newText = kept("clusters.newText", "");

export function ClusterResult({ modes }: ModeProps): JSX.Element {
  const summary = useSummary();
  const latest = useAnswer("clusters");
  const elbow = useAnswer("elbow");
  const clusters = latest.answer;
  const [pointed, setPointed] = useState<number>();
  const text = newText.value;
  const landing = useAnswer("membership", text.trim() ? { text } : null);
  const picked = pickedDocument.value;
  const why = useAnswer(
    "membership",
    picked !== null && clusters?.points.documents.includes(picked) ? { document: picked } : null,
  );
  const crowded = (clusters?.labels.length ?? 0) > FEW;
  const byTsne = crowded && projection.value === "tsne";
  const { linkage, standardize } = settings.value.clusters;

  const side = (
    <>
      <MembershipPanel latest={why} document={picked ?? undefined} />
      <ChoosingK k={clusters?.cards.length} elbow={elbow} />
      {clusters && <ClusterKey clusters={clusters} stale={latest.stale} onPoint={setPointed} />}
      <Notices notices={[...(summary?.notices ?? []), ...(clusters?.notices ?? [])]} />
      <section class="section placing" data-spot="new-text">
        <TextField
          label={t.membership.newText}
          gloss={landing.answer ? undefined : t.membership.newTextGloss}
          value={text}
          onChange={setter(newText)}
        />
        <MembershipPanel latest={landing} />
      </section>
    </>
  );
  return (
    <ClusterFrame
      modes={modes}
      controls={
        crowded && <Segmented label={t.clusters.projection} choices={t.clusters.projections} {...bound(projection)} />
      }
      lead={linkage ? t.clusters.treeLead : t.clusters.lead}
      clusters={latest}
      notices={latest.problem && summary?.notices}
      side={side}
      script={byTsne ? "tsne" : "terms"}
      context={{ query: text }}
    >
      <PresetNote />
      {summary?.bag && !standardize && <Recipe />}
      {clusters && (
        <>
          {byTsne ? (
            <TsneMap clusters={clusters} forward={pointed} />
          ) : (
            <ClusterMap clusters={clusters} forward={pointed} newcomer={landing.answer?.place} />
          )}
          {!byTsne && <AxisTermList clusters={clusters} />}

          <ClusterCards clusters={clusters} />
        </>
      )}
    </ClusterFrame>
  );
}
