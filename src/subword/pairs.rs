//! Gives each distinct pair of numbers a number of its own.

use hashbrown::HashTable;

/// Pairs numbered in the order in which they were first seen.
#[derive(Debug, Default)]
pub(super) struct PairNumbers(HashTable<((u32, u32), u32)>);

impl PairNumbers {
    pub fn find(&self, pair: (u32, u32)) -> Option<usize> {
        self.0.find(hash(pair), |entry| entry.0 == pair).map(|entry| entry.1 as usize)
    }

    /// The pair's number. A new pair gets the count of the pairs before it.
    pub fn number(&mut self, pair: (u32, u32)) -> usize {
        self.find(pair).unwrap_or_else(|| {
            let number = self.0.len();
            self.0.insert_unique(hash(pair), (pair, number as u32), |entry| hash(entry.0));
            number
        })
    }
}

/// The standard hasher would take longer than all the rest of a merge.
fn hash((left, right): (u32, u32)) -> u64 {
    (u64::from(left) << 32 | u64::from(right)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
}
