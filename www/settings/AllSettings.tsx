import { batch } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../locales/index.ts";
import { exampleChanges, ownChanges } from "../state/settings.ts";

import { FormulaSelect, PresetSelect, WeightingSelects } from "./FormulaControls.tsx";
import { ColumnControls, FrequencyFilters } from "./VocabularyControls.tsx";
import {
  FlagSwitch,
  MinLengthField,
  NgramFields,
  StemmerSelect,
  StopListControls,
  TokenizerSelect,
} from "./WordControls.tsx";

export function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

function reset(): void {
  batch(() => {
    exampleChanges.value = {};
    ownChanges.value = {};
  });
}

interface Props {
  /** The controls that the view already has in sight. */
  except?: ("preset" | "words" | "formula" | "filters")[];
  /** The view's own group, which comes first. */
  children?: ComponentChildren;
}

/** Everything that shapes the vectors. The same settings hold in every view. */
export function AllSettings({ except = [], children }: Props): JSX.Element {
  const words = t.settings;
  return (
    <>
      {children}
      <Group title={words.cutting}>
        {!except.includes("preset") && <PresetSelect />}
        {!except.includes("words") && <TokenizerSelect />}
        <FlagSwitch flag="lowercase" />
        <FlagSwitch flag="normalize" />
        <NgramFields />
      </Group>
      <Group title={words.dropping}>
        <StopListControls />
        <FlagSwitch flag="dropListMarkers" />
        <MinLengthField />
        <StemmerSelect />
      </Group>
      <Group title={words.vocabulary}>
        {!except.includes("filters") && <FrequencyFilters />}
        <ColumnControls />
      </Group>
      <Group title={words.weighing}>
        {!except.includes("formula") && <FormulaSelect />}
        <WeightingSelects />
        <button type="button" class="link" onClick={reset}>
          {words.reset}
        </button>
      </Group>
    </>
  );
}
