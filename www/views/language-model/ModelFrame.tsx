import type { ComponentChildren, JSX } from "preact";
import type { LmScriptQuestion } from "wordglass";
import { type Latest, useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { SmallCorpus } from "../../ui/SmallCorpus.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { MoreControls } from "./controls.tsx";
import { isTesting, mode, order, smoothing, trainingOnly } from "./state.ts";

interface Props {
  latest: Latest<unknown>;
  script: LmScriptQuestion;
  controls: ComponentChildren;
  /** A text box. It stands outside the picture, so that it is still there when what was typed is refused. */
  field?: ComponentChildren;
  working: ComponentChildren;
  side?: ComponentChildren;
  children: ComponentChildren;
}

/** What the five modes share: their switch, the settings, and the warnings about the model. */
export function ModelFrame({ latest, script, controls, field, working, side, children }: Props): JSX.Element {
  const corpus = useAnswer("lmCorpus").answer;
  const words = t.languageModel;
  const kind = mode.value === "neural" ? undefined : smoothing().value;
  return (
    <ViewFrame
      allWords
      title={words.title}
      modes={<ModeSwitch spot="modes" mode={mode} choices={words.modes} />}
      lead={words.leads[mode.value]}
      latest={latest}
      hint={words.hint}
      script={{ ask: "lmScript", input: script }}
      {...{ side, working }}
      more={<MoreControls />}
      controls={
        <>
          {field}
          {controls}
        </>
      }
    >
      <SmallCorpus tooSmall={corpus?.tooSmall ?? false}>
        {(isTesting.value ? words.tooSmallToTest : words.tooSmall)(corpus?.tokens ?? 0)}
      </SmallCorpus>
      {trainingOnly.value && !isTesting.value && (
        <p class="preset-note">
          {words.learntFromTraining}{" "}
          <button
            type="button"
            class="link"
            onClick={() => {
              trainingOnly.value = false;
            }}
          >
            {words.learnFromAll}
          </button>
        </p>
      )}
      {children}
      {kind === "stupid-backoff" && <p class="preset-note">{words.scoresOnly}</p>}
      {kind === "kneser-ney" && order.value === 1 && <p class="preset-note">{words.oneOrder}</p>}
    </ViewFrame>
  );
}
