import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { keptChoice } from "../../state/kept.ts";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { AllPairs } from "./AllPairs.tsx";
import { FindRelated } from "./FindRelated.tsx";
import "./similarity.css";

const mode = keptChoice("similarity.mode", ["pairs", "related"]);

export function SimilarityView(): JSX.Element {
  const modes = <ModeSwitch mode={mode} choices={t.similarity.modes} />;
  return mode.value === "pairs" ? <AllPairs modes={modes} /> : <FindRelated modes={modes} />;
}
