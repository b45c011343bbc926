import type { JSX } from "preact";
import { ChainRuleMode } from "./ChainRuleMode.tsx";
import { GenerateMode } from "./GenerateMode.tsx";
import { NeuralMode } from "./NeuralMode.tsx";
import { PerplexityMode } from "./PerplexityMode.tsx";
import { SpellingMode } from "./SpellingMode.tsx";
import { mode } from "./state.ts";
import "./language-model.css";

const MODES = {
  sentence: ChainRuleMode,
  generate: GenerateMode,
  perplexity: PerplexityMode,
  neural: NeuralMode,
  spelling: SpellingMode,
};

export function LanguageModelView(): JSX.Element {
  const Mode = MODES[mode.value];
  return <Mode />;
}
