//! Finding the documents that are related to a new text, and the terms that a word may be a slip for.

mod edit_distances;
pub(super) mod nearest;

use serde::{Deserialize, Serialize};

use super::similarity::{NEIGHBOURS, WORDS, ranked, shared_words};
use super::{Compared, NeighbourRow, Outcome, Work, Workbench};
use crate::Result;
use crate::language::fold;
use crate::similarity::{Basis, Measure, Suggestion, did_you_mean};
use crate::text::{WordOptions, tokenize};
use crate::vectorize::{Counts, TfIdf};
use edit_distances::EditDistances;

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

/// The first different words of `query` that have no column.
fn unknown_words(query: &str, counts: &Counts) -> Result<Vec<UnknownWord>> {
    let (shortest, _) = counts.words.ngrams;
    let options = WordOptions { ngrams: (shortest, shortest), ..(*counts.words).clone() };
    let mut unknown: Vec<UnknownWord> = Vec::new();
    for token in tokenize(query, &options)?.tokens {
        let (text, start, end) = (token.text, token.start, token.end);
        let is_new = unknown.iter().all(|word| word.text != text);
        if unknown.len() < UNKNOWN && is_new && counts.column(&text).is_none() {
            let suggestions = did_you_mean(counts, &text, 2);
            unknown.push(UnknownWord { text, start, end, suggestions });
        }
    }
    Ok(unknown)
}

impl Workbench {
    fn edit_distances(&self, query: &str) -> Outcome<Vec<Option<f64>>> {
        self.require_text()?;
        let (documents, clock) = (self.documents()?, self.clock(Work::Comparing));
        let start = || Ok(EditDistances::new(query, &documents.corpus.documents));
        let distances = documents.edit_distances.drive(query.into(), clock, start, Ok)?;
        Ok(distances.iter().map(|distance| distance.map(|edits| edits as f64)).collect())
    }

    /// The nearest documents to `query`, which is weighed as `new`, under one ranking.
    fn rank(&self, query: &str, new: &TfIdf, ranking: Ranking) -> Outcome<Vec<NeighbourRow>> {
        let (corpus, model) = (&self.documents()?.corpus, &self.vectors()?.model);
        let (measure, basis) = match ranking {
            Ranking::Vectors(Compared { measure, basis }) => (measure, basis.under(measure)),
            // Any distance will do to say that the least comes first.
            Ranking::EditDistance => (Measure::Euclidean, Basis::Weights),
        };
        let (own, rows) = (basis.of(new).row(0), basis.of(model));
        let values = match ranking {
            Ranking::Vectors(_) => rows.iter().map(|row| measure.of(own, row)).collect(),
            Ranking::EditDistance => self.edit_distances(query)?,
        };
        let defined = values.into_iter().enumerate().filter_map(|(at, value)| Some((at, value?)));
        let words = |document| shared_words(&model.counts, own, rows.row(document), WORDS);
        Ok(ranked(corpus, &measure.nearest(defined, NEIGHBOURS), measure.is_distance(), words))
    }

    /// The documents nearest to a new text.
    pub fn related(&self, question: RelatedQuestion) -> Outcome<Related> {
        let (RelatedQuestion { query, rankings }, model) = (question, &self.vectors()?.model);
        // This takes many slices, and the other rankings would be worked out again in each.
        if rankings.contains(&Ranking::EditDistance) {
            self.edit_distances(&query)?;
        }
        let new = model.transform(&[&query])?;
        let rankings = rankings.into_iter().map(|ranking| self.rank(&query, &new, ranking));
        Ok(Related {
            rankings: rankings.collect::<Outcome<_>>()?,
            unknown: unknown_words(&query, &model.counts)?,
        })
    }

    /// The terms nearest to a word by edit distance.
    pub fn suggest(&self, Spelling { word }: Spelling) -> Outcome<Suggestions> {
        let counts = &self.vectors()?.model.counts;
        let word = if counts.words.lowercase { fold(word.trim()) } else { word.trim().into() };
        Ok(Suggestions { suggestions: did_you_mean(counts, &word, SUGGESTIONS) })
    }
}
