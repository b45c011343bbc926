//! What the Topics view asks. LSA is found once, and any rank of it is then looked up. LDA is
//! swept as far as is asked, and going back replays it from its seed.

mod lda;
mod lda_working;
mod lsa;
mod lsa_working;
mod neighbours;
mod tiles;
mod words;
mod working;

use std::cell::RefCell;

use serde::Serialize;

pub use lda::{LdaDocument, LdaRun, LdaSweep, LdaSweepQuestion, LdaTerm, LdaTopic};
pub use lda_working::{LdaNumber, LdaWorkingQuestion};
pub use lsa::{LsaModel, LsaTerm, LsaTopics};
pub use lsa_working::{LsaNumber, LsaWorkingQuestion};
pub use neighbours::{LsaNeighbour, LsaNeighbours, LsaQuestion};
pub use tiles::LsaTiles;
pub use words::LdaStretch;
pub use working::{TopicAddend, TopicFactor, TopicLabel, TopicNumber, TopicSum, TopicWorking};

use super::stage::Stage;
use super::{Outcome, Script, Workbench};
use crate::python::{self, Pipeline};
use crate::reduce::Factors;
use crate::text::WordOptions;
use crate::topics::{Lda, LdaOptions};
use crate::vectorize::{Counts, TermOptions};
use crate::{Options, Result};

/// With fewer documents or words than these, topics are mostly chance.
const ENOUGH_DOCUMENTS: usize = 20;
const ENOUGH_WORDS: f64 = 300.0;

/// The stages of the view. They last as long as the documents do.
#[derive(Default)]
pub(super) struct Stages {
    factors: Stage<(Options, usize), Factors>,
    sampler: Stage<(WordOptions, TermOptions, LdaOptions), RefCell<Lda>>,
}

/// How much text the topics are learnt from.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TopicCorpus {
    /// The number of documents.
    pub documents: usize,
    /// The number of terms.
    pub terms: usize,
    /// The number of words that were counted.
    pub words: f64,
    /// Whether that is too little for the topics to be trusted.
    pub too_small: bool,
}

impl TopicCorpus {
    fn of(Counts { matrix, .. }: &Counts) -> Self {
        let (documents, words) = (matrix.rows(), matrix.values().iter().sum());
        let too_small = documents < ENOUGH_DOCUMENTS || words < ENOUGH_WORDS;
        Self { documents, terms: matrix.columns(), words, too_small }
    }

    /// How many topics to start with: no more than have a colour each.
    fn suitable_topics(self) -> usize {
        let least = if self.documents < 8 { 2 } else { 3 };
        (self.documents / 4).isqrt().clamp(least, 10)
    }
}

impl Workbench {
    fn topic_script(
        &self,
        write: impl FnOnce(Pipeline) -> Result<python::Script>,
    ) -> Outcome<Script> {
        let (corpus, options) = (&self.documents()?.corpus, &self.options()?);
        let documents = self.for_python(corpus)?;
        Ok(write(Pipeline { documents, options })?.into())
    }
}
