//! What the vocabulary panel asks: how often each word occurs, and what each filter removes.

use serde::Serialize;

use super::{Outcome, Workbench};
use crate::EmptiedBy;
use crate::chart::Spike;
use crate::ranking::best_indices;
use crate::vectorize::choose;

/// How many of the words that a filter removes are named.
const NAMED: usize = 14;

/// What one filter removes.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Removal {
    /// The filter.
    pub step: EmptiedBy,
    /// How many words.
    pub count: usize,
    /// The commonest of them.
    pub words: Vec<String>,
}

/// All the words of the corpus, kept or not.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Vocabulary {
    /// How many there are before any filter.
    pub all: usize,
    /// How many the filters leave.
    pub kept: usize,
    /// Their total counts, in alphabetical order.
    pub by_word: Vec<Spike>,
    /// Their total counts, highest first.
    pub by_rank: Vec<Spike>,
    /// Each filter that removes any.
    pub removals: Vec<Removal>,
}

impl Workbench {
    /// The words of the corpus. It works even when the filters leave none, to show why not.
    pub fn vocabulary(&self) -> Outcome<Vocabulary> {
        let tally = &self.tallied()?.tally;
        let chosen = choose(tally, &self.settings.options.terms)?;
        let total = |id: u32| chosen.usage[id as usize].total as f64;
        let removed = chosen.removed.iter().flat_map(|(_, ids)| ids).map(|&id| (id, false));
        let mut words: Vec<(u32, bool)> =
            chosen.ids.iter().map(|&id| (id, true)).chain(removed).collect();
        let spikes = |words: &[(u32, bool)], logarithmic| {
            Spike::gather(words.len(), logarithmic, |place| {
                (tally.term(words[place].0), total(words[place].0), words[place].1)
            })
        };
        words.sort_unstable_by_key(|&(id, _)| tally.term(id));
        let by_word = spikes(&words, false);
        let totals = words.iter().map(|&(id, _)| total(id)).enumerate();
        let ranked: Vec<_> =
            best_indices(totals, words.len()).iter().map(|&at| words[at]).collect();

        let removal = |(step, ids): &(EmptiedBy, Vec<u32>)| {
            let commonest = best_indices(ids.iter().map(|&id| (id as usize, total(id))), NAMED);
            Removal {
                step: *step,
                count: ids.len(),
                words: commonest.into_iter().map(|id| tally.term(id as u32).into()).collect(),
            }
        };
        let removals = chosen.removed.iter().map(removal).collect();
        Ok(Vocabulary {
            all: words.len(),
            kept: chosen.ids.len(),
            by_word,
            by_rank: spikes(&ranked, true),
            removals,
        })
    }
}
