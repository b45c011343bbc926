//! What else a number might have been: under other conventions, or by a student's slip.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::explain::{self, Convention, Match, Sample, Subject, Surveying};
use crate::text::WordOptions;
use crate::workbench::{Outcome, Work, Workbench};

/// One number under the well-known conventions.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Conventions {
    /// Each with its differences from the present settings.
    pub conventions: Vec<Convention>,
}

/// A number that a student got.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MatchQuestion {
    /// What it is meant to be: a tf, an idf, a weight or a similarity.
    pub subject: Subject,
    /// Its digits.
    pub typed: String,
}

/// The ways to get a student's number.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Matches {
    /// Simplest first.
    pub matches: Vec<Match>,
}

impl Workbench {
    fn survey(
        &self,
        slot: usize,
        subject: &Subject,
        ways: Vec<WordOptions>,
    ) -> Outcome<Rc<Vec<Sample>>> {
        let (documents, now) = (self.documents()?, self.options()?.words);
        // Conventions differ in their words too.
        self.require_text()?;
        let counts = &self.vectors()?.model.counts;
        let term = subject.term().map(|term| counts.plain(term));
        let start = || Surveying::new(&documents.corpus.documents, (subject, term), &now, ways);
        documents.surveys[slot].drive(
            (subject.clone(), now.clone()),
            self.clock(Work::Comparing),
            start,
            Ok,
        )
    }

    /// A number under each well-known convention.
    pub fn conventions(&self, subject: Subject) -> Outcome<Conventions> {
        let now = self.options()?;
        let samples = self.survey(0, &subject, Convention::ways(&now.words))?;
        Ok(Conventions { conventions: Convention::side_by_side(&samples, &subject, &now) })
    }

    /// The conventions that give a student's number.
    pub fn matches(&self, MatchQuestion { subject, typed }: MatchQuestion) -> Outcome<Matches> {
        let documents = self.documents()?;
        let samples = self.survey(
            1,
            &subject,
            explain::word_variants(&self.options()?.words, documents.language),
        )?;
        Ok(Matches {
            matches: explain::matches(&samples, &subject, &documents.corpus.documents, &typed)?,
        })
    }
}
