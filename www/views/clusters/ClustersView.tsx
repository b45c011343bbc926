import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { settings } from "../../state/settings.ts";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { ClusterQuality } from "./ClusterQuality.tsx";
import { ClusterResult } from "./ClusterResult.tsx";
import { ClusterTree } from "./ClusterTree.tsx";
import { KMeansSteps } from "./KMeansSteps.tsx";
import { ReadCluster } from "./ReadCluster.tsx";
import { mode } from "./state.ts";
import { VocabularyPanel } from "./VocabularyPanel.tsx";
import "./clusters.css";

export function ClustersView(): JSX.Element {
  const hierarchical = settings.value.clusters.linkage !== null;
  const Mode = {
    map: ClusterResult,
    read: ReadCluster,
    quality: ClusterQuality,
    process: hierarchical ? ClusterTree : KMeansSteps,
    vocabulary: VocabularyPanel,
  }[mode.value];
  return <Mode modes={<ModeSwitch mode={mode} choices={t.clusters.modes(hierarchical)} />} />;
}
