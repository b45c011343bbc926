import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { ClusterResult } from "./ClusterResult.tsx";
import { KMeansSteps } from "./KMeansSteps.tsx";
import "./clusters.css";

const mode = signal<keyof typeof t.clusters.modes>("result");

export function ClustersView(): JSX.Element {
  const modes = <ModeSwitch mode={mode} choices={t.clusters.modes} />;
  return mode.value === "result" ? <ClusterResult modes={modes} /> : <KMeansSteps modes={modes} />;
}
