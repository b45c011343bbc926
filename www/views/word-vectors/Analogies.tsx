/** a is to b as c is to what? The arrow from a to b is moved to start at c. */

import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { setter } from "../../ui/bound.ts";
import { Note } from "../../ui/Messages.tsx";
import { WordField } from "./controls.tsx";
import { VectorsFrame } from "./Frame.tsx";
import { NearList } from "./NearList.tsx";
import { source, useVectors } from "./pretrained.ts";
import { analogy } from "./state.ts";
import { WordChart } from "./WordChart.tsx";

/** The places of the points in the answer's map. */
const [A, B, C, TIP, BEST] = [0, 1, 2, 3, 4];

export function Analogies(): JSX.Element {
  const typed = analogy.value;
  const latest = useVectors("vectorAnalogy", { source: source.value, words: [typed.a, typed.b, typed.c] });
  const [now, words] = [latest.answer, t.wordVectors.analogy];
  return (
    <VectorsFrame
      latest={latest}
      controls={(["a", "b", "c"] as const).map((name, at) => (
        <WordField
          key={name}
          label={words.fields[name]}
          value={typed[name]}
          placeholder={now?.words[at]}
          onChange={(value) => setter(analogy)({ ...typed, [name]: value })}
        />
      ))}
      side={
        !!now?.nearest.length && (
          <NearList
            title={words.title(now.words)}
            nearest={now.nearest}
            cosineWith={(b) => ({ kind: "analogy", source: source.value, words: now.words, b })}
          >
            <p class="gloss">{now.nearer ? words.nearer(now.nearer) : words.leftOut}</p>
          </NearList>
        )
      }
    >
      {now?.missing && <Note>{t.wordVectors.noVector(now.missing)}</Note>}
      {now && !now.missing && (
        <WordChart
          name={words.map}
          map={now.map}
          gloss={words.mapGloss}
          arrows={[
            [A, B],
            [C, TIP],
          ]}
          links={[[TIP, BEST]]}
        />
      )}
    </VectorsFrame>
  );
}
