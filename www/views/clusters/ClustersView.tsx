import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { PresetNote } from "../../settings/FormulaControls.tsx";
import { StemSwitch } from "../../settings/WordControls.tsx";
import { useSummary } from "../../state/summary.ts";
import { Notices } from "../../ui/Messages.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { ClusterCards, ClusterKey } from "./ClusterCards.tsx";
import { ClusterMap } from "./ClusterMap.tsx";
import { KField, KMeansSettings } from "./controls.tsx";
import { ElbowChart } from "./ElbowChart.tsx";
import "./clusters.css";

export function ClustersView(): JSX.Element {
  const elbow = useAnswer("elbow");
  const latest = useAnswer("clusters");
  const clusters = latest.answer;
  const [pointed, setPointed] = useState<number>();

  return (
    <ViewFrame
      title={t.clusters.title}
      lead={t.clusters.lead}
      controls={
        <>
          <KField clusters={clusters} />
          <StemSwitch />
        </>
      }
      more={
        <AllSettings>
          <KMeansSettings />
        </AllSettings>
      }
      latest={latest}
      notices={useSummary()?.notices}
    >
      <PresetNote />
      <div class="clusters">
        <div class="clusters-map">
          {clusters && <ClusterMap clusters={clusters} forward={pointed} />}
          <Notices notices={clusters?.notices ?? []} />
        </div>
        <div class="clusters-side">
          {elbow.answer && <ElbowChart curve={elbow.answer} k={clusters?.cards.length} />}
          {clusters && <ClusterKey clusters={clusters} onPoint={setPointed} />}
        </div>
        {clusters && <ClusterCards clusters={clusters} />}
      </div>
    </ViewFrame>
  );
}
