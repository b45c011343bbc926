//! "Copy as Python" for the Word vectors view.

use serde::Deserialize;

use super::{VectorTraining, WindowMatrix};
use crate::python::embedding;
use crate::workbench::{Outcome, Script, Workbench};

/// What a script makes.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum VectorScriptQuestion {
    /// Vectors from the documents, and the neighbours of a word.
    Trained { training: VectorTraining, word: String },
    /// Vectors from the first words of a file, and the neighbours of a word.
    File { name: String, most: usize, word: String },
    /// The co-occurrence matrix.
    Counts { matrix: WindowMatrix },
}

impl Workbench {
    /// A script that does what the view does.
    pub fn vector_script(&self, question: VectorScriptQuestion) -> Outcome<Script> {
        let training = match &question {
            VectorScriptQuestion::File { name, most, word } => {
                return Ok(Script {
                    code: embedding::pretrained(name, *most, word.trim()).finish(),
                });
            }
            VectorScriptQuestion::Trained { training, .. } => *training,
            VectorScriptQuestion::Counts { matrix } => matrix.training,
        };
        let (all, lexicon) = (self.documents()?, self.vector_lexicon(training)?);
        let documents = self.for_python(&all.corpus)?;
        let mut script = embedding::sentences(documents, &self.training_words(training.filtered)?)?;
        let recipe = training.options.recipe(&lexicon)?;
        match question {
            VectorScriptQuestion::Counts { matrix } => {
                embedding::counts(&mut script, matrix.counting, recipe.min_count)
            }
            VectorScriptQuestion::Trained { word, .. }
            | VectorScriptQuestion::File { word, .. } => {
                let word = crate::embedding::respelt(word.trim(), &self.training_words(false)?)?;
                let known = if lexicon.find(&word).is_some() { &word } else { lexicon.word(0) };
                embedding::trained(&mut script, &training.options, &recipe, known);
            }
        }
        Ok(Script { code: script.finish() })
    }
}
