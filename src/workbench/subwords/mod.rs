//! What the Subwords view asks. Training runs once, and any step of it is then looked up.

mod steps;
mod unseen;

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use steps::{
    CutDocument, PairRow, PairSource, PairSources, PairSourcesQuestion, SubwordStep,
    SubwordStepQuestion,
};
pub use unseen::{UnseenCuts, UnseenQuestion};

use super::stage::Stage;
use super::{Outcome, Work, Workbench};
use crate::subword::{Algorithm, Model, Reading, Training, Words};
use crate::text::WordOptions;

/// The stages of the Subwords view. They last as long as the documents do.
#[derive(Default)]
pub(super) struct Stages {
    read: Stage<WordOptions, Read>,
}

struct Read {
    words: Arc<Words>,
    /// One for each algorithm, as an unseen word is cut by all three.
    models: [Stage<Option<usize>, Model>; 3],
}

/// Which model.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SubwordTraining {
    /// How it learns.
    #[cfg_attr(feature = "wasm", tsify(type = "SubwordAlgorithm"))]
    pub algorithm: Algorithm,
    /// How many pieces it learns. If unset, a number that suits the corpus.
    pub pieces: Option<usize>,
}

/// The trade that training makes, before each step and after the last.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SubwordCurve {
    /// The size of the vocabulary.
    pub sizes: Vec<usize>,
    /// The length of the corpus in tokens.
    pub tokens: Vec<usize>,
}

impl Workbench {
    fn subword_words(&self) -> Outcome<Rc<Read>> {
        self.require_text()?;
        let (documents, cleaning) = (self.documents()?, self.options()?.words.only_cleaning());
        documents.subwords.read.drive(
            cleaning.clone(),
            self.clock(Work::Counting),
            || Reading::new(documents.corpus.documents.clone(), &cleaning),
            |words| Ok(Read { words, models: Default::default() }),
        )
    }

    fn subword_model(&self, training: SubwordTraining) -> Outcome<Rc<Model>> {
        let (read, SubwordTraining { algorithm, pieces }) = (self.subword_words()?, training);
        let start = || Training::new(read.words.clone(), algorithm, pieces);
        read.models[algorithm as usize].drive(pieces, self.clock(Work::Training), start, Ok)
    }

    /// Vocabulary size against token count.
    pub fn subword_curve(&self, training: SubwordTraining) -> Outcome<SubwordCurve> {
        let model = self.subword_model(training)?;
        let (sizes, tokens) = (0..=model.steps()).map(|steps| model.sizes(steps)).unzip();
        Ok(SubwordCurve { sizes, tokens })
    }
}
