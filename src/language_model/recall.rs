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

/// The walk takes this many n-grams at a time, and does each kind of look-up for all of them
/// together. Their waits on memory then overlap.
const BATCH: usize = 256;

/// One step scores this many batches.
const STEP_BATCHES: usize = 32;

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
    /// At each depth, how many followers of the contexts on the way down are done.
    passed: Vec<usize>,
    /// How many more batches this step may score.
    allowed: usize,
    scores: Perplexities,
}

impl Walk {
    /// The next few followers of some contexts, each with its own.
    fn batch<'a>(
        &self,
        contexts: &'a [Context<'a>],
        depth: usize,
    ) -> Vec<(&'a Context<'a>, usize)> {
        let mut passed = self.passed[depth];
        let left = contexts.iter().flat_map(|context| {
            let places = &context.followers().places;
            let skipped = passed.min(places.len());
            passed -= skipped;
            (places.start + skipped..places.end).map(move |place| (context, place))
        });
        left.take(BATCH).collect()
    }

    /// Goes on through all that follows `contexts`, and says whether it came to the end.
    fn descend(&mut self, contexts: &[Context], depth: usize) -> bool {
        while self.allowed > 0 {
            let batch = self.batch(contexts, depth);
            if batch.is_empty() {
                self.passed[depth] = 0;
                return true;
            }
            let words = batch.iter().map(|word| word.0).zip(Context::find_all(&batch, depth));
            if depth + 1 < self.passed.len() {
                let longer: Vec<_> = words.map(|(context, word)| context.then(word)).collect();
                if !self.descend(&longer, depth + 1) {
                    return false;
                }
            } else {
                let counted: Vec<_> = words.map(|(it, word)| (it, it.supports(word))).collect();
                for (context, supports) in &counted {
                    self.add(context.under_each(supports, self.smoother), supports[depth][0].count);
                }
                self.allowed -= 1;
            }
            self.passed[depth] += batch.len();
        }
        false
    }

    fn add(&mut self, chances: [f64; Smoothing::ALL.len()], times: u32) {
        // `<UNK>` has a place among the words even if it never occurs.
        if times > 0 {
            self.scores.iter_mut().zip(chances).for_each(|(score, p)| score.add(p, times as usize));
        }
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
        self.walk.allowed = STEP_BATCHES;
        let root = Context::after(&self.model.counts, &[]);
        self.done = self.done || self.walk.descend(&[root], 0);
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
