//! What every part of the page needs to know about the corpus.

use serde::Serialize;

use super::stage::settled;
use super::{Outcome, Workbench};
use crate::text::Funnel;
use crate::{Error, Language, Notice, Options};

/// The corpus at a glance.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The number of documents.
    pub documents: usize,
    /// How many of them, from the first on, are from files.
    pub from_files: usize,
    /// The number of terms; 0 if there is a `failure`.
    pub terms: usize,
    /// Whether the files are a bag of words, which has no running text.
    pub bag: bool,
    /// The language that most of the text seems to be in.
    pub language: Language,
    /// That one, and any others that it is clearly in.
    pub languages: Vec<Language>,
    /// The options in force, with all that follows from the language filled in.
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Options>"))]
    pub options: Options,
    /// What each step of the pipeline did.
    pub funnel: Funnel,
    /// What reading, counting and weighing found worth telling.
    pub notices: Vec<Notice>,
    /// Why there is no matrix.
    #[cfg_attr(feature = "wasm", tsify(type = "Failure | null"))]
    pub failure: Option<Error>,
}

impl Workbench {
    /// The corpus at a glance.
    pub fn summary(&self) -> Outcome<Summary> {
        let (documents, vectors) = (self.documents()?, settled(self.vectors())?);
        let model = vectors.as_ref().ok().map(|vectors| &vectors.model);
        Ok(Summary {
            documents: documents.corpus.documents.len(),
            from_files: self.files.documents.len(),
            terms: model.map_or(0, |model| model.weights.columns()),
            bag: self.bag.is_some(),
            language: documents.language,
            languages: documents.languages.clone(),
            options: self.options()?,
            funnel: settled(self.tallied())?
                .map(|tallied| tallied.tally.funnel)
                .unwrap_or_default(),
            notices: [&documents.corpus.notices[..], model.map_or(&[], |model| &model.notices)]
                .concat(),
            failure: vectors.err(),
        })
    }
}
