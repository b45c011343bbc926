//! Seeded random numbers. Each generator's stream decides results, so none can stand in for another.
//!
//! [`Random`] draws as NumPy's `RandomState` does, wherever a peer is to be matched. It is too slow
//! for an inner loop, so word vectors roll [`Dice`], and LDA rolls [`FourDice`] in SIMD.

mod dice;
mod four_dice;

use rand_mt::Mt;

pub(crate) use dice::{Dice, Urn};
pub(crate) use four_dice::FourDice;

/// A Mersenne Twister that gives the same numbers as `numpy.random.RandomState(seed)`.
#[derive(Clone)]
pub(crate) struct Random(Mt);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(Mt::new(seed))
    }

    /// A number in `[0, 1)`, made of 53 random bits.
    pub fn uniform(&mut self) -> f64 {
        let high = u64::from(self.0.next_u32() >> 5);
        let low = u64::from(self.0.next_u32() >> 6);
        (high << 26 | low) as f64 / (1u64 << 53) as f64
    }

    /// One of `0..n`, as `choice` picks it when given equal probabilities.
    pub fn choose(&mut self, n: usize) -> usize {
        (self.uniform() * n as f64) as usize
    }

    /// `count` different numbers of `0..n`, in rising order (Knuth's selection sampling).
    pub fn sample(&mut self, n: usize, count: usize) -> Vec<usize> {
        let mut chosen = Vec::with_capacity(count);
        for candidate in 0..n {
            if self.choose(n - candidate) < count - chosen.len() {
                chosen.push(candidate);
            }
        }
        chosen
    }

    /// `count` different numbers of `0..n`, as `choice` picks them without replacement: it draws
    /// for every open place at once, discards repeats, and goes round again.
    pub fn choose_distinct(&mut self, n: usize, count: usize) -> Vec<usize> {
        let mut chosen = Vec::with_capacity(count);
        let mut open: Vec<usize> = (0..n).collect();
        while chosen.len() < count {
            for _ in chosen.len()..count {
                let pick = open[self.choose(open.len())];
                if !chosen.contains(&pick) {
                    chosen.push(pick);
                }
            }
            open.retain(|candidate| !chosen.contains(candidate));
        }
        chosen
    }
}
