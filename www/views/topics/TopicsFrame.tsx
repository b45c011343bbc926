import type { ComponentChildren, JSX } from "preact";
import type { TopicCorpus } from "wordglass";
import type { Latest } from "../../engine/use-answer.ts";
import type { ExplainContext } from "../../explain/ExplanationPanel.tsx";
import { t } from "../../locales/index.ts";
import { AllSettings, Group } from "../../settings/AllSettings.tsx";
import { useSummary } from "../../state/summary.ts";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import type { ScriptSource } from "../../ui/PythonDialog.tsx";
import { SmallCorpus } from "../../ui/SmallCorpus.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { method } from "./state.ts";
import { Why } from "./Why.tsx";

interface Props {
  lead: string;
  latest: Latest<{ corpus: TopicCorpus }>;
  controls: ComponentChildren;
  /** The method's own settings, which come first under "More". */
  settings: ComponentChildren;
  side: ComponentChildren;
  script: ScriptSource;
  context?: ExplainContext;
  children: ComponentChildren;
}

/** What LSA and LDA share: their switch, the settings, the working, and a word about a corpus that is too small. */
export function TopicsFrame({ settings, children, ...frame }: Props): JSX.Element {
  const [words, corpus] = [t.topics, frame.latest.answer?.corpus];
  const tooSmall = method.value === "lsa" ? words.tooSmallForLsa : words.tooSmallForLda;
  return (
    <ViewFrame
      {...frame}
      title={words.title}
      modes={<ModeSwitch spot="topics-method" mode={method} choices={words.methods} />}
      more={
        <AllSettings>
          <Group title={words.methods[method.value]}>{settings}</Group>
        </AllSettings>
      }
      notices={useSummary()?.notices}
      working={<Why />}
    >
      <SmallCorpus tooSmall={corpus?.tooSmall ?? false}>{corpus && tooSmall(corpus)}</SmallCorpus>
      {children}
    </ViewFrame>
  );
}
