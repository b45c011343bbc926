import type { ComponentChildren, JSX } from "preact";
import type { ClusterExtra, Clusters, Notice } from "wordglass";
import type { Latest } from "../../engine/use-answer.ts";
import type { ExplainContext } from "../../explain/ExplanationPanel.tsx";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { ClusterSettings, KField, KNote, MethodSelect } from "./controls.tsx";

interface Props extends ModeProps {
  lead: string;
  /** Any controls besides those of the clustering. */
  controls?: ComponentChildren;
  clusters: Latest<Clusters>;
  /** The mode's own answer, if its picture is drawn from another. */
  own?: Latest<unknown>;
  notices?: Notice[];
  side: ComponentChildren;
  script: ClusterExtra;
  context?: ExplainContext;
  children: ComponentChildren;
}

/** The frame of every mode that shows the finished clusters. */
export function ClusterFrame({ clusters, own, script, controls, ...rest }: Props): JSX.Element {
  const { answer } = clusters;
  return (
    <ViewFrame
      {...rest}
      title={t.clusters.title}
      controls={
        <>
          <MethodSelect />
          <KField k={answer?.cards.length} most={answer?.mostK} />
          <KNote source={answer?.kSource} />
          {controls}
        </>
      }
      more={
        <AllSettings>
          <ClusterSettings />
        </AllSettings>
      }
      latest={{ stale: clusters.stale || own?.stale === true, problem: clusters.problem ?? own?.problem }}
      script={{ clusters: script }}
    />
  );
}
