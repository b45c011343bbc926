//! The pieces that Unigram starts from: every character, and the substrings that occur twice or more.
//!
//! A substring can only repeat if all but its last character does. So those of each length are
//! found by extending those of the length before, and most places soon drop out.

use std::ops::Range;

use super::lattice::{Lattice, Node};
use crate::ranking::best_indices;
use crate::subword::pairs::PairNumbers;
use crate::subword::{MOST_PIECES, NONE, START, Words};
use crate::text::Interner;
use crate::{Limit, Result};

/// The most characters in a piece, as in SentencePiece.
pub const LONGEST_PIECE: usize = 16;

/// A substring of the length at hand.
struct Extension {
    shorter: u32,
    place: u32,
    count: u32,
}

#[derive(Default)]
pub struct Seed {
    pub pieces: Interner,
    pub counts: Vec<f64>,
    pub lattice: Lattice,
    /// The character at each place.
    units: Vec<u32>,
    /// The length of the longest pieces so far.
    pub length: usize,
    numbers: PairNumbers,
    extensions: Vec<Extension>,
    /// Each place where one of them starts, and which.
    found: Vec<(u32, u32)>,
}

impl Seed {
    /// The single characters.
    pub fn new(words: &Words) -> Self {
        let mut seed = Self { pieces: words.alphabet.clone(), length: 1, ..Self::default() };
        let start = seed.pieces.intern(START);
        (0..seed.pieces.len()).for_each(|_| seed.add(NONE, 0, 0));
        for (units, count) in (0..words.len()).map(|word| words.spelling(word)) {
            let first = seed.units.len();
            for &unit in [start].iter().chain(units) {
                seed.units.push(unit);
                seed.counts[unit as usize] += f64::from(count);
            }
            seed.lattice.words.push((first..seed.units.len(), count));
        }
        seed.lattice.longest = seed.units.clone();
        seed
    }

    fn add(&mut self, shorter: u32, place: u32, count: u32) {
        let length = self.length as u32;
        self.lattice.nodes.push(Node { shorter, length, place, log_probability: 0.0, weight: 0.0 });
        self.counts.push(count.into());
    }

    /// Counts the substrings of some words that are one character longer than the longest pieces.
    pub fn extend(&mut self, words: Range<usize>) {
        for (places, count) in &self.lattice.words[words] {
            for place in places.start..places.end.saturating_sub(self.length) {
                let shorter = self.lattice.longest[place];
                if self.lattice.nodes[shorter as usize].length as usize == self.length {
                    let number = self.numbers.number((shorter, self.units[place + self.length]));
                    if number == self.extensions.len() {
                        self.extensions.push(Extension { shorter, place: place as u32, count: 0 });
                    }
                    self.extensions[number].count += count;
                    self.found.push((place as u32, number as u32));
                }
            }
        }
    }

    /// Makes pieces of the most frequent of them, and says whether there can be longer ones.
    pub fn settle(&mut self) -> Result<bool> {
        let extensions = std::mem::take(&mut self.extensions);
        let counts = extensions.iter().map(|extension| f64::from(extension.count)).enumerate();
        let chosen = best_indices(counts.filter(|&(_, count)| count > 1.0), MOST_PIECES);
        let mut pieces = vec![NONE; extensions.len()];
        self.length += 1;
        for &number in &chosen {
            let Extension { shorter, place, count } = extensions[number];
            let last = self.units[place as usize + self.length - 1];
            let label = [self.pieces.get(shorter), self.pieces.get(last)].concat();
            // `▁` can fuse with a stray accent that starts a word, and so spell a known character.
            if self.pieces.find(&label).is_none() {
                pieces[number] = self.pieces.intern(&label);
                self.add(shorter, place, count);
                Limit::TermBytes.check(self.pieces.bytes())?;
            }
        }
        for (place, number) in std::mem::take(&mut self.found) {
            if pieces[number as usize] != NONE {
                self.lattice.longest[place as usize] = pieces[number as usize];
            }
        }
        self.numbers = PairNumbers::default();
        Ok(!chosen.is_empty() && self.length < LONGEST_PIECE)
    }
}
