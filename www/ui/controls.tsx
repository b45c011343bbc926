/** The page's form controls. Each has a name, and may have a one-line gloss. */

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../locales/index.ts";
import type { Bound } from "./bound.ts";

interface Named {
  label: string;
  gloss?: string;
  /** The name by which a lesson lights it up. */
  spot?: string;
}

export type Control<Value> = Named & Bound<Value>;

/** What ties an input to its label and its gloss. */
interface Ids {
  id: string;
  "aria-describedby"?: string;
}

interface FieldProps extends Named {
  kind?: string;
  error?: string;
  children: (ids: Ids) => ComponentChildren;
}

/** The style sheet shows the gloss where there is room, and it is a tooltip everywhere. */
export function Field({ label, gloss, spot, kind = "", error, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={`field ${kind}`} title={gloss} data-spot={spot}>
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": gloss && `${id}-gloss` })}
      {error && (
        <small class="field-error" role="alert">
          {error}
        </small>
      )}
      {gloss && (
        <small id={`${id}-gloss`} class="gloss">
          {gloss}
        </small>
      )}
    </div>
  );
}

export function Switch({ value, onChange, ...named }: Control<boolean>): JSX.Element {
  return (
    <Field kind="switch" {...named}>
      {(ids) => (
        <input
          {...ids}
          type="checkbox"
          role="switch"
          aria-checked={value}
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

interface Choice<Value extends string> extends Named {
  /** Undefined where the settings match none of the choices. */
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** The words for each value, in order. */
  choices: Partial<Record<Value, string>>;
  /** The choices speak for themselves, so only a screen reader gets the label. */
  bare?: boolean;
}

export function Select<Value extends string>({ value, onChange, choices, bare, ...named }: Choice<Value>): JSX.Element {
  return (
    <Field kind={bare ? "bare" : undefined} {...named}>
      {(ids) => (
        <select {...ids} value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value as Value)}>
          {value === undefined && (
            <option value="" disabled>
              {t.settings.custom}
            </option>
          )}
          {Object.entries<string | undefined>(choices).map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices, all in sight. */
export function Segmented<Value extends string>({
  label,
  spot,
  value,
  onChange,
  choices,
  notes,
}: Choice<Value> & { notes?: Record<Value, string> }): JSX.Element {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label} data-spot={spot}>
      {Object.entries<string | undefined>(choices).map(([choice, words]) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice as Value)} />
          {words}
          {notes && <small aria-hidden="true">{notes[choice as Value]}</small>}
        </label>
      ))}
    </div>
  );
}

/** What is typed in a box, which may be on its way to being valid. It follows `shown` when that changes by other means. */
export function useDraft(
  shown: string,
  means: (draft: string) => string = (draft) => draft,
): [string, (draft: string) => void] {
  const [draft, setDraft] = useState(shown);
  // Only a change from outside may overwrite the draft.
  useLayoutEffect(() => setDraft((now) => (means(now) === shown ? now : shown)), [shown]);
  return [draft, setDraft];
}

interface NumberProps extends Named {
  value: number | null;
  onChange: (value: number) => void;
  least: number;
  most: number;
  /** What an empty box means, and what to do then. Without it, the box must hold a number. */
  empty?: { words: string; onEmpty: () => void };
  /** Says why a number is too large, where there is more to say than the range. */
  tooLarge?: string;
}

export function NumberField({ value, onChange, least, most, empty, tooLarge, ...named }: NumberProps): JSX.Element {
  const [draft, setDraft] = useDraft(String(value ?? ""));
  const valid = (typed: string): boolean => /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most;
  const onInput = (typed: string): void => {
    setDraft(typed);
    if (valid(typed)) onChange(Number(typed));
    else if (typed === "") empty?.onEmpty();
  };
  const wrong = draft !== "" && !valid(draft);
  const error = (Number(draft) > most && tooLarge) || t.settings.numberBetween(least, most);
  return (
    <Field {...named} error={wrong ? error : undefined}>
      {(ids) => (
        <input
          {...ids}
          type="number"
          min={least}
          max={most}
          value={draft}
          placeholder={empty?.words}
          aria-invalid={wrong}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface TextProps extends Control<string> {
  code?: boolean;
  placeholder?: string;
  error?: string;
}

export function TextField({ value, onChange, code = false, placeholder, ...named }: TextProps): JSX.Element {
  return (
    <Field kind="text" {...named}>
      {(ids) => (
        <input
          {...ids}
          type="text"
          class={code ? "code" : undefined}
          value={value}
          spellcheck={false}
          autocapitalize="off"
          placeholder={placeholder}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** A number that the page chooses for as long as the box is empty. */
export function AutomaticField(props: Control<number | null> & Pick<NumberProps, "least" | "most">): JSX.Element {
  return <NumberField {...props} empty={{ words: t.settings.automatic, onEmpty: () => props.onChange(null) }} />;
}

/** A seed is any number of 32 bits. */
export const SEEDS = { least: 0, most: 2 ** 32 - 1 };

/** A list of words, with commas or line breaks between them. */
export function WordsField({
  value,
  onChange,
  rows = 3,
  ...named
}: Control<string[]> & { rows?: number }): JSX.Element {
  const split = (typed: string): string[] =>
    [...new Set(typed.split(/[,、\n]/).map((word) => word.trim()))].filter(Boolean);
  const [draft, setDraft] = useDraft(value.join(", "), (typed) => split(typed).join(", "));
  const onInput = (typed: string): void => {
    setDraft(typed);
    onChange(split(typed));
  };
  return (
    <Field {...named}>
      {(ids) => (
        <textarea
          {...ids}
          rows={rows}
          value={draft}
          spellcheck={false}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
