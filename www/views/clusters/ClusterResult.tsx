import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { PresetNote } from "../../settings/FormulaControls.tsx";
import { useSummary } from "../../state/summary.ts";
import { Notices } from "../../ui/Messages.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { ClusterCards, ClusterKey } from "./ClusterCards.tsx";
import { ClusterMap } from "./ClusterMap.tsx";
import { KField, KMeansSettings, KNote } from "./controls.tsx";
import { ElbowChart } from "./ElbowChart.tsx";

export function ClusterResult({ modes }: ModeProps): JSX.Element {
  const elbow = useAnswer("elbow");
  const latest = useAnswer("clusters");
  const clusters = latest.answer;
  const [pointed, setPointed] = useState<number>();

  const side = (
    <>
      {elbow.answer && <ElbowChart curve={elbow.answer} stale={elbow.stale} k={clusters?.cards.length} />}
      {clusters && <ClusterKey clusters={clusters} stale={latest.stale} onPoint={setPointed} />}
    </>
  );
  return (
    <ViewFrame
      title={t.clusters.title}
      lead={t.clusters.lead}
      controls={
        <>
          {modes}
          <KField k={clusters?.cards.length} most={clusters?.mostK} />
          <KNote source={clusters?.kSource} />
        </>
      }
      more={
        <AllSettings>
          <KMeansSettings />
        </AllSettings>
      }
      latest={latest}
      notices={useSummary()?.notices}
      side={side}
      script="clusters"
    >
      <PresetNote />
      {clusters && (
        <>
          <ClusterMap clusters={clusters} forward={pointed} />
          <Notices notices={clusters.notices} />
          <ClusterCards clusters={clusters} />
        </>
      )}
    </ViewFrame>
  );
}
