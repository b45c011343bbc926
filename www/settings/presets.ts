/** Presets and named formulas. Their values come from the core. */

import { type Options, type Preset, resolveOptions, type Weighting } from "wordglass";
import { type Changes, defaults } from "../state/settings.ts";

const PRESETS: Preset[] = ["standard", "scikit-learn", "gensim", "textbook"];

/** `standard` has scikit-learn's formula. */
export const FORMULAS = ["scikit-learn", "gensim", "textbook"] as const satisfies Preset[];
export type Formula = (typeof FORMULAS)[number];

export function formulaOf(preset: Preset): Required<Weighting> {
  const { tf, idf, logBase, norm } = resolveOptions({ preset });
  return { tf, idf, logBase, norm };
}

/** What tells one preset from another. */
function conventionOf(preset: Preset): Options {
  const { tokenizer, lowercase, normalize, order } = resolveOptions({ preset });
  return { tokenizer, lowercase, normalize, order, ...formulaOf(preset) };
}

/** A library's preset gives that library's numbers, so it also turns off the page's own tidying. */
export function presetChanges(preset: Preset, now: Options = defaults.options): Changes {
  const own = preset === "standard";
  const { dropListMarkers, dropParticles, keepNegators } = own ? defaults.options : resolveOptions({ preset });
  // A stop list that was chosen by name stays.
  const languageStopList = own && now.stopWords === "none";
  return {
    languageStopList,
    languageTokenizer: own,
    options: { ...conventionOf(preset), dropListMarkers, dropParticles, keepNegators },
  };
}

function agrees(options: Options, part: Options): boolean {
  return (Object.keys(part) as (keyof Options)[]).every((name) => options[name] === part[name]);
}

export function currentPreset(options: Options): Preset | undefined {
  return PRESETS.find((preset) => agrees(options, conventionOf(preset)));
}

export function currentFormula(options: Options): Formula | undefined {
  return FORMULAS.find((formula) => agrees(options, formulaOf(formula)));
}
