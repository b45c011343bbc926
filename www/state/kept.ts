/** The state of the views that autosave, links and lessons keep. Stored work knows each part by its name, so names never change. */
import { type Signal, signal } from "@preact/signals";

interface Kept {
  signal: Signal<unknown>;
  initial: () => unknown;
  suits: (value: unknown) => boolean;
  /** Whether a string in it is the reader's own, and not one of some choices. */
  typed?: true;
}

const registry = new Map<string, Kept>();

const kindOf = (value: unknown): string => (Array.isArray(value) ? "array" : typeof value);

/**
 * A signal whose value is plain JSON. One that starts as null may later hold anything.
 * `afresh` is what it goes back to, where that depends on more than its name.
 */
export function kept<Value>(name: string, initial: Value, afresh = (): Value => initial): Signal<Value> {
  const held = signal(initial);
  const suits = (value: unknown): boolean => initial === null || (value !== null && kindOf(value) === kindOf(initial));
  registry.set(name, { signal: held, initial: afresh, suits, typed: true });
  return held;
}

/** One of some choices, the first to begin with. */
export function keptChoice<const Choice extends string>(name: string, choices: [Choice, ...Choice[]]): Signal<Choice> {
  const held = signal(choices[0]);
  registry.set(name, { signal: held, initial: () => choices[0], suits: (value) => choices.includes(value as Choice) });
  return held;
}

export type KeptValues = Record<string, unknown>;

/** The parts that more than one view reads, besides those whose names have no view in them. */
const COMMON = /^(picked\.|similarity\.compared$|clusters\.names$|[^.]+$)/;

/** All the parts; or only those of one view, with no typed text but what is in its boxes now. */
export function keptValues(only?: { view: string; inBoxes: string[] }): KeptValues {
  const isOnShow = ([name, { signal, typed }]: [string, Kept]): boolean =>
    !only ||
    COMMON.test(name) ||
    (name.startsWith(`${only.view}.`) &&
      (!typed || typeof signal.value !== "string" || only.inBoxes.includes(signal.value)));
  return Object.fromEntries([...registry].filter(isOnShow).map(([name, { signal }]) => [name, signal.value]));
}

/** Sets the parts that `values` name. An object takes any field that it lacks from its initial value. */
export function setKept(values: KeptValues): void {
  for (const [name, { signal, initial, suits }] of registry) {
    const [value, first] = [values[name], initial()];
    if (value === undefined || !suits(value)) continue;
    signal.value = first && kindOf(first) === "object" ? { ...first, ...(value as object) } : value;
  }
}

export function resetKept(): void {
  for (const { signal, initial } of registry.values()) signal.value = initial();
}
