/** The controls for which terms get a column. */

import type { ComponentChildren, JSX } from "preact";
import { type EmptiedBy, limit } from "wordglass";
import { t } from "../locales/index.ts";
import { changeOptions, settings } from "../state/settings.ts";
import { NumberField, Select, WordsField } from "../ui/controls.tsx";

const MOST_COUNT = 999_999_999;

/** `below` may put something under each filter, such as what it removes. */
export function FrequencyFilters({ below }: { below?: (step: EmptiedBy) => ComponentChildren }): JSX.Element {
  const { minDf, maxDf, minCount, maxCount, maxFeatures } = settings.value.options;
  const words = t.settings;
  const unlimited = (name: "maxCount" | "maxFeatures"): { words: string; onEmpty: () => void } => ({
    words: words.noLimit,
    onEmpty: () => changeOptions({ [name]: null }),
  });
  return (
    <>
      <NumberField
        label={words.minDf}
        gloss={words.minDfGloss}
        least={1}
        most={limit("documents")}
        value={typeof minDf === "number" ? minDf : null}
        onChange={(minDf) => changeOptions({ minDf })}
      />
      {below?.("min-df")}
      <NumberField
        label={words.maxDf}
        gloss={words.maxDfGloss}
        least={1}
        most={100}
        value={typeof maxDf === "number" ? null : Math.round(100 * maxDf.fraction)}
        onChange={(percent) => changeOptions({ maxDf: { fraction: percent / 100 } })}
      />
      {below?.("max-df")}
      <NumberField
        label={words.minCount}
        least={1}
        most={MOST_COUNT}
        value={Math.max(minCount, 1)}
        onChange={(minCount) => changeOptions({ minCount })}
      />
      {below?.("min-count")}
      <NumberField
        label={words.maxCount}
        least={1}
        most={MOST_COUNT}
        value={maxCount}
        empty={unlimited("maxCount")}
        onChange={(maxCount) => changeOptions({ maxCount })}
      />
      {below?.("max-count")}
      <NumberField
        label={words.maxFeatures}
        gloss={words.maxFeaturesGloss}
        least={1}
        most={limit("terms")}
        value={maxFeatures}
        empty={unlimited("maxFeatures")}
        onChange={(maxFeatures) => changeOptions({ maxFeatures })}
      />
      {below?.("vocabulary")}
    </>
  );
}

export function ColumnControls(): JSX.Element {
  const { vocabulary, order } = settings.value.options;
  const words = t.settings;
  return (
    <>
      <WordsField
        label={words.ownVocabulary}
        gloss={words.ownVocabularyGloss}
        value={vocabulary ?? []}
        onChange={(terms) => changeOptions({ vocabulary: terms.length > 0 ? terms : null })}
      />
      <Select label={words.order} choices={words.orders} value={order} onChange={(order) => changeOptions({ order })} />
    </>
  );
}
