//! Mistakes that are often made in working out tf × idf by hand.

use std::sync::Arc;

use serde::Serialize;

use super::{Sample, Subject};
use crate::vectorize::{Idf, Norm, Weighting};

/// A mistake that is often made by hand or in a notebook.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    /// df by `word in text`, which also finds "cat" in "category".
    SubstringDf,
    /// The count by `text.count(word)`, likewise.
    SubstringCount,
    /// The term's count in the whole corpus, in place of df.
    OccurrencesForDf,
    /// The document's length in characters, in place of its length in words.
    LengthInCharacters,
    /// The number of its different words, likewise.
    LengthInDistinctWords,
    /// N ÷ df with no logarithm.
    NoLogarithm,
    /// log(df ÷ N).
    UpsideDown,
}

/// The numbers that go into one tf × idf, as they are and as slips would have them.
pub(super) struct Ingredients {
    count: f64,
    total: f64,
    highest: f64,
    df: f64,
    documents: f64,
}

impl Ingredients {
    /// Each slip, with what it makes of the numbers.
    pub fn slipped(sample: &Sample, subject: &Subject, texts: &[Arc<str>]) -> Vec<(Slip, Self)> {
        let (Some(term), Some(column)) = (&sample.term, sample.column) else { return Vec::new() };
        let read =
            |text: &str| if sample.words.lowercase { text.to_lowercase() } else { text.into() };
        let text = subject
            .documents()
            .first()
            .map_or_else(String::new, |&document| read(&texts[document]));
        let row = (!sample.rows.is_empty()).then(|| sample.counts(0));
        let (total, highest) = row.map_or((1.0, 1.0), |row| row.total_and_highest());
        let (count, df) =
            (row.map_or(1.0, |row| row.get(column)), f64::from(sample.document_frequency[column]));
        let right = || Self { count, total, highest, df, documents: sample.documents };
        let containing = texts.iter().filter(|text| read(text).contains(term)).count();
        vec![
            (Slip::SubstringDf, Self { df: containing as f64, ..right() }),
            (Slip::SubstringCount, Self { count: text.matches(term).count() as f64, ..right() }),
            (Slip::OccurrencesForDf, Self { df: sample.occurrences, ..right() }),
            (Slip::LengthInCharacters, Self { total: text.chars().count() as f64, ..right() }),
            (
                Slip::LengthInDistinctWords,
                Self { total: row.map_or(1, |row| row.columns.len()) as f64, ..right() },
            ),
            (Slip::NoLogarithm, right()),
            (Slip::UpsideDown, Self { df: sample.documents, documents: df, ..right() }),
        ]
    }

    /// Slips are made by hand, where nobody normalises.
    pub fn value(&self, slip: Slip, subject: &Subject, weighting: Weighting) -> Option<f64> {
        let of_plain_idf = matches!(slip, Slip::NoLogarithm | Slip::UpsideDown);
        if weighting.norm != Norm::None || (of_plain_idf && weighting.idf != Idf::Plain) {
            return None;
        }
        let tf = if self.count > 0.0 {
            weighting.term_frequency(self.count, self.total, self.highest)
        } else {
            0.0
        };
        let idf = match slip {
            Slip::NoLogarithm => self.documents / self.df,
            _ => weighting.inverse_document_frequency(self.df, self.documents),
        };
        match subject {
            Subject::Tf { .. } => Some(tf),
            Subject::Idf { .. } => Some(idf),
            _ => Some(tf * idf),
        }
    }
}
