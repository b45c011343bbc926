/** The co-occurrence matrix, whose rows are already vectors. */

import type { JSX } from "preact";
import type { WindowMatrix } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { Select } from "../../ui/controls.tsx";
import { Filtered, Option, setter, WordField } from "./controls.tsx";
import { Frame } from "./Frame.tsx";
import { NearList } from "./NearList.tsx";
import { NumberGrid } from "./NumberGrid.tsx";
import { nearness, options, training, word } from "./state.ts";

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
          <WordField label={t.wordVectors.word} value={word.value} placeholder={now?.word} onChange={setter(word)} />
          <Select {...words.nearness} value={nearness.value} onChange={setter(nearness)} />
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
          <NumberGrid
            name={words.name}
            legend={words.legend}
            caption={`${words.glosses[nearness.value]} ${words.size(now.words, now.filled)}`}
            tile={now.tile}
            rows={now.row === null ? [] : [now.row]}
            about={(row, column) => ({ kind: "cell", question: { matrix, row, column } })}
            onRow={setter(word)}
          />
        </section>
      )}
    </Frame>
  );
}
