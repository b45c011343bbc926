//! The chain rule for one sentence, with the counts behind each factor.

use serde::{Deserialize, Serialize};

use super::{NgramChoice, Outcome, PerplexityWorking, TypedWords, Workbench};
use crate::explain::Formula;
use crate::language_model::{LanguageModel, NgramModel, Support};

/// How many of the likeliest next words are shown.
pub(super) const BARS: usize = 8;

/// The part that one length of context has in a probability.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NgramOrder {
    /// The context.
    pub context: Vec<String>,
    /// The counts.
    #[cfg_attr(feature = "wasm", tsify(type = "NgramSupport"))]
    pub support: Support,
    /// Whether they are Kneser–Ney's counts of different preceding words.
    pub continuation: bool,
    /// The probability after that context.
    pub formula: Formula,
}

/// One word after one context, as the model reads them.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NgramFactor {
    /// The word.
    pub word: String,
    /// Its probability.
    pub probability: f64,
    /// The working, longest context first.
    #[cfg_attr(feature = "wasm", tsify(type = "[NgramOrder, ...NgramOrder[]]"))]
    pub orders: Vec<NgramOrder>,
}

impl NgramFactor {
    pub(super) fn of(model: &NgramModel, ngram: &[u32]) -> Self {
        let (lexicon, last) = (model.lexicon(), ngram.len() - 1);
        let orders = model.working(ngram).into_iter().map(|order| NgramOrder {
            context: lexicon.spell(&ngram[last - order.context..last]),
            support: order.support,
            continuation: order.continuation,
            formula: order.estimate,
        });
        let (word, probability) = (lexicon.word(ngram[last]).into(), model.probability(ngram));
        Self { word, probability, orders: orders.collect() }
    }

    /// One for each n-gram of a padded phrase.
    pub(super) fn along(model: &NgramModel, phrase: &[u32]) -> Vec<Self> {
        phrase.windows(model.lexicon().order()).map(|ngram| Self::of(model, ngram)).collect()
    }

    /// The likeliest words after `history`.
    pub(super) fn likeliest(model: &NgramModel, history: &[u32]) -> Vec<Self> {
        let factor = |(word, _)| Self::of(model, &[history, &[word]].concat());
        model.likeliest(history, BARS).into_iter().map(factor).collect()
    }
}

/// digits × 10^power. A long product is too small for `f64`, and must not be mistaken for a zero.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Scientific {
    /// From 1 up to 10, or else 0.
    pub digits: f64,
    /// The power of ten.
    pub power: i32,
}

impl Scientific {
    fn times(self, factor: f64) -> Self {
        let product = self.digits * factor;
        let shift = if product > 0.0 { product.log10().floor() } else { 0.0 };
        Self { digits: product / 10f64.powf(shift), power: self.power + shift as i32 }
    }
}

/// A sentence to be scored.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ChainQuestion {
    /// The model.
    pub model: NgramChoice,
    /// The sentence. If it has no words, one from the corpus with its last two words swapped.
    pub text: String,
    /// How many factors have been taken. If unset, all.
    pub step: Option<usize>,
}

/// A sentence's probability, factor by factor.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ChainRule {
    /// The sentence.
    pub typed: TypedWords,
    /// A factor for each word, and then for each `</s>`.
    pub factors: Vec<NgramFactor>,
    /// The product up to each of them.
    pub products: Vec<Scientific>,
    /// The sentence's perplexity.
    pub perplexity: PerplexityWorking,
    /// How many factors have been taken.
    pub step: usize,
    /// What the model sees at that step; after the last, the end of what was typed.
    pub context: Vec<String>,
    /// The likeliest words after it.
    pub next: Vec<NgramFactor>,
    /// V.
    pub vocabulary: usize,
    /// How many different n-grams the model has seen.
    pub seen: usize,
    /// How many there could be: V to the power n.
    pub possible: f64,
}

impl Workbench {
    pub(super) fn lm_chain_words(&self, question: &ChainQuestion) -> Outcome<TypedWords> {
        let swap =
            |words: &mut Vec<String>| words.last_chunk_mut::<2>().map_or((), |w| w.reverse());
        Ok(self.lm_typed(&question.text)?.or_example(&self.lm_text(question.model.held_out)?, swap))
    }

    /// The chain rule for a sentence.
    pub fn lm_chain(&self, question: ChainQuestion) -> Outcome<ChainRule> {
        let (model, _) = self.lm_model(question.model)?;
        let (lexicon, typed) = (model.lexicon(), self.lm_chain_words(&question)?);
        let padded = lexicon.padded(&typed.words);
        let factors = NgramFactor::along(&model, &padded);
        let products =
            factors.iter().scan(Scientific { digits: 1.0, power: 0 }, |product, next| {
                *product = product.times(next.probability);
                Some(*product)
            });
        let step = question.step.unwrap_or(usize::MAX).min(factors.len());
        let place = if step < factors.len() { step } else { typed.words.len() };
        let context = &padded[place..place + lexicon.order() - 1];
        Ok(ChainRule {
            products: products.collect(),
            perplexity: model.perplexity(&typed.words).into(),
            context: lexicon.spell(context),
            next: NgramFactor::likeliest(&model, context),
            vocabulary: lexicon.size(),
            seen: model.counts.distinct(),
            possible: (lexicon.size() as f64).powi(lexicon.order() as i32),
            typed,
            factors,
            step,
        })
    }
}
