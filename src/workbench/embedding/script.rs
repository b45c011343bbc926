//! "Copy as Python" for the Word vectors view.

use serde::Deserialize;

use super::{VectorTraining, WindowMatrix};
use crate::embedding::{EmbeddingRecipe, respelt};
use crate::python::{self, embedding};
use crate::workbench::{Outcome, Script, Workbench};

/// What a script makes.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum VectorScriptQuestion {
    /// Vectors from the documents, and the neighbours of a word.
    Trained {
        /// What is trained, and on which words.
        training: VectorTraining,
        /// As it was typed. The commonest stands in for one that has no vector.
        word: String,
    },
    /// Vectors from the first words of a file, and the neighbours of a word.
    File {
        /// The file for the script to open.
        name: String,
        /// How many of its words to read.
        most: usize,
        /// As it was typed. The commonest stands in for one that has no vector.
        word: String,
    },
    /// The co-occurrence matrix.
    Counts {
        /// Of which words, and how they are counted.
        matrix: WindowMatrix,
    },
}

impl Workbench {
    /// A script that does what the view does.
    pub fn vector_script(&self, question: VectorScriptQuestion) -> Outcome<Script> {
        let script = match question {
            VectorScriptQuestion::File { name, most, word } => {
                embedding::pretrained(&name, most, word.trim())
            }
            VectorScriptQuestion::Counts { matrix } => {
                let (mut script, recipe) = self.vector_script_start(matrix.training)?;
                embedding::counts(&mut script, matrix.counting, recipe.min_count);
                script
            }
            VectorScriptQuestion::Trained { training, word } => {
                let (mut script, recipe) = self.vector_script_start(training)?;
                let lexicon = self.vector_lexicon(training)?;
                let word = respelt(word.trim(), &self.training_words(false)?)?;
                let known = lexicon.word(lexicon.find(&word).unwrap_or(0));
                embedding::trained(&mut script, &training.options, &recipe, known);
                script
            }
        };
        Ok(script.into())
    }

    /// A script that has got as far as the words of each document, and what the options come to.
    fn vector_script_start(
        &self,
        training: VectorTraining,
    ) -> Outcome<(python::Script, EmbeddingRecipe)> {
        let (all, lexicon) = (self.documents()?, self.vector_lexicon(training)?);
        let documents = self.for_python(&all.corpus)?;
        let script = embedding::sentences(documents, &self.training_words(training.filtered)?)?;
        Ok((script, training.options.recipe(&lexicon)?))
    }
}
