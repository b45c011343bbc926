//! Smoothing: taking some probability from the n-grams that were seen, for those that were not.
//!
//! Let c be the count of the word after its context, N the count of all words after it, T the
//! number of different ones, V the size of the vocabulary, and P′ the probability after a context
//! that is one word shorter.
//!
//! | Smoothing      | P                                   |
//! |----------------|-------------------------------------|
//! | none           | c ÷ N                               |
//! | add-k          | (c + k) ÷ (N + k V)                 |
//! | stupid backoff | c ÷ N, or α P′ if c is 0            |
//! | Witten–Bell    | (c + T P′) ÷ (N + T)                |
//! | Kneser–Ney     | (max(c − D, 0) + D T P′) ÷ N        |
//!
//! ```
//! use wordglass::language_model::{Smoother, Smoothing, Support};
//!
//! let laplace = Smoother { smoothing: Smoothing::Laplace, ..Smoother::default() };
//! let support = Support { count: 1, total: 2, distinct: 2 };
//! // (1 + 1) ÷ (2 + 7)
//! assert_eq!(laplace.estimate::<f64>(support, 7, None), 2.0 / 9.0);
//! ```

use serde::{Deserialize, Serialize};

use crate::arithmetic::Number;
use crate::{Error, Result};

/// How counts become probabilities.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "NgramSmoothing"))]
#[serde(rename_all = "kebab-case")]
pub enum Smoothing {
    /// The plain share: NLTK's `MLE`.
    #[default]
    None,
    /// Add 1 to every count.
    Laplace,
    /// Add k to every count: NLTK's `Lidstone`.
    AddK,
    /// Fall back on a shorter context, at a price. Its scores do not add up to 1.
    StupidBackoff,
    /// Mix in the shorter context, the more so the more different words followed the longer.
    WittenBell,
    /// Take a discount off every count, and share it by how many contexts a word continues.
    KneserNey,
}

impl Smoothing {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::None,
        Self::Laplace,
        Self::AddK,
        Self::StupidBackoff,
        Self::WittenBell,
        Self::KneserNey,
    ];
}

/// The counts behind one word after one context.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "NgramSupport"))]
pub struct Support {
    /// c: this word after the context.
    pub count: u32,
    /// N: any word after it.
    pub total: u32,
    /// T: the different words after it.
    pub distinct: u32,
}

/// A smoothing with its constants.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "NgramSmoother"))]
#[serde(default)]
pub struct Smoother {
    /// How counts become probabilities.
    #[cfg_attr(feature = "wasm", tsify(type = "NgramSmoothing"))]
    pub smoothing: Smoothing,
    /// What add-k adds.
    pub k: f64,
    /// What stupid backoff multiplies by each time that it falls back.
    pub alpha: f64,
    /// What Kneser–Ney takes off every count.
    pub discount: f64,
}

impl Default for Smoother {
    fn default() -> Self {
        Self { smoothing: Smoothing::None, k: 0.1, alpha: 0.4, discount: 0.1 }
    }
}

impl Smoother {
    /// Refuses constants that would not give probabilities.
    pub fn check(&self) -> Result<()> {
        let constants =
            [("k", self.k, 1e6), ("alpha", self.alpha, 1.0), ("discount", self.discount, 1.0)];
        for (name, value, most) in constants {
            if !(0.0..=most).contains(&value) {
                return Err(Error::invalid(name, format!("expected a number from 0 to {most}")));
            }
        }
        Ok(())
    }

    /// Whether an estimate from these counts draws on the shorter context.
    pub(super) fn falls_back(&self, support: Support) -> bool {
        match self.smoothing {
            Smoothing::None | Smoothing::Laplace | Smoothing::AddK => false,
            Smoothing::StupidBackoff => support.count == 0,
            Smoothing::WittenBell | Smoothing::KneserNey => true,
        }
    }

    /// The probability from these counts, given the one after the `shorter` context if it is needed
    /// and there is one. A context that was never seen has nothing to share out, and so gives 0.
    pub fn estimate<N: Number>(
        &self,
        support: Support,
        vocabulary: usize,
        shorter: Option<N>,
    ) -> N {
        let [count, total, distinct] =
            [support.count, support.total, support.distinct].map(|n| move || N::from(n.into()));
        let share = |part: N, whole: N| if whole.value() > 0.0 { part / whole } else { 0.0.into() };
        let size = || N::from(vocabulary as f64);
        match (self.smoothing, shorter) {
            (Smoothing::Laplace, _) => (count() + 1.0.into()) / (total() + size()),
            (Smoothing::AddK, _) => {
                share(count() + self.k.into(), total() + N::from(self.k) * size())
            }
            (Smoothing::None, _) | (_, None) => share(count(), total()),
            (Smoothing::StupidBackoff, Some(shorter)) => N::from(self.alpha) * shorter,
            (_, Some(shorter)) if support.total == 0 => shorter,
            (Smoothing::WittenBell, Some(shorter)) => {
                (count() + distinct() * shorter) / (total() + distinct())
            }
            (Smoothing::KneserNey, Some(shorter)) => {
                let kept = (count() - self.discount.into()).greater(0.0.into());
                (kept + N::from(self.discount) * distinct() * shorter) / total()
            }
        }
    }
}
