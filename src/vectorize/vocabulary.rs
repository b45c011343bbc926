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
    /// Drop the terms that occur fewer times than this in the whole corpus.
    pub min_count: usize,
    /// Drop the terms that occur more times than this in the whole corpus.
    pub max_count: Option<usize>,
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
            min_count: 0,
            max_count: None,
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

/// How a term is used in the whole corpus.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    /// The number of documents that have it.
    pub documents: u32,
    /// The sum of its counts.
    pub total: u64,
}

/// What the filters made of the terms, which are named by their numbers in the tally.
pub(crate) struct Chosen {
    /// The terms that get a column, in order.
    pub ids: Vec<u32>,
    /// Each filter that removed any, with those that it removed, in the order of filtering.
    pub removed: Vec<(EmptiedBy, Vec<u32>)>,
    pub usage: Vec<Usage>,
}

impl Chosen {
    fn filter(&mut self, step: EmptiedBy, keep: impl Fn(u32, Usage) -> bool) {
        let removed: Vec<u32> =
            self.ids.extract_if(.., |id| !keep(*id, self.usage[*id as usize])).collect();
        self.removed.extend((!removed.is_empty()).then_some((step, removed)));
    }
}

/// Applies the filters and the order of `options` to the terms of `tally`. The words of a bag keep
/// the order of its list.
pub(crate) fn choose(tally: &Tally, options: &TermOptions) -> Result<Chosen> {
    let least = options.min_df.of(tally.documents(), "minDf")?;
    let most = options.max_df.of(tally.documents(), "maxDf")?;
    let most_terms = options.max_features.unwrap_or(Limit::Terms.most());
    check_range("maxFeatures", most_terms, 1, usize::MAX)?;

    let mut usage = vec![Usage::default(); tally.strings.len()];
    let mut ids: Vec<u32> = (0..tally.listed as u32).collect();
    for row in tally.rows() {
        let known = ids.len();
        for &(id, count) in row {
            let usage = &mut usage[id as usize];
            if usage.documents == 0 && id as usize >= tally.listed {
                ids.push(id);
            }
            usage.documents += 1;
            usage.total += u64::from(count);
        }
        if options.order == ColumnOrder::Gensim {
            tally.strings.sort(&mut ids[known..]);
        }
    }

    let mut chosen = Chosen { ids, removed: Vec::new(), usage };
    chosen.filter(EmptiedBy::MaxDf, |_, usage| f64::from(usage.documents) <= most);
    chosen.filter(EmptiedBy::MinDf, |_, usage| f64::from(usage.documents) >= least);
    chosen.filter(EmptiedBy::MaxCount, |_, usage| {
        options.max_count.is_none_or(|most| usage.total <= most as u64)
    });
    chosen.filter(EmptiedBy::MinCount, |_, usage| usage.total >= options.min_count as u64);
    if chosen.ids.len() > most_terms {
        let rank = |id: u32, usage: Usage| (Reverse(usage.total), tally.strings.get(id));
        let mut ranks: Vec<_> =
            chosen.ids.iter().map(|&id| rank(id, chosen.usage[id as usize])).collect();
        let first_out = *ranks.select_nth_unstable(most_terms).1;
        chosen.filter(EmptiedBy::Vocabulary, |id, usage| rank(id, usage) < first_out);
    }
    if options.order == ColumnOrder::Sorted && tally.listed == 0 {
        tally.strings.sort(&mut chosen.ids);
    }
    Ok(chosen)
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
