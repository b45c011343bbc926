/** The words that go into the clustering, and the filters that keep some out. */

import type { JSX } from "preact";
import type { EmptiedBy } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { FrequencyFilters } from "../../settings/VocabularyControls.tsx";
import { settings } from "../../state/settings.ts";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { Section } from "../../ui/Section.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { ClusterSettings, Recipe, StandardizeSwitch } from "./controls.tsx";
import { SpikeChart } from "./SpikeChart.tsx";

export function VocabularyPanel({ modes }: ModeProps): JSX.Element {
  const latest = useAnswer("vocabulary");
  const { answer } = latest;
  const words = t.vocabulary;
  const removed = (step: EmptiedBy): JSX.Element | undefined => {
    const removal = answer?.removals.find((removal) => removal.step === step);
    return (
      removal && (
        <p class="removed">
          <strong>{words.removes(removal.count)}</strong> {removal.words.join(", ")}
          {removal.count > removal.words.length && " …"}
        </p>
      )
    );
  };
  const side = (
    <Section title={words.filters} kind="filters">
      {settings.value.options.vocabulary ? (
        <p class="gloss">{words.fixed}</p>
      ) : (
        answer && <p>{words.kept(answer.kept, answer.all)}</p>
      )}
      <FrequencyFilters below={removed} />
    </Section>
  );
  return (
    <ViewFrame
      title={t.clusters.title}
      lead={words.lead}
      modes={modes}
      controls={<StandardizeSwitch />}
      settingsInSide
      more={
        <AllSettings except={["filters"]}>
          <ClusterSettings standardize={false} />
        </AllSettings>
      }
      latest={latest}
      side={side}
      hint=""
      script="vocabulary"
    >
      {answer && (
        <>
          <SpikeChart
            name={words.byWord}
            caption={words.byWordGloss}
            spikes={answer.byWord}
            xTitle={words.alphabetical}
            yTitle={words.count}
          />
          <SpikeChart
            name={words.byRank}
            caption={words.byRankGloss}
            spikes={answer.byRank}
            xTitle={words.rank}
            yTitle={words.count}
            logarithmic
          />
        </>
      )}
      <Recipe />
    </ViewFrame>
  );
}
