//! The perplexity of an n-gram model on the very text that it counted.
//!
//! That text's n-grams are the leaves of the tree, so it need not be read again:
//!
//! H = −(1 ÷ N) ∑ over the different n-grams of count × log₂ P
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::language_model::{NgramModel, NgramOptions, Part, Recalling, Smoothing};
//!
//! let options = NgramOptions { order: 1, ..Default::default() };
//! let model = NgramModel::fit(&Part::of_lines(&["a a b c"])?, &options)?;
//! // "a" costs 1 bit twice, and the others 2 bits each.
//! let scores = Recalling::new(model).fit()?;
//! assert_eq!(scores[Smoothing::None as usize].entropy(), 6.0 / 4.0);
//! # Ok::<(), wordglass::Error>(())
//! ```

use super::context::Context;
use super::{NgramModel, Perplexity, Smoother, Smoothing};
use crate::{Result, Stepper};

/// One step scores about this many different n-grams.
const STEP_NGRAMS: usize = 1 << 13;

/// A perplexity under each of [`Smoothing::ALL`].
pub type Perplexities = [Perplexity; Smoothing::ALL.len()];

/// Walks the tree of counts, and scores each n-gram under every smoothing.
pub struct Recalling {
    model: NgramModel,
    walk: Walk,
    done: bool,
}

struct Walk {
    smoother: Smoother,
    /// At each depth, how many followers of the context on the way down are done.
    passed: Vec<usize>,
    /// How many more n-grams this step may score.
    allowed: usize,
    scores: Perplexities,
}

impl Walk {
    /// Goes on through all that follows `context`, and says whether it came to the end.
    fn descend(&mut self, context: &Context) -> bool {
        let (depth, followers) = (context.length, context.followers());
        for place in followers.places.clone().skip(self.passed[depth]) {
            if self.allowed == 0 {
                return false;
            }
            let word = context.find_follower(place);
            if depth + 1 == self.passed.len() {
                let times = followers.support_at(Some(place), false).count as usize;
                let each = self.scores.iter_mut().zip(context.under_each(word, self.smoother));
                each.filter(|_| times > 0).for_each(|(score, chance)| score.add(chance, times));
                self.allowed -= 1;
            } else if !self.descend(&context.then(word)) {
                return false;
            }
            self.passed[depth] += 1;
        }
        self.passed[depth] = 0;
        true
    }
}

impl Recalling {
    /// Prepares to score `model` under every smoothing, with the constants of its own.
    pub fn new(model: NgramModel) -> Self {
        let (smoother, passed) = (model.smoother, vec![0; model.counts.lexicon.order()]);
        let walk = Walk { smoother, passed, allowed: 0, scores: Perplexities::default() };
        Self { model, walk, done: false }
    }
}

impl Stepper for Recalling {
    type Output = Perplexities;

    fn step(&mut self) -> Result<()> {
        self.walk.allowed = STEP_NGRAMS;
        self.done = self.done || self.walk.descend(&Context::after(&self.model.counts, &[]));
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn progress(&self) -> f64 {
        let words = self.model.counts.followers(&[]).support_at(None, false).total;
        if self.done { 1.0 } else { self.walk.scores[0].predictions as f64 / f64::from(words) }
    }

    fn fit(mut self) -> Result<Perplexities> {
        self.run()?;
        Ok(self.walk.scores)
    }
}
