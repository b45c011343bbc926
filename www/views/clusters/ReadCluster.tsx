/** One cluster in depth, so that the reader can name it. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CloudWeight, Figure, Reading } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { clusterNames, renameCluster } from "../../state/cluster-names.ts";
import { keptChoice } from "../../state/kept.ts";
import { toggleTerm } from "../../state/selection.ts";
import { settings } from "../../state/settings.ts";
import { bound } from "../../ui/bound.ts";
import { ClusterMark } from "../../ui/ClusterMark.tsx";
import { Chart } from "../../ui/chart/Chart.tsx";
import { Select } from "../../ui/controls.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { TermBars } from "../../ui/TermBars.tsx";
import { ClusterKey, Members } from "./ClusterCards.tsx";
import { ClusterFrame } from "./ClusterFrame.tsx";
import { SpikeChart } from "./SpikeChart.tsx";
import { opened } from "./state.ts";

const cloud = keptChoice<CloudWeight>("clusters.cloud", ["weight", "count", "distinctive"]);

export function ReadCluster({ modes }: ModeProps): JSX.Element {
  const clusters = useAnswer("clusters");
  const own = useAnswer("reading", { cluster: opened.value, cloud: cloud.value });
  const reading = own.answer;
  const card = reading && clusters.answer?.cards[reading.cluster];
  const words = t.reading;
  const side = clusters.answer && (
    <ClusterKey clusters={clusters.answer} stale={clusters.stale} current={reading?.cluster} />
  );
  return (
    <ClusterFrame modes={modes} lead={words.lead} clusters={clusters} own={own} side={side} script="terms">
      {reading && card && (
        <>
          <div class="toolbar naming">
            <ClusterMark cluster={reading.cluster} />
            <input
              type="text"
              aria-label={words.name}
              title={words.name}
              placeholder={words.namePrompt(reading.cluster)}
              maxLength={60}
              value={clusterNames.value[reading.cluster] ?? ""}
              onInput={(event) => renameCluster(reading.cluster, event.currentTarget.value)}
            />
            <Select label={words.cloudBy} choices={words.cloudWeights} {...bound(cloud)} />
          </div>
          <WordCloud {...reading} />
          <div class="columns">
            <section>
              <h3>{words.distinctive}</h3>
              <p class="gloss">{reading.distinctive.length > 0 ? words.distinctiveGloss : words.nothingDistinctive}</p>
              <TermBars
                bars={reading.distinctive.map(({ term, share, inside, outside }) => ({
                  term,
                  share,
                  note: words.against(significant(inside), significant(outside)),
                }))}
              />
            </section>
            <section>
              <h3>{words.typical}</h3>
              <p class="gloss">{words.typicalGloss(card.size)}</p>
              <Members key={reading.cluster} card={card} cluster={reading.cluster} />
            </section>
          </div>
          <h3>{words.profile}</h3>
          <SpikeChart
            name={words.profile}
            caption={words.profileGloss}
            spikes={reading.profile}
            cluster={reading.cluster}
            xTitle={words.profileAxis}
            yTitle={words.cloudWeights.weight}
          />
        </>
      )}
    </ClusterFrame>
  );
}

function WordCloud({ cloud: words, cluster }: Reading): JSX.Element {
  const { seed } = settings.value.clusters;
  const figure = useMemo((): Figure => ({ cloud: { words, cluster, seed } }), [words, cluster, seed]);
  return (
    <Chart
      name={t.reading.cloud}
      figure={figure}
      height={15}
      table={() => ({
        head: [t.vocabulary.term, t.reading.cloudWeights[cloud.value]],
        rows: words.map(([word, weight]) => [word, significant(weight)]),
      })}
      tooltip={(target) => {
        const word = target.kind === "point" && words[target.index];
        return (
          word && (
            <>
              <strong>{word[0]}</strong>
              {significant(word[1])}
            </>
          )
        );
      }}
      onPick={(target) => void (target.kind === "point" && toggleTerm(words[target.index]?.[0] ?? ""))}
    />
  );
}
