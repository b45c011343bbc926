import type { JSX } from "preact";
import { useAnswer } from "../../engine/use-answer.ts";
import { CsvButton } from "../../export/CsvButton.tsx";
import { t } from "../../locales/index.ts";
import { FlagSwitch, NgramFields, nameOf, TokenizerSelect, useTokenizer } from "../../settings/WordControls.tsx";
import { pickedDocument } from "../../state/selection.ts";
import { StepFrame, StepSettings, TrialField } from "./StepFrame.tsx";
import { trial } from "./state.ts";

/** The tokenizers side by side, on one text. */
export function CutStep(): JSX.Element {
  const latest = useAnswer("cuts", { range: { first: pickedDocument.value ?? 0, count: 1 }, text: trial.value });
  const [inForce, choose] = useTokenizer();
  const [cuts, words] = [latest.answer?.cuts ?? [], t.pipeline];
  const tryTricky = (): void => {
    trial.value = words.trickyWords;
  };
  const side = (
    <StepSettings title={t.settings.cutting}>
      <TokenizerSelect />
      <p class="gloss">{words.tokenizerGlosses[nameOf(inForce)]}</p>
      <NgramFields />
      <FlagSwitch flag="dropParticles" />
    </StepSettings>
  );
  const controls = (
    <>
      <TrialField />
      <button type="button" class="link" onClick={tryTricky}>
        {words.tryTricky}
      </button>
    </>
  );
  return (
    <StepFrame latest={latest} controls={controls} side={side}>
      <p class="specimen">{latest.answer?.text}</p>
      <div class="cuts" role="radiogroup" aria-label={words.sideBySide} data-spot="tokenizers">
        {cuts.map(({ tokenizer, tokens }) => {
          const name = nameOf(tokenizer);
          return (
            <div key={name}>
              <label title={words.tokenizerGlosses[name]}>
                <input
                  type="radio"
                  name="tokenizer"
                  checked={name === nameOf(inForce)}
                  onChange={() => choose(tokenizer)}
                />
                {t.settings.tokenizers[name]}
                <small>{words.effects.tokens(tokens.length)}</small>
              </label>
              <p>
                {tokens.map(([text, agreed], index) => (
                  <span key={index} class={agreed ? "chip" : "chip hue-1"}>
                    {text}
                  </span>
                ))}
              </p>
            </div>
          );
        })}
      </div>
      <div class="tokens-foot">
        <span class="key">
          <span class="chip">{words.key.agreed}</span>
          <span class="chip hue-1">{words.key.disputed}</span>
        </span>
        <CsvButton
          name={words.sideBySide}
          rows={() =>
            cuts.map(({ tokenizer, tokens }) => [
              t.settings.tokenizers[nameOf(tokenizer)],
              ...tokens.map(([text]) => text),
            ])
          }
        />
      </div>
    </StepFrame>
  );
}
