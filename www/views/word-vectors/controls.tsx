/** The controls that several modes share. */

import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { bound, setter } from "../../ui/bound.ts";
import { AutomaticField, type Control, SEEDS, Select, Switch, TextField } from "../../ui/controls.tsx";
import { architecture, filtered, method, objective, options } from "./state.ts";

/** A box for a word. Its placeholder is what it stands for while it is blank. */
export function WordField(field: Control<string> & { placeholder?: string }): JSX.Element {
  return <TextField {...field} spot="vector-word" />;
}

export function MethodChoice(): JSX.Element {
  return <Select spot="vector-method" {...t.wordVectors.method} {...bound(method)} />;
}

export function NetworkChoices({ bare }: { bare?: boolean }): JSX.Element {
  return (
    <>
      <Select spot="vector-architecture" bare={bare} {...t.wordVectors.architecture} {...bound(architecture)} />
      <Select spot="vector-objective" bare={bare} {...t.wordVectors.objective} {...bound(objective)} />
    </>
  );
}

export const predicts = (): boolean => method.value === "word2vec" || method.value === "fasttext";

const RANGES = {
  dimensions: [1, 1000],
  window: [1, 50],
  negative: [1, 50],
  minCount: [1, 1_000_000],
  epochs: [1, 10_000],
  seed: [SEEDS.least, SEEDS.most],
} as const;

export function Option({ name }: { name: keyof typeof RANGES }): JSX.Element {
  const { [name]: value = null, ...others } = options.value;
  return (
    <AutomaticField
      {...t.wordVectors.options[name]}
      value={value}
      least={RANGES[name][0]}
      most={RANGES[name][1]}
      onChange={(chosen) => setter(options)(chosen === null ? others : { ...others, [name]: chosen })}
    />
  );
}

export function Filtered(): JSX.Element {
  return <Switch {...t.wordVectors.filtered} {...bound(filtered)} />;
}

export function TrainingOptions({ network }: { network: boolean }): JSX.Element {
  return (
    <>
      {network && predicts() && <NetworkChoices />}
      <Option name="dimensions" />
      <Option name="window" />
      <Option name="minCount" />
      {predicts() && objective.value === "negative-sampling" && <Option name="negative" />}
      {method.value !== "hal" && <Option name="epochs" />}
      {method.value !== "hal" && <Option name="seed" />}
      <Filtered />
    </>
  );
}
