import type { ComponentChildren, JSX } from "preact";
import type { Summary } from "wordglass";
import type { Latest } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { useSummary } from "../../state/summary.ts";
import { bound } from "../../ui/bound.ts";
import { TextField } from "../../ui/controls.tsx";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { Section } from "../../ui/Section.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { type Step, step, trial } from "./state.ts";

interface Props {
  latest: Latest<unknown>;
  controls?: ComponentChildren;
  side?: ComponentChildren;
  children: ComponentChildren;
}

/** What each step did to the whole corpus, in a word or two. */
function effects({ funnel, terms, documents }: Summary): Record<Step, string> {
  const words = t.pipeline.effects;
  const removed = (count: number): string => (count > 0 ? words.removed(count) : words.none);
  return {
    clean: removed(funnel.stripped),
    sentences: words.documents(documents),
    cut: words.tokens(funnel.words),
    tags: removed(funnel.byTag),
    filter: removed(funnel.filtered),
    stems: funnel.merged > 0 ? words.merged(funnel.merged) : words.none,
    result: words.terms(terms),
    encode: words.ids,
  };
}

/** The frame of one step, under the strip that shows them all. */
export function StepFrame({ latest, controls, side, children }: Props): JSX.Element {
  const summary = useSummary();
  const notices = summary?.notices.filter(({ code }) => code !== "negative-idf" && code !== "zero-weights");
  return (
    <ViewFrame
      title={t.tokens.title}
      modes={
        <ModeSwitch
          kind="pipeline"
          spot="pipeline"
          mode={step}
          choices={t.pipeline.steps}
          notes={summary && effects(summary)}
        />
      }
      settingsInSide
      lead={t.pipeline.leads[step.value]}
      controls={controls}
      more={step.value === "result" && <AllSettings except={["words"]} />}
      script="tokens"
      notices={step.value === "result" ? notices : []}
      hint=""
      {...{ latest, side }}
    >
      {children}
    </ViewFrame>
  );
}

/** A box for a text that a step is tried on, in place of the documents. */
export function TrialField(): JSX.Element {
  return <TextField label={t.pipeline.trial} placeholder={t.pipeline.trialHint} {...bound(trial)} />;
}

/** The settings of one step, for the side panel. */
export function StepSettings({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <Section title={title} kind="step-settings" spot="step-settings">
      {children}
    </Section>
  );
}
