/** The controls that several modes share. */

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { limit, type VectorSource } from "wordglass";
import { t } from "../../locales/index.ts";
import { wordKind } from "../../locales/types.ts";
import { Field, NumberField, Select, Switch } from "../../ui/controls.tsx";
import { closeVectors, opened, openVectors, refused, saveVectors } from "./pretrained.ts";
import { architecture, fileWords, filtered, method, objective, options } from "./state.ts";

export const setter =
  <Value,>(held: Signal<Value>): ((value: Value) => void) =>
  (value) => {
    held.value = value;
  };

interface WordProps {
  label: string;
  value: string;
  /** What a blank box stands for. */
  placeholder?: string;
  onChange: (value: string) => void;
}

export function WordField({ label, value, placeholder, onChange }: WordProps): JSX.Element {
  return (
    <Field kind="text" label={label}>
      {(ids) => (
        <input
          {...ids}
          type="text"
          data-spot="vector-word"
          value={value}
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function MethodChoice(): JSX.Element {
  return (
    <div data-spot="vector-method">
      <Select {...t.wordVectors.method} value={method.value} onChange={setter(method)} />
    </div>
  );
}

export function NetworkChoices({ bare }: { bare?: boolean }): JSX.Element {
  return (
    <>
      <div data-spot="vector-architecture">
        <Select
          bare={bare}
          {...t.wordVectors.architecture}
          value={architecture.value}
          onChange={setter(architecture)}
        />
      </div>
      <div data-spot="vector-objective">
        <Select bare={bare} {...t.wordVectors.objective} value={objective.value} onChange={setter(objective)} />
      </div>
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
  seed: [0, 2 ** 32 - 1],
} as const;

export function Option({ name }: { name: keyof typeof RANGES }): JSX.Element {
  const { [name]: value = null, ...others } = options.value;
  const set = setter(options);
  return (
    <NumberField
      {...t.wordVectors.options[name]}
      value={value}
      least={RANGES[name][0]}
      most={RANGES[name][1]}
      empty={{ words: t.wordVectors.automatic, onEmpty: () => set(others) }}
      onChange={(chosen) => set({ ...others, [name]: chosen })}
    />
  );
}

export function Filtered(): JSX.Element {
  return <Switch {...t.wordVectors.filtered} value={filtered.value} onChange={setter(filtered)} />;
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

export function SaveVectors({ source }: { source: VectorSource }): JSX.Element {
  return (
    <p class="toolbar" data-spot="vector-save">
      {(["word2vec", "glove"] as const).map((format) => (
        <button key={format} type="button" class="link" onClick={() => saveVectors(source, format)}>
          {t.wordVectors.save[format]}
        </button>
      ))}
    </p>
  );
}

/** Opens pretrained vectors, and says which are in use. */
export function VectorFilePanel(): JSX.Element {
  const [words, file, refusal] = [t.wordVectors.file, opened.value, refused.value];
  const setMost = (most: number): void => {
    fileWords.value = most;
    if (file) void openVectors(file.file);
  };
  return (
    <section class="vector-panel" data-spot="vector-file">
      <h3>{words.title}</h3>
      <p class="gloss">{file ? words.using(file.file.name, file.words, file.dimensions ?? 0) : words.gloss}</p>
      {!!file?.repeated && <p class="gloss">{words.repeated(file.repeated)}</p>}
      {!!file?.damaged && <p class="gloss">{words.damaged(file.damaged)}</p>}
      {refusal && (
        <p class="problem" role="alert">
          {words.refused(refusal.name, refusal.fault ? wordKind(words.faults, refusal.fault) : words.brokeOff)}
        </p>
      )}
      <div class="toolbar">
        <label class="button">
          {words.open}
          <input
            type="file"
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) void openVectors(input.files[0]);
              input.value = "";
            }}
          />
        </label>
        <NumberField label={words.most} value={fileWords.value} least={1} most={limit("terms")} onChange={setMost} />
        {file && (
          <button type="button" class="link" onClick={closeVectors}>
            {words.close}
          </button>
        )}
      </div>
    </section>
  );
}
