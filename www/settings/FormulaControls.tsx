/** The controls for presets and for how counts become weights. */

import type { JSX } from "preact";
import type { Weighting } from "wordglass";
import { t } from "../locales/index.ts";
import { change, changeOptions, defaults, settings } from "../state/settings.ts";
import { Select } from "../ui/controls.tsx";
import { inBase } from "./describe.ts";
import { currentFormula, currentPreset, FORMULAS, type Formula, formulaOf, presetChanges } from "./presets.ts";
import { nameOf } from "./WordControls.tsx";

export function PresetSelect(): JSX.Element {
  const value = currentPreset(settings.value.options);
  return (
    <Select
      label={t.settings.preset}
      spot="preset"
      gloss={t.settings.presetGloss}
      choices={t.settings.presets}
      value={value}
      onChange={(preset) => change(presetChanges(preset, settings.value.options))}
    />
  );
}

export function FormulaSelect(): JSX.Element {
  return (
    <Select<Formula>
      label={t.settings.formula}
      spot="formula"
      gloss={t.settings.formulaGloss}
      choices={Object.fromEntries(FORMULAS.map((formula) => [formula, t.settings.presets[formula]]))}
      value={currentFormula(settings.value.options)}
      onChange={(formula) => changeOptions(formulaOf(formula))}
    />
  );
}

function formulaInWords(weighting: Required<Weighting>): string {
  const { tf, idf, norm } = weighting;
  return t.settings.formulaInWords(
    inBase(t.settings.tfs[tf], weighting),
    inBase(t.settings.idfs[idf], weighting),
    norm,
  );
}

/** Says what a library's preset did to Words and Formula, or that the weights are not TF-IDF at all. */
export function PresetNote(): JSX.Element | null {
  const { options } = settings.value;
  const preset = currentPreset(options);
  if (options.idf === "none") {
    const { idf, norm } = defaults.options;
    return (
      <p class="preset-note">
        {t.settings.noIdf}{" "}
        <button type="button" class="link" onClick={() => changeOptions({ idf, norm })}>
          {t.settings.useIdf}
        </button>
      </p>
    );
  }
  if (!preset || preset === "standard") return null;
  const words = t.settings.tokenizers[nameOf(options.tokenizer)];
  return (
    <p class="preset-note">
      {t.settings.presetDid(t.settings.presets[preset], words, options.lowercase, formulaInWords(options))}
    </p>
  );
}

export function WeightingSelects(): JSX.Element {
  const { options } = settings.value;
  const words = t.settings;
  return (
    <>
      <Select
        label={words.tf}
        gloss={words.tfGloss}
        choices={words.tfs}
        value={options.tf}
        onChange={(tf) => changeOptions({ tf })}
      />
      <Select
        label={words.idf}
        gloss={words.idfGloss}
        choices={words.idfs}
        value={options.idf}
        onChange={(idf) => changeOptions({ idf })}
      />
      <Select
        label={words.logBase}
        choices={words.logBases}
        value={options.logBase}
        onChange={(logBase) => changeOptions({ logBase })}
      />
      <Select
        label={words.norm}
        gloss={words.normGloss}
        choices={words.norms}
        value={options.norm}
        onChange={(norm) => changeOptions({ norm })}
      />
    </>
  );
}
