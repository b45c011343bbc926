import type { JSX } from "preact";
import { t } from "../locales/index.ts";
import { changeOptions, settings } from "../state/settings.ts";
import { NumberField, Select, WordsField } from "../ui/controls.tsx";

/** The controls for which terms get a column. */
export function VocabularyControls(): JSX.Element {
  const { minDf, maxDf, maxFeatures, vocabulary, order } = settings.value.options;
  const words = t.settings;
  return (
    <>
      <NumberField
        label={words.minDf}
        gloss={words.minDfGloss}
        least={1}
        most={500_000}
        value={typeof minDf === "number" ? minDf : null}
        onChange={(minDf) => changeOptions({ minDf })}
      />
      <NumberField
        label={words.maxDf}
        gloss={words.maxDfGloss}
        least={1}
        most={100}
        value={typeof maxDf === "number" ? null : Math.round(100 * maxDf.fraction)}
        onChange={(percent) => changeOptions({ maxDf: { fraction: percent / 100 } })}
      />
      <NumberField
        label={words.maxFeatures}
        gloss={words.maxFeaturesGloss}
        least={1}
        most={2_000_000}
        value={maxFeatures}
        empty={{ words: words.noLimit, onEmpty: () => changeOptions({ maxFeatures: null }) }}
        onChange={(maxFeatures) => changeOptions({ maxFeatures })}
      />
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
