/** The controls of the view. */

import type { JSX } from "preact";
import type { TypedWords } from "wordglass";
import { t } from "../../locales/index.ts";
import { type Bound, bound, boundField, setter } from "../../ui/bound.ts";
import { type Control, Field, NumberField, SEEDS, Select, Switch, TextField, useDraft } from "../../ui/controls.tsx";
import {
  constants,
  heldOut,
  isSplit,
  isTesting,
  minCount,
  mode,
  neural,
  smoothing,
  trainingOnly,
  usualMinCount,
} from "./state.ts";

export function OrderSelect({ value, onChange, least = 1 }: Bound<number> & { least?: number }): JSX.Element {
  const words = t.languageModel;
  return (
    <Select
      spot="order"
      label={words.order}
      gloss={words.orderGloss}
      choices={Object.fromEntries(Object.entries(words.orders).slice(least - 1))}
      value={String(value)}
      onChange={(order) => onChange(Number(order))}
    />
  );
}

export function SmoothingSelect(): JSX.Element {
  const words = t.languageModel;
  return (
    <Select
      spot="smoothing"
      label={words.smoothing}
      gloss={words.smoothingGloss}
      choices={words.smoothings}
      {...bound(smoothing())}
    />
  );
}

/** A sentence. While it is empty, the example that stands in for it shows through. */
export function SentenceField({ typed, ...field }: Control<string> & { typed?: TypedWords }): JSX.Element {
  return (
    <div class="lm-sentence" data-spot="sentence">
      <TextField
        {...field}
        placeholder={typed?.words.join(" ")}
        error={typed?.cut ? t.languageModel.cut(typed.words.length) : undefined}
      />
    </div>
  );
}

/** A number above 0 and up to 1. */
function FractionField({ value, onChange, ...named }: Control<number>): JSX.Element {
  const [draft, setDraft] = useDraft(String(value), (typed) => String(Number(typed)));
  const valid = (typed: string): boolean => Number(typed) > 0 && Number(typed) <= 1;
  return (
    <Field {...named} error={valid(draft) ? undefined : t.languageModel.aboveZero}>
      {(ids) => (
        <input
          {...ids}
          type="number"
          step="any"
          min={0}
          max={1}
          value={draft}
          aria-invalid={!valid(draft)}
          onInput={({ currentTarget: { value: typed } }) => {
            setDraft(typed);
            if (valid(typed)) onChange(Number(typed));
          }}
        />
      )}
    </Field>
  );
}

function NeuralControls(): JSX.Element {
  const { settings, rate } = t.languageModel.neural;
  const field = (name: keyof typeof settings, least: number, most: number): JSX.Element => (
    <NumberField {...settings[name]} least={least} most={most} {...boundField(neural, name)} />
  );
  return (
    <>
      {field("dimensions", 1, 32)}
      {field("hidden", 1, 128)}
      {field("epochs", 1, 200)}
      <FractionField {...rate} {...boundField(neural, "rate")} />
      {field("seed", SEEDS.least, SEEDS.most)}
    </>
  );
}

export function MoreControls(): JSX.Element {
  const words = t.languageModel;
  return (
    <>
      <NumberField
        label={words.minCount}
        gloss={words.minCountGloss}
        least={1}
        most={1000}
        empty={{ words: String(usualMinCount.value), onEmpty: () => setter(minCount)(null) }}
        {...bound(minCount)}
      />
      {mode.value === "neural" ? (
        <NeuralControls />
      ) : (
        (["k", "alpha", "discount"] as const).map((name) => (
          <FractionField key={name} {...words.constants[name]} {...boundField(constants, name)} />
        ))
      )}
      {isSplit.value && (
        <>
          <NumberField
            label={words.percent}
            gloss={words.percentGloss}
            least={1}
            most={99}
            {...boundField(heldOut, "percent")}
          />
          <NumberField
            label={words.splitSeed}
            gloss={words.splitSeedGloss}
            {...SEEDS}
            {...boundField(heldOut, "seed")}
          />
        </>
      )}
      {!isTesting.value && (
        <Switch label={words.trainingOnly} gloss={words.trainingOnlyGloss} {...bound(trainingOnly)} />
      )}
    </>
  );
}
