//! Which terms get a column, and in what order.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Tally;
use crate::error::check_range;
use crate::text::Interner;
use crate::{EmptiedBy, Error, Limit, Result};

/// Which terms get a column.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default, rename_all = "camelCase")]
pub struct TermOptions {
    /// Exactly these terms, in this order. The other options here then have no effect.
    pub vocabulary: Option<Vec<String>>,
    /// Drop the terms that are in fewer documents than this.
    pub min_df: DocumentCount,
    /// Drop the terms that are in more documents than this.
    pub max_df: DocumentCount,
    /// Keep only this many terms: those with the highest total counts, ties in code-point order.
    pub max_features: Option<usize>,
    /// The order of the columns.
    pub order: ColumnOrder,
}

impl Default for TermOptions {
    fn default() -> Self {
        Self {
            vocabulary: None,
            min_df: DocumentCount::Documents(1),
            max_df: DocumentCount::Share { fraction: 1.0 },
            max_features: None,
            order: ColumnOrder::Sorted,
        }
    }
}

/// A number of documents.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a whole number of documents, or { fraction } from 0 to 1"
)]
pub enum DocumentCount {
    /// So many documents.
    Documents(usize),
    /// A share of the corpus.
    Share {
        /// From 0 to 1.
        fraction: f64,
    },
}

impl DocumentCount {
    fn of(self, documents: usize, name: &str) -> Result<f64> {
        match self {
            Self::Documents(count) => Ok(count as f64),
            Self::Share { fraction } if (0.0..=1.0).contains(&fraction) => {
                Ok(fraction * documents as f64)
            }
            Self::Share { .. } => Err(Error::invalid(name, "a fraction must be from 0 to 1")),
        }
    }
}

/// The order of the columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ColumnOrder {
    /// By code point, as in scikit-learn.
    Sorted,
    /// As the terms first occur.
    FirstSeen,
    /// Each document's new terms in turn, sorted among themselves, as in gensim's `Dictionary`.
    Gensim,
}

/// The terms that get a column, as numbers in the tally.
pub(super) struct Chosen {
    pub ids: Vec<u32>,
    /// The last filter that removed anything.
    pub last_filter: EmptiedBy,
}

/// Applies the filters and the order of `options` to the terms of `tally`.
pub(super) fn choose(tally: &Tally, options: &TermOptions) -> Result<Chosen> {
    let least = options.min_df.of(tally.documents(), "minDf")?;
    let most = options.max_df.of(tally.documents(), "maxDf")?;
    let most_terms = options.max_features.unwrap_or(Limit::Terms.most());
    check_range("maxFeatures", most_terms, 1, usize::MAX)?;

    let mut frequencies = vec![(0u32, 0u32); tally.strings.len()];
    let mut ids = Vec::new();
    for row in tally.rows() {
        let known = ids.len();
        for &(id, count) in row {
            let (documents, total) = &mut frequencies[id as usize];
            if *documents == 0 {
                ids.push(id);
            }
            *documents += 1;
            *total += count;
        }
        if options.order == ColumnOrder::Gensim {
            tally.strings.sort(&mut ids[known..]);
        }
    }

    let documents = |id: &u32| f64::from(frequencies[*id as usize].0);
    ids.retain(|id| documents(id) <= most);
    let before = ids.len();
    ids.retain(|id| documents(id) >= least);
    let mut last_filter = if ids.len() < before { EmptiedBy::MinDf } else { EmptiedBy::MaxDf };

    if ids.len() > most_terms {
        last_filter = EmptiedBy::Vocabulary;
        let rank = |&id: &u32| (Reverse(frequencies[id as usize].1), tally.strings.get(id));
        let first_out = *ids.clone().select_nth_unstable_by_key(most_terms, rank).1;
        ids.retain(|id| rank(id) < rank(&first_out));
    }
    if options.order == ColumnOrder::Sorted {
        tally.strings.sort(&mut ids);
    }
    Ok(Chosen { ids, last_filter })
}

/// Numbers the terms that the user supplied by their columns.
pub(super) fn fixed(terms: &[String]) -> Result<Interner> {
    if terms.is_empty() {
        return Err(Error::invalid("vocabulary", "it needs at least one term"));
    }
    Limit::Terms.check(terms.len())?;
    let mut columns = Interner::default();
    for (column, term) in terms.iter().enumerate() {
        if columns.intern(term) as usize != column {
            return Err(Error::invalid("vocabulary", format!("it has \"{term}\" twice")));
        }
    }
    Ok(columns)
}
