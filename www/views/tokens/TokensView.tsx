import type { FunctionComponent, JSX } from "preact";
import { CleanStep } from "./CleanStep.tsx";
import { CutStep } from "./CutStep.tsx";
import { EncodeStep } from "./EncodeStep.tsx";
import { FilterStep } from "./FilterStep.tsx";
import { ResultStep } from "./ResultStep.tsx";
import { SentencesStep } from "./SentencesStep.tsx";
import { StemsStep } from "./StemsStep.tsx";
import { type Step, step } from "./state.ts";
import { TagsStep } from "./TagsStep.tsx";
import "./chips.css";
import "./tokens.css";
import "./steps.css";

const STEPS: Record<Step, FunctionComponent> = {
  clean: CleanStep,
  sentences: SentencesStep,
  cut: CutStep,
  tags: TagsStep,
  filter: FilterStep,
  stems: StemsStep,
  result: ResultStep,
  encode: EncodeStep,
};

export function TokensView(): JSX.Element {
  const Shown = STEPS[step.value];
  return <Shown />;
}
