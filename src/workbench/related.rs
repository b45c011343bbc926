//! Finding the documents that are related to a new text, and the terms that a word may be a slip for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::similarity::{NEIGHBOURS, WORDS, ranked, shared_words};
use super::{Compared, NeighbourRow, Outcome, Work, Workbench};
use crate::similarity::{Measure, Suggestion, Unit, did_you_mean, levenshtein};
use crate::text::{WordOptions, fold, tokenize};
use crate::{Result, Stepper};

/// How many unknown words are listed, and how many suggestions for a word.
const UNKNOWN: usize = 8;
const SUGGESTIONS: usize = 5;

/// What to rank by.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ranking {
    /// A measure of the vectors.
    Vectors(Compared),
    /// The edit distance between the whole texts, by character.
    EditDistance,
}

/// A new text, and some ways to rank the corpus against it.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RelatedQuestion {
    /// The text.
    pub query: String,
    /// The ways.
    pub rankings: Vec<Ranking>,
}

/// A word of the new text that the vocabulary lacks.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct UnknownWord {
    /// The word, as a term.
    pub text: String,
    /// Where it first starts in the text, in UTF-16 units.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// Terms that it may be a slip for.
    pub suggestions: Vec<Suggestion>,
}

/// The corpus, ranked against a new text.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Related {
    /// The nearest documents under each ranking.
    pub rankings: Vec<Vec<NeighbourRow>>,
    /// The first words that the vocabulary lacks.
    pub unknown: Vec<UnknownWord>,
}

/// A word to look up.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Spelling {
    /// As it was typed.
    pub word: String,
}

/// The terms nearest to a word.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Suggestions {
    /// Nearest first. A distance of 0 is the word itself.
    pub suggestions: Vec<Suggestion>,
}

/// The edit distance from one text to each document in turn; `None` for one past the limit.
struct EditDistances {
    query: String,
    documents: Vec<Arc<str>>,
    distances: Vec<Option<usize>>,
}

impl Stepper for EditDistances {
    type Output = Vec<Option<usize>>;

    fn step(&mut self) -> Result<()> {
        let next = self.documents[self.distances.len()..].iter().take(8);
        self.distances
            .extend(next.map(|document| levenshtein(&self.query, document, Unit::Grapheme).ok()));
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.distances.len() == self.documents.len()
    }

    fn progress(&self) -> f64 {
        self.distances.len() as f64 / self.documents.len().max(1) as f64
    }

    fn fit(mut self) -> Result<Self::Output> {
        self.run()?;
        Ok(self.distances)
    }
}

impl Workbench {
    /// The documents nearest to a new text.
    pub fn related(
        &self,
        RelatedQuestion { query, rankings }: RelatedQuestion,
    ) -> Outcome<Related> {
        let (documents, model) = (self.documents()?, &self.vectors()?.model);
        let (corpus, counts) = (&documents.corpus, &model.counts);
        let start = || {
            self.require_text()?;
            Ok(EditDistances {
                query: query.clone(),
                documents: corpus.documents.clone(),
                distances: Vec::new(),
            })
        };
        let by_edits = rankings.contains(&Ranking::EditDistance);
        let edits = by_edits
            .then(|| {
                documents.edit_distances.drive(
                    query.clone(),
                    self.clock(Work::Comparing),
                    start,
                    Ok,
                )
            })
            .transpose()?;
        let new = model.transform(&[&query])?;

        let rank = |ranking: &Ranking| {
            let (measure, basis, values): (_, _, Vec<_>) = match *ranking {
                Ranking::Vectors(Compared { measure, basis }) => {
                    let basis = basis.under(measure);
                    let row = basis.of(&new).row(0);
                    (
                        measure,
                        basis,
                        basis.of(model).iter().map(|document| measure.of(row, document)).collect(),
                    )
                }
                Ranking::EditDistance => {
                    let distances = edits.iter().flat_map(|edits| edits.iter());
                    (
                        Measure::Euclidean,
                        Default::default(),
                        distances.map(|distance| distance.map(|it| it as f64)).collect(),
                    )
                }
            };
            let defined = values
                .into_iter()
                .enumerate()
                .filter_map(|(document, value)| Some((document, value?)));
            let words = |document| {
                shared_words(counts, basis.of(&new).row(0), basis.of(model).row(document), WORDS)
            };
            ranked(corpus, &measure.nearest(defined, NEIGHBOURS), measure.is_distance(), words)
        };

        let mut unknown: Vec<UnknownWord> = Vec::new();
        let shortest = WordOptions {
            ngrams: (counts.words.ngrams.0, counts.words.ngrams.0),
            ..(*counts.words).clone()
        };
        for token in tokenize(&query, &shortest)?.tokens {
            if unknown.len() < UNKNOWN
                && counts.column(&token.text).is_none()
                && unknown.iter().all(|word| word.text != token.text)
            {
                let suggestions = did_you_mean(counts, &token.text, 2);
                unknown.push(UnknownWord {
                    text: token.text,
                    start: token.start,
                    end: token.end,
                    suggestions,
                });
            }
        }
        Ok(Related { rankings: rankings.iter().map(rank).collect(), unknown })
    }

    /// The terms nearest to a word by edit distance.
    pub fn suggest(&self, Spelling { word }: Spelling) -> Outcome<Suggestions> {
        let counts = &self.vectors()?.model.counts;
        let word = if counts.words.lowercase { fold(word.trim()) } else { word.trim().into() };
        Ok(Suggestions { suggestions: did_you_mean(counts, &word, SUGGESTIONS) })
    }
}
