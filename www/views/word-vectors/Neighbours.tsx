/** A word's neighbours, on a map and in a list. */

import type { JSX } from "preact";
import type { NearWords } from "wordglass";
import { t } from "../../locales/index.ts";
import { bound, setter } from "../../ui/bound.ts";
import { Segmented } from "../../ui/controls.tsx";
import { Note } from "../../ui/Messages.tsx";
import { WordField } from "./controls.tsx";
import { VectorsFrame } from "./Frame.tsx";
import { NearList } from "./NearList.tsx";
import { opened, source, useVectors } from "./pretrained.ts";
import { method, projection, word } from "./state.ts";
import { WordChart } from "./WordChart.tsx";

export function Neighbours(): JSX.Element {
  const near = { source: source.value, word: word.value };
  const now = useVectors("vectorNeighbours", near).answer;
  const latest = useVectors("vectorMap", { near, projection: projection.value });
  const words = t.wordVectors.near;
  return (
    <VectorsFrame
      latest={latest}
      controls={
        <>
          <WordField label={t.wordVectors.word} placeholder={now?.word} {...bound(word)} />
          <Segmented {...words.projection} {...bound(projection)} />
        </>
      }
      side={
        !!now?.nearest.length && (
          <NearList
            title={words.title(now.word)}
            nearest={now.nearest}
            cosineWith={(b) => ({ kind: "words", source: near.source, a: now.word, b })}
            onPick={setter(word)}
          />
        )
      }
    >
      {now && <Makings now={now} />}
      {latest.answer && <WordChart name={words.map} map={latest.answer} gloss={words.mapGloss} onPick={setter(word)} />}
    </VectorsFrame>
  );
}

/** Where a word's vector comes from, if not simply from a row of its own. */
function Makings({ now: { word, known, grams, nearest } }: { now: NearWords }): JSX.Element | null {
  const words = t.wordVectors.near;
  if (grams.length > 0) {
    const made = nearest.length > 0 ? words.unseen : words.noGrams;
    return (
      <section data-spot="vector-grams">
        <p>{(known ? words.seen : made)(word)}</p>
        <ul class="vector-grams">
          {grams.map(([gram, met], index) => (
            <li key={index}>{met ? <bdi>{gram}</bdi> : <s>{gram}</s>}</li>
          ))}
        </ul>
      </section>
    );
  }
  if (known) return null;
  return (
    <Note>
      {t.wordVectors.noVector(word)}{" "}
      {!opened.value && method.value !== "fasttext" && (
        <button type="button" class="link" onClick={() => setter(method)("fasttext")}>
          {words.tryFastText}
        </button>
      )}
    </Note>
  );
}
