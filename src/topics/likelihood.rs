//! How well the topics account for the corpus: ln p(words, topics), as tomotopy and MALLET have it.
//!
//! With θ and φ integrated out, each document and each topic adds
//! Σ ln(Γ(n + prior) ÷ Γ(prior)) over its counts n, less the same for its total with the priors' sum.
//!
//! ```
//! use wordglass::matrix::Matrix;
//! use wordglass::topics::{Lda, LdaOptions};
//!
//! let options = LdaOptions { topics: 1, eta: 1.0, ..LdaOptions::default() };
//! let lda = Lda::new(&Matrix::from_rows("counts", &[[2.0, 1.0]])?, options)?;
//! // One topic is certain. It says the first term twice and then the second: ½ × ⅔ × ¼.
//! assert!((lda.likelihoods[0].topics - (1.0_f64 / 12.0).ln()).abs() < 1e-12);
//! # Ok::<(), wordglass::Error>(())
//! ```

use super::Assignment;
use super::assignment::Table;
use crate::arithmetic::Number;

/// Counts below this are looked up.
const TABLED: usize = 1024;

/// The logarithm of the likelihood, in its two parts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Likelihood {
    /// ln p(topics): highest when each document keeps to a few topics.
    pub documents: f64,
    /// ln p(words | topics): highest when each topic keeps to a few terms.
    pub topics: f64,
    /// The number of words.
    pub words: f64,
}

impl Likelihood {
    /// The whole, divided by the number of words.
    pub fn per_word<N: Number>(self) -> N {
        (N::from(self.documents) + N::from(self.topics)) / N::from(self.words)
    }
}

/// ln Γ(x) less a constant, by Stirling's series, which from 16 up is right to rounding.
fn log_gamma(mut x: f64) -> f64 {
    let mut skipped = 1.0;
    while x < 16.0 {
        (skipped, x) = (skipped * x, x + 1.0);
    }
    let y = 1.0 / (x * x);
    let series = (1.0 / 12.0 - y * (1.0 / 360.0 - y * (1.0 / 1260.0 - y / 1680.0))) / x;
    (x - 0.5) * x.ln() - x + series - f64::ln(skipped)
}

/// ln(prior × (prior + 1) × …), with `count` factors.
fn log_rising(prior: f64, count: f64) -> f64 {
    log_gamma(prior + count) - log_gamma(prior)
}

/// [`log_rising`] for one prior.
struct Rising {
    prior: f64,
    table: Vec<f64>,
}

impl Rising {
    fn new(prior: f64) -> Self {
        Self { prior, table: (0..TABLED).map(|count| log_rising(prior, count as f64)).collect() }
    }

    #[inline(never)]
    fn total(&self, counts: &Table) -> f64 {
        let of = |count: i32| match self.table.get(count as usize) {
            Some(&known) => known,
            None => log_rising(self.prior, count.into()),
        };
        f64::total(counts.cells.iter().map(|block| {
            let [a, b, c, d] = block.to_array();
            (of(a) + of(b)) + (of(c) + of(d))
        }))
    }
}

/// The parts of the likelihood that no sweep changes.
pub(super) struct Scorer {
    alpha: Rising,
    eta: Rising,
    lengths: f64,
}

impl Scorer {
    pub fn new(state: &Assignment) -> Self {
        let (alpha, topics) = (state.options.alpha, state.options.topics as f64);
        let lengths = state.counts.iter().map(|row| row.total_and_highest().0);
        Self {
            alpha: Rising::new(alpha),
            eta: Rising::new(state.options.eta),
            lengths: f64::total(lengths.map(|length| log_rising(topics * alpha, length))),
        }
    }

    pub fn score(&self, state: &Assignment) -> Likelihood {
        let smoothing = state.options.eta * state.counts.columns() as f64;
        let sizes = state.sizes().iter().map(|&size| log_rising(smoothing, size.into()));
        Likelihood {
            documents: self.alpha.total(&state.by_document) - self.lengths,
            topics: self.eta.total(&state.by_term) - f64::total(sizes),
            words: state.words.len() as f64,
        }
    }
}
