//! The n-gram model: a word's probability is its share of what followed the same context.
//!
//! P(w | context) = count(context w) ÷ count(context, any word), and then smoothed.
//!
//! ```
//! use wordglass::language_model::{LanguageModel, NgramModel, NgramOptions, Part};
//!
//! let text = Part::of_lines(&["boy is spreading smiles", "boy is spreading jam"])?;
//! let model = NgramModel::fit(&text, &NgramOptions { order: 4, ..Default::default() })?;
//! let ngram = model.lexicon().ids(&["boy", "is", "spreading", "smiles"]);
//! assert_eq!(model.probability(&ngram), 1.0 / 2.0);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::{
    Counting, LanguageModel, Lexicon, NgramCounts, Part, Smoother, Smoothing, Support, last_word,
};
use crate::arithmetic::Number;
use crate::{Error, Result, Stepper};

/// The options of an n-gram model.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct NgramOptions {
    /// n, from 1 to 5.
    pub order: usize,
    /// Words that occur less often are read as `<UNK>`.
    pub min_count: usize,
    /// The smoothing.
    #[serde(flatten)]
    #[cfg_attr(feature = "wasm", tsify(type = "NgramSmoother"))]
    pub smoother: Smoother,
}

impl Default for NgramOptions {
    fn default() -> Self {
        Self { order: 2, min_count: 1, smoother: Smoother::default() }
    }
}

/// The part that one length of context has in a probability.
#[derive(Debug, Clone, PartialEq)]
pub struct OrderWorking<N> {
    /// How many words the context has.
    pub context: usize,
    /// The counts.
    pub support: Support,
    /// Whether they are Kneser–Ney's counts of different preceding words.
    pub continuation: bool,
    /// The probability after that context.
    pub estimate: N,
}

/// Counts, and a way to smooth them.
#[derive(Debug, Clone)]
pub struct NgramModel {
    /// The counts, which models of any smoothing can share.
    pub counts: Arc<NgramCounts>,
    /// The smoothing.
    pub smoother: Smoother,
}

impl NgramModel {
    /// Counts a text.
    pub fn fit(text: &Part, options: &NgramOptions) -> Result<Self> {
        let NgramOptions { order, min_count, smoother } = *options;
        smoother.check()?;
        if (order, smoother.smoothing) == (1, Smoothing::KneserNey) {
            return Err(Error::invalid("order", "Kneser–Ney needs an order of 2 or more"));
        }
        Ok(Self { counts: Counting::new(text, order, min_count)?.fit()?, smoother })
    }

    /// How the probability of the last word of `ngram` comes about, longest context first.
    pub fn working<N: Number>(&self, ngram: &[u32]) -> Vec<OrderWorking<N>> {
        let (mut orders, (history, word)) = (Vec::new(), last_word(ngram));
        let context = Context::after(&self.counts, history);
        let see = &mut |order| orders.insert(0, order);
        context.work_out(word, &self.smoother, see);
        orders
    }

    /// The probability of the last word of `ngram` under every smoothing, from one look at the tree.
    pub fn under_each_smoothing(&self, ngram: &[u32]) -> [f64; Smoothing::ALL.len()] {
        let (history, word) = last_word(ngram);
        let context = Context::after(&self.counts, history);
        context.under_each(&context.supports(context.find(word)), self.smoother)
    }
}

impl LanguageModel for NgramModel {
    fn lexicon(&self) -> &Lexicon {
        &self.counts.lexicon
    }

    fn probability(&self, ngram: &[u32]) -> f64 {
        let (history, word) = last_word(ngram);
        Context::after(&self.counts, history).probability(word, &self.smoother)
    }

    fn distribution(&self, context: &[u32]) -> Vec<f64> {
        let context = Context::after(&self.counts, context);
        self.lexicon().numbers().map(|word| context.probability(word, &self.smoother)).collect()
    }
}
