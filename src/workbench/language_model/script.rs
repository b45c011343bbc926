//! "Copy as Python" for each mode of the view.

use serde::Deserialize;

use super::writing::LENGTH;
use super::{
    ChainQuestion, GenerationQuestion, NeuralQuestion, NgramChoice, Outcome, PerplexityQuestion,
    ProofreadQuestion, Workbench,
};
use crate::language_model::{HeldOut, NeuralOptions};
use crate::python::language_model::ModelScript;
use crate::workbench::Script;

/// What the view is showing.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LmScriptQuestion {
    /// The chain rule.
    Chain(ChainQuestion),
    /// A generated sentence.
    Generated(GenerationQuestion),
    /// Perplexity against n.
    Curve(PerplexityQuestion),
    /// The neural model.
    Neural(NeuralQuestion),
    /// The candidates for a word.
    Proofread(ProofreadQuestion),
}

impl Workbench {
    fn lm_script_of(&self, held_out: Option<HeldOut>) -> Outcome<ModelScript> {
        let all = self.documents()?;
        let documents = self.for_python(&all.corpus)?;
        let words = self.options()?.words.keeping_all_words();
        Ok(ModelScript::new(&self.lm_read()?.text, documents, &words, held_out)?)
    }

    fn lm_script_with(&self, choice: NgramChoice) -> Outcome<ModelScript> {
        let script = self.lm_script_of(choice.held_out)?;
        Ok(script.with_model(choice.order, choice.min_count, choice.smoother))
    }

    /// A script that gives what the view is showing.
    pub fn lm_script(&self, question: LmScriptQuestion) -> Outcome<Script> {
        let script = match question {
            LmScriptQuestion::Chain(chain) => {
                self.lm_script_with(chain.model)?.chain(&self.lm_chain_words(&chain)?.words)
            }
            LmScriptQuestion::Generated(GenerationQuestion { model, text, seed, .. }) => {
                self.lm_script_with(model)?.generation(&self.lm_typed(&text)?.words, LENGTH, seed)
            }
            LmScriptQuestion::Curve(PerplexityQuestion { min_count, smoother, held_out }) => {
                self.lm_script_of(Some(held_out))?.curve(min_count, smoother)
            }
            LmScriptQuestion::Neural(NeuralQuestion { options, held_out, step, .. }) => {
                let options = NeuralOptions { epochs: step.min(options.epochs), ..options };
                self.lm_script_of(Some(held_out))?.neural(&options)
            }
            LmScriptQuestion::Proofread(proofread) => {
                let (model, found) = (proofread.model, self.lm_proofread(proofread)?);
                let place = found.place;
                let words = [&found.corrected[..place], &found.typed.words[place..]].concat();
                self.lm_script_with(model)?.spelling(&words, place)
            }
        };
        Ok(script.into())
    }
}
