//! Language models: how likely is a word, given the words before it?
//!
//! By the chain rule a sentence's probability is the product of one such factor for each word. A
//! model of order n looks at only the last n − 1 words:
//!
//! P(w₁ … wₘ) ≈ ∏ P(wᵢ | wᵢ₋ₙ₊₁ … wᵢ₋₁)
//!
//! An [`NgramModel`] gets the factors by counting, and a [`NeuralModel`] from a small network.
//! Padding and unknown words are as in NLTK: see [`Lexicon`].
//!
//! ```
//! use wordglass::language_model::{LanguageModel, NgramModel, NgramOptions, Part};
//!
//! let text = Part::of_lines(&["owls hunt mice", "cats hunt mice"])?;
//! let model = NgramModel::fit(&text, &NgramOptions::default())?;
//! assert_eq!(model.probability(&model.lexicon().ids(&["<s>", "owls"])), 0.5);
//! assert_eq!(model.perplexity(&["owls", "hunt", "frogs"]).value(), f64::INFINITY);
//! # Ok::<(), wordglass::Error>(())
//! ```

mod context;
mod counting;
mod counts;
mod generation;
mod lexicon;
mod neural;
mod ngram;
mod part;
mod perplexity;
mod recall;
mod smoothing;
mod spelling;

pub use counting::Counting;
pub use counts::{Followers, NgramCounts};
pub use generation::{Draw, Generation};
pub use lexicon::{Lexicon, Stream};
pub(crate) use neural::{HALF_RATE, LEAST_GROUP, SPREAD};
pub use neural::{Network, NeuralModel, NeuralOptions, NeuralTraining, SoftmaxChoice};
pub use ngram::{NgramModel, NgramOptions, OrderWorking};
pub use part::{HeldOut, Part};
pub use perplexity::{Perplexity, Scoring};
pub use recall::{Perplexities, Recalling};
pub use smoothing::{Smoother, Smoothing, Support};
pub use spelling::{Correction, Proofreading, SLIP};

use crate::ranking::best;

/// The highest order.
pub const MOST_ORDER: usize = 5;

/// The words before the last, and the last. No word at all is read as `<UNK>`.
fn last_word(ngram: &[u32]) -> (&[u32], u32) {
    ngram.split_last().map_or((&[], 0), |(&word, history)| (history, word))
}

/// Whatever can say how likely a word is after some others. Words are numbers of its lexicon.
pub trait LanguageModel {
    /// The words that it knows.
    fn lexicon(&self) -> &Lexicon;

    /// The probability of the last word of `ngram` after the others, of which there may be none.
    fn probability(&self, ngram: &[u32]) -> f64;

    /// The probability of every word after `context`.
    fn distribution(&self, context: &[u32]) -> Vec<f64>;

    /// The `count` likeliest words after `context`, likeliest first. None of them is impossible.
    fn likeliest(&self, context: &[u32], count: usize) -> Vec<(u32, f64)> {
        let possible = self.choices(context).into_iter().enumerate().filter(|&(_, p)| p > 0.0);
        best(possible, count).into_iter().map(|(word, p)| (word as u32, p)).collect()
    }

    /// The distribution without `<s>`, which padding counts as a word although no text says it.
    fn choices(&self, context: &[u32]) -> Vec<f64> {
        let mut chances = self.distribution(context);
        if let Some(start) = self.lexicon().find(Lexicon::START) {
            chances[start as usize] = 0.0;
        }
        chances
    }

    /// The perplexity of one sentence, which is padded first.
    fn perplexity(&self, words: &[impl AsRef<str>]) -> Perplexity {
        let padded = self.lexicon().padded(words);
        padded.windows(self.lexicon().order()).map(|ngram| self.probability(ngram)).collect()
    }
}
