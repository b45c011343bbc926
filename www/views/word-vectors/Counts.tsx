/** The co-occurrence matrix, whose rows are already vectors. */

import type { JSX } from "preact";
import type { WindowMatrix } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { bound, setter } from "../../ui/bound.ts";
import { HeatmapChart, rowCells } from "../../ui/chart/HeatmapChart.tsx";
import { Select } from "../../ui/controls.tsx";
import { Filtered, Option, WordField } from "./controls.tsx";
import { Frame } from "./Frame.tsx";
import { NearList } from "./NearList.tsx";
import { asking, nearness, options, training, word } from "./state.ts";

export function Counts(): JSX.Element {
  const sides = nearness.value === "ramp" ? "apart" : "together";
  const { window } = options.value;
  const matrix: WindowMatrix = {
    training: training.value,
    counting: { nearness: nearness.value, sides, ...(window && { window }) },
  };
  const latest = useAnswer("vectorCounts", { matrix, word: word.value });
  const [now, words] = [latest.answer, t.wordVectors.counts];
  return (
    <Frame
      latest={latest}
      python={{ kind: "counts", matrix }}
      controls={
        <>
          <WordField label={t.wordVectors.word} placeholder={now?.word} {...bound(word)} />
          <Select {...words.nearness} {...bound(nearness)} />
        </>
      }
      more={
        <>
          <Option name="window" />
          <Option name="minCount" />
          <Filtered />
        </>
      }
      side={
        now && (
          <NearList
            title={words.nearest(now.word)}
            nearest={now.nearest}
            cosineWith={(b) => ({ kind: "rows", matrix, a: now.word, b })}
            onPick={setter(word)}
          >
            <p class="gloss">{now.row === null ? words.noRow : words.nearestGloss}</p>
          </NearList>
        )
      }
    >
      {now && (
        <section data-spot="vector-counts">
          <HeatmapChart
            name={words.name}
            legend={words.legend}
            caption={`${words.glosses[nearness.value]} ${words.size(now.words, now.filled)}`}
            tile={now.tile}
            path={rowCells(now.tile, now.row === null ? [] : [now.row])}
            height={34}
            askingAt={(row, column) => asking({ kind: "cell", question: { matrix, row: row.id, column: column.id } })}
            onPick={(row, column) => row && !column && setter(word)(row.label)}
          />
        </section>
      )}
    </Frame>
  );
}
