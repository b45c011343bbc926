//! Perplexity: among how many equally likely words a model seems to choose, on average.
//!
//! Over N predictions, perplexity = 2^H, where H = −(1 ÷ N) ∑ log₂ P. One zero makes it infinite.
//!
//! ```
//! use wordglass::language_model::Perplexity;
//!
//! // The two cost 1 bit and 3 bits, so H is 2.
//! assert_eq!(Perplexity::from_iter([0.5, 0.125]).value(), 4.0);
//! ```

use super::Stream;
use crate::{Result, Stepper};

/// A running account of a model's surprise.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Perplexity {
    /// N, the number of predictions.
    pub predictions: usize,
    /// How many of them had probability 0.
    pub zeros: usize,
    /// The index of the first of those.
    pub first_zero: Option<usize>,
    /// −∑ log₂ P over the others.
    pub bits: f64,
    /// What rounding has added to `bits`, which over millions of terms would show (Kahan's sum).
    excess: f64,
}

impl Perplexity {
    /// Takes in a prediction that was made so many `times`.
    pub(super) fn add(&mut self, probability: f64, times: usize) {
        if probability > 0.0 {
            let term = -probability.log2() * times as f64 - self.excess;
            let sum = self.bits + term;
            (self.excess, self.bits) = (sum - self.bits - term, sum);
        } else {
            self.zeros += times;
            self.first_zero.get_or_insert(self.predictions);
        }
        self.predictions += times;
    }

    /// H, the bits for each prediction.
    pub fn entropy(&self) -> f64 {
        if self.zeros > 0 { f64::INFINITY } else { self.bits / self.predictions.max(1) as f64 }
    }

    /// The perplexity.
    pub fn value(&self) -> f64 {
        self.entropy().exp2()
    }
}

impl FromIterator<f64> for Perplexity {
    fn from_iter<I: IntoIterator<Item = f64>>(probabilities: I) -> Self {
        let mut perplexity = Self::default();
        probabilities.into_iter().for_each(|probability| perplexity.add(probability, 1));
        perplexity
    }
}

/// One step scores the n-grams at this many places.
const STEP_PLACES: usize = 512;

/// Scores `TEXTS` texts under `MODELS` models, whose probabilities for an n-gram `predict` gives.
pub struct Scoring<Predict, const TEXTS: usize, const MODELS: usize> {
    texts: [Stream; TEXTS],
    predict: Predict,
    place: usize,
    scores: [[Perplexity; MODELS]; TEXTS],
}

impl<Predict, const TEXTS: usize, const MODELS: usize> Scoring<Predict, TEXTS, MODELS>
where
    Predict: Fn(&[u32]) -> [f64; MODELS],
{
    /// Prepares to score.
    pub fn new(texts: [Stream; TEXTS], predict: Predict) -> Self {
        Self { texts, predict, place: 0, scores: [[Perplexity::default(); MODELS]; TEXTS] }
    }

    fn longest(&self) -> usize {
        self.texts.iter().map(|text| text.words.len()).fold(1, usize::max)
    }
}

impl<Predict, const TEXTS: usize, const MODELS: usize> Stepper for Scoring<Predict, TEXTS, MODELS>
where
    Predict: Fn(&[u32]) -> [f64; MODELS],
{
    type Output = [[Perplexity; MODELS]; TEXTS];

    fn step(&mut self) -> Result<()> {
        let places = self.place..self.longest().min(self.place + STEP_PLACES);
        for (text, scores) in self.texts.iter().zip(&mut self.scores) {
            for ngram in places.clone().filter_map(|place| text.ngram(place)) {
                scores.iter_mut().zip((self.predict)(ngram)).for_each(|(score, p)| score.add(p, 1));
            }
        }
        self.place = places.end;
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.place == self.longest()
    }

    fn progress(&self) -> f64 {
        self.place as f64 / self.longest() as f64
    }

    fn fit(mut self) -> Result<Self::Output> {
        self.run()?;
        Ok(self.scores)
    }
}
