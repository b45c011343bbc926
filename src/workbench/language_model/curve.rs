//! Perplexity against n, on the training sentences and on the test sentences.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::trial::{Scored, Trial};
use super::{Outcome, Split, Stage, Work, Workbench, as_part};
use crate::Error;
use crate::language_model::{HeldOut, MOST_ORDER, Part, Perplexity, Smoother, Smoothing};
use crate::workbench::Interruption;

/// One for each order, by the minimum count and the constants. Only the scores are kept, as the
/// counts of five models would not fit in memory together.
pub(super) type Stages = [Stage<(usize, Smoother), Scored>; MOST_ORDER];

/// A perplexity, and what it is made of.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PerplexityWorking {
    /// The perplexity, which may be infinite.
    pub value: f64,
    /// N.
    pub predictions: usize,
    /// −∑ log₂ P, without the zeros.
    pub bits: f64,
    /// The bits for each prediction.
    pub entropy: f64,
    /// How many predictions had probability 0.
    pub zeros: usize,
    /// The index of the first.
    pub first_zero: Option<usize>,
}

impl From<Perplexity> for PerplexityWorking {
    fn from(account: Perplexity) -> Self {
        let Perplexity { predictions, bits, zeros, first_zero, .. } = account;
        let (value, entropy) = (account.value(), account.entropy());
        Self { value, predictions, bits, entropy, zeros, first_zero }
    }
}

/// The two sides of the split.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SplitSizes {
    /// The training sentences.
    pub train: usize,
    /// The test sentences. There are none if the corpus is one sentence.
    pub test: usize,
    /// V.
    pub vocabulary: usize,
    /// The share of the test words that are read as `<UNK>`.
    pub unknown: f64,
}

/// Which curve.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PerplexityQuestion {
    /// Words that occur less often are read as `<UNK>`.
    pub min_count: usize,
    /// The smoothing.
    #[cfg_attr(feature = "wasm", tsify(type = "NgramSmoother"))]
    pub smoother: Smoother,
    /// The split.
    pub held_out: HeldOut,
}

/// How the model of one order does.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OrderScores {
    /// n.
    pub order: usize,
    /// The sizes.
    pub sizes: SplitSizes,
    /// On the training sentences.
    pub train: PerplexityWorking,
    /// On the test sentences.
    pub test: PerplexityWorking,
    /// The same under each smoothing, with the first sentence that has a zero, or else the first.
    #[cfg_attr(feature = "wasm", tsify(type = "[NgramSmoothing, PerplexityWorking, string[]][]"))]
    pub rivals: Vec<(Smoothing, PerplexityWorking, Vec<String>)>,
}

/// Perplexity against n.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PerplexityCurve {
    /// From order 1 up, as far as the n-grams fit in memory.
    #[cfg_attr(feature = "wasm", tsify(type = "[OrderScores, ...OrderScores[]]"))]
    pub orders: Vec<OrderScores>,
    /// The order with the lowest test perplexity, unless all are infinite.
    pub best: Option<usize>,
}

/// The sentence that has the prediction with this index.
fn sentence_at(text: &Part, order: usize, mut index: usize) -> Vec<String> {
    let holds = |sentence: &&[u32]| {
        index.checked_sub(sentence.len() + order - 1).map(|rest| index = rest).is_none()
    };
    text.spell(text.sentences().find(holds).unwrap_or_default())
}

impl Workbench {
    fn lm_scored(
        &self,
        split: &Split,
        order: usize,
        asked: PerplexityQuestion,
    ) -> Outcome<Rc<Scored>> {
        let smoother = Smoother { smoothing: Smoothing::None, ..asked.smoother };
        let start = || Trial::new(&split.parts, order, asked.min_count, smoother);
        let key = (asked.min_count, smoother);
        split.orders[order - 1].drive(key, self.clock(Work::Training), start, Ok)
    }

    /// How the model of an order from 1 to 5 does.
    pub(super) fn lm_order(&self, order: usize, asked: PerplexityQuestion) -> Outcome<OrderScores> {
        asked.smoother.check()?;
        let split = self.lm_split(asked.held_out)?;
        let Scored { scores, sizes } = *self.lm_scored(&split, order, asked)?;
        let [train, test] = scores.map(|side| side[asked.smoother.smoothing as usize]);
        let rival = |(smoothing, score): (Smoothing, Perplexity)| {
            let sentence = sentence_at(&split.parts[1], order, score.first_zero.unwrap_or(0));
            (smoothing, score.into(), sentence)
        };
        Ok(OrderScores {
            order,
            sizes,
            train: train.into(),
            test: test.into(),
            rivals: Smoothing::ALL.into_iter().zip(scores[1]).map(rival).collect(),
        })
    }

    /// Perplexity against n.
    pub fn lm_curve(&self, question: PerplexityQuestion) -> Outcome<PerplexityCurve> {
        self.lm_read()?;
        let mut orders = Vec::new();
        for order in 1..=MOST_ORDER {
            match as_part(self.lm_order(order, question), order - 1, MOST_ORDER) {
                Err(Interruption::Failed(Error::TooLarge { .. })) if order > 1 => break,
                scores => orders.push(scores?),
            }
        }
        let finite = orders.iter().filter(|scores| scores.test.value.is_finite());
        let best = finite.min_by(|a, b| a.test.value.total_cmp(&b.test.value)).map(|s| s.order);
        Ok(PerplexityCurve { orders, best })
    }
}
