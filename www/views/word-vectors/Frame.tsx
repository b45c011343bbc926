import type { ComponentChildren, JSX } from "preact";
import type { VectorScriptQuestion } from "wordglass";
import { type Latest, useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { SmallCorpus } from "../../ui/SmallCorpus.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { MethodChoice, TrainingOptions } from "./controls.tsx";
import { SaveVectors, VectorFilePanel } from "./files.tsx";
import { opened, script, source } from "./pretrained.ts";
import { mode, training } from "./state.ts";
import { Working } from "./Working.tsx";

interface Props {
  latest: Latest<unknown>;
  controls: ComponentChildren;
  more?: ComponentChildren;
  /** A working that is made from the answer at hand. */
  working?: ComponentChildren;
  side?: ComponentChildren;
  python?: VectorScriptQuestion;
  /** Whether this mode needs a large corpus to make sense. */
  hungry?: boolean;
  children: ComponentChildren;
}

/** What every mode has: the switch, the working, and a word about a corpus that is too small. */
export function Frame({ latest, controls, more, working, side, python, hungry = true, children }: Props): JSX.Element {
  const corpus = useAnswer("vectorCorpus", hungry ? training.value : null).answer;
  const words = t.wordVectors;
  const lonely = latest.problem?.code === "invalid" && latest.problem.input === "documents";
  return (
    <ViewFrame
      allWords
      title={words.title}
      lead={words.leads[mode.value]}
      latest={lonely ? { stale: latest.stale } : latest}
      hint={side ? "" : undefined}
      script={{ ask: "vectorScript", input: python ?? { kind: "trained", training: training.value, word: "" } }}
      modes={<ModeSwitch spot="vector-mode" mode={mode} choices={words.modes} />}
      working={working || <Working />}
      {...{ controls, more, side }}
    >
      <SmallCorpus tooSmall={lonely || !!corpus?.tooSmall}>
        {lonely ? words.lonely : words.tooSmall(corpus?.tokens ?? 0)}
      </SmallCorpus>
      {children}
    </ViewFrame>
  );
}

/** The frame of the modes that use finished vectors, ours or a file's. */
export function VectorsFrame({ latest, controls, side, children }: Props): JSX.Element {
  const own = !opened.value;
  // A file can be opened even where the documents give no vectors.
  const failed = latest.problem && <VectorFilePanel />;
  return (
    <Frame
      latest={latest}
      hungry={own}
      python={script.value}
      more={own && <TrainingOptions network />}
      controls={
        <>
          {controls}
          {own && <MethodChoice />}
          {failed}
        </>
      }
      side={
        <>
          {side}
          {!failed && <VectorFilePanel />}
          {!failed && <SaveVectors source={source.value} />}
        </>
      }
    >
      {children}
    </Frame>
  );
}
