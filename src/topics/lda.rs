//! Latent Dirichlet allocation, by collapsed Gibbs sampling.
//!
//! Every word starts in a random topic. A sweep takes each word out of the counts in turn, and
//! draws its topic again, with a chance in proportion to
//!
//! (words of its document in the topic + α) × (this term in the topic + η) ÷ (topic's size + V η).
//!
//! So words drift to where their neighbours and their other occurrences already are.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::matrix::Matrix;
//! use wordglass::topics::{Lda, LdaOptions};
//!
//! let rows = [[9.0, 9.0, 0.0, 0.0], [8.0, 9.0, 0.0, 0.0], [0.0, 0.0, 9.0, 8.0]];
//! let options = LdaOptions { topics: 2, ..LdaOptions::default() };
//! let found = Lda::new(&Matrix::from_rows("counts", &rows)?, options)?.fit()?.assignment;
//! assert!((found.share(0, 0) - found.share(1, 0)).abs() < 0.1);
//! assert!((found.share(0, 0) - found.share(2, 0)).abs() > 0.9);
//! # Ok::<(), wordglass::Error>(())
//! ```

use serde::{Deserialize, Serialize};

use super::likelihood::Scorer;
use super::sampler::{PARTS, Sampler};
use super::{Assignment, Likelihood};
use crate::error::check_range;
use crate::matrix::Matrix;
use crate::random::{FourDice, Random};
use crate::{Error, Result, Stepper};

/// The most topics.
pub const MOST_TOPICS: usize = 200;

/// The most sweeps.
pub const MOST_SWEEPS: usize = 10_000;

/// One step weighs about this many pairs of a word and a topic.
const STEP: usize = 1 << 21;

/// What LDA should find, and how.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct LdaOptions {
    /// How many topics.
    pub topics: usize,
    /// How many times each word's topic is drawn.
    pub sweeps: usize,
    /// The smaller it is, the fewer topics a document has.
    pub alpha: f64,
    /// The smaller it is, the fewer terms a topic has.
    pub eta: f64,
    /// Decides every draw.
    pub seed: u32,
}

impl Default for LdaOptions {
    fn default() -> Self {
        Self { topics: 10, sweeps: 200, alpha: 0.1, eta: 0.01, seed: 0 }
    }
}

/// LDA in progress. One step is a sweep, or on a large corpus a part of one.
pub struct Lda {
    /// The topic of each word.
    pub assignment: Assignment,
    /// At the start, and after each sweep.
    pub likelihoods: Vec<Likelihood>,
    /// How many turns of the present sweep are done.
    turns: usize,
    sampler: Sampler,
    scorer: Scorer,
}

impl Lda {
    /// Checks the options and the counts, and puts each word in a random topic.
    pub fn new(counts: &Matrix, options: LdaOptions) -> Result<Self> {
        check_range("topics", options.topics, 1, MOST_TOPICS)?;
        check_range("sweeps", options.sweeps, 0, MOST_SWEEPS)?;
        for (name, prior) in [("alpha", options.alpha), ("eta", options.eta)] {
            if !(1e-6..=1e3).contains(&prior) {
                return Err(Error::invalid(name, "expected a number from 0.000001 to 1000"));
            }
        }
        let mut random = Random::new(options.seed);

        let choose = || random.choose(options.topics) as u8;
        let assignment = Assignment::new(counts.to_sparse(), options, choose)?;
        let scorer = Scorer::new(&assignment);
        let sampler = Sampler::new(&assignment, FourDice::new(&mut random));
        Ok(Self {
            likelihoods: vec![scorer.score(&assignment)],
            assignment,
            turns: 0,
            sampler,
            scorer,
        })
    }

    /// How many whole sweeps are done.
    pub fn sweeps(&self) -> usize {
        self.likelihoods.len() - 1
    }

    /// Whether the state is that at the end of `sweep`, or can still get there.
    pub fn can_reach(&self, sweep: usize) -> bool {
        (self.sweeps(), self.turns) <= (sweep, 0)
    }
}

impl Stepper for Lda {
    type Output = Self;

    fn step(&mut self) -> Result<()> {
        if self.is_done() {
            return Ok(());
        }
        let state = &mut self.assignment;
        let all = state.words.len() / PARTS;
        let end = all.min(self.turns + STEP / PARTS / state.options.topics.max(16));
        self.sampler.redraw(state, self.turns..end);
        self.turns = if end == all { 0 } else { end };
        if end == all {
            self.likelihoods.push(self.scorer.score(state));
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.sweeps() == self.assignment.options.sweeps
    }

    fn progress(&self) -> f64 {
        self.sweeps() as f64 / self.assignment.options.sweeps.max(1) as f64
    }

    fn fit(mut self) -> Result<Self> {
        self.run().map(|()| self)
    }
}
