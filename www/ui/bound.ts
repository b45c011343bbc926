/** Controls that stand for a signal. */

import type { Signal } from "@preact/signals";

export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function setter<Value>(held: Signal<Value>): (value: Value) => void {
  return (value) => {
    held.value = value;
  };
}

export function bound<Value>(held: Signal<Value>): Bound<Value> {
  return { value: held.value, onChange: setter(held) };
}

/** The same, for one field of a signal. */
export function boundField<Whole extends object, Key extends keyof Whole>(
  held: Signal<Whole>,
  key: Key,
): Bound<Whole[Key]> {
  return { value: held.value[key], onChange: (value) => setter(held)({ ...held.value, [key]: value }) };
}
