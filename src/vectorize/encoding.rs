//! Integer encoding: each term becomes its rank by frequency, as in Keras.
//!
//! 0 is kept for padding, and 1 stands for every term outside the vocabulary. An id is only a name:
//! 4 is not twice 2. A one-hot vector says so outright, as it is all zeros but for a 1 at the id.
//!
//! ```
//! use wordglass::text::WordOptions;
//! use wordglass::vectorize::{Encoding, Tally, TermOptions};
//!
//! let tally = Tally::of(&["milk tea", "lemon tea"], &WordOptions::default())?;
//! let encoding = Encoding::new(&tally, &TermOptions { max_features: Some(2), ..Default::default() })?;
//! assert_eq!(["tea", "milk", "lemon"].map(|term| encoding.id(term)), [2, 3, Encoding::UNKNOWN]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use super::{ColumnOrder, Tally, TermOptions, choose};
use crate::error::check_range;
use crate::text::{Analyzer, Event, Interner, WordOptions};
use crate::{Limit, Result};

/// The terms that have an id of their own.
#[derive(Debug, Clone)]
pub struct Encoding {
    terms: Interner,
    totals: Vec<u64>,
    /// How many terms there would be without the cap.
    pub uncapped: usize,
}

impl Encoding {
    /// The id of every term outside the vocabulary.
    pub const UNKNOWN: u32 = 1;
    const FIRST: u32 = 2;

    /// Ranks the terms that `options` choose: the commonest first, and of equals the first seen.
    /// `max_features` is the cap.
    pub fn new(tally: &Tally, options: &TermOptions) -> Result<Self> {
        let cap = options.max_features.unwrap_or(usize::MAX);
        check_range("maxFeatures", cap, 1, usize::MAX)?;
        let mut chosen = choose(
            tally,
            &TermOptions { order: ColumnOrder::FirstSeen, max_features: None, ..options.clone() },
        )?;
        if let Some(only) = &options.vocabulary {
            let only = super::vocabulary::fixed(only)?;
            chosen.ids.retain(|&id| only.find(tally.term(id)).is_some());
        }
        chosen.ids.sort_by_key(|&id| std::cmp::Reverse(chosen.usage[id as usize].total));
        let (mut terms, mut totals) = (Interner::default(), Vec::new());
        for &id in chosen.ids.iter().take(cap) {
            terms.intern(tally.term(id));
            totals.push(chosen.usage[id as usize].total);
        }
        Ok(Self { terms, totals, uncapped: chosen.ids.len() })
    }

    /// The id of a term.
    pub fn id(&self, term: &str) -> u32 {
        self.terms.find(term).map_or(Self::UNKNOWN, |rank| Self::FIRST + rank)
    }

    /// The ids of each document's terms, in order.
    pub fn sequences(
        &self,
        documents: &[impl AsRef<str>],
        words: &WordOptions,
    ) -> Result<Vec<Vec<u32>>> {
        let (mut analyzer, mut entries) = (Analyzer::new(words)?, 0);
        let sequence = |text: &_| {
            let mut ids = Vec::new();
            analyzer.analyze(AsRef::<str>::as_ref(text), |event| {
                if let Event::Term { id, .. } = event {
                    ids.push(id);
                }
            })?;
            entries += ids.len();
            Limit::Entries.check(entries)?;
            Ok(ids.into_iter().map(|id| self.id(analyzer.terms.strings.get(id))).collect())
        };
        documents.iter().map(sequence).collect()
    }

    /// The number of ids, with padding and the unknown: the length of a one-hot vector.
    pub fn size(&self) -> usize {
        Self::FIRST as usize + self.totals.len()
    }

    /// Each term in the order of its id, with that id and its count in the corpus.
    pub fn entries(&self) -> impl Iterator<Item = (&str, u32, u64)> {
        (0..)
            .zip(&self.totals)
            .map(|(rank, &total)| (self.terms.get(rank), Self::FIRST + rank, total))
    }
}
