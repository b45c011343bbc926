//! Any of the four methods, as one stepper.

use std::sync::Arc;

use super::cooccurrence::hal;
use super::{
    Cooccurring, EmbeddingMethod, EmbeddingOptions, EmbeddingRecipe, Glove, Lexicon, LossPoint,
    WindowCounting, Word2Vec, WordVectors,
};
use crate::limits::check_dense;
use crate::text::Sequences;
use crate::{Error, Result, Stepper};

/// The share of GloVe's time that counting takes, roughly.
const COUNTING: f64 = 0.05;

/// Word vectors in the making.
pub struct Training {
    /// The words that get a vector.
    pub lexicon: Arc<Lexicon>,
    /// What the options came to.
    pub recipe: EmbeddingRecipe,
    options: EmbeddingOptions,
    phase: Phase,
}

enum Phase {
    Predicting(Box<Word2Vec>),
    Counting(Box<Cooccurring>),
    Fitting(Box<Glove>),
    Over(Result<Box<WordVectors>>),
}

impl Training {
    /// Checks the options, and that there is something to learn from.
    pub fn new(corpus: &Sequences, options: &EmbeddingOptions) -> Result<Self> {
        Self::of_words(Lexicon::new(corpus, options.min_count)?.into(), options)
    }

    /// The same for words that are already chosen, whatever `options` say of the minimum count.
    pub fn of_words(lexicon: Arc<Lexicon>, options: &EmbeddingOptions) -> Result<Self> {
        let recipe = options.recipe(&lexicon)?;
        check_dense(lexicon.size(), options.dimensions)?;
        lexicon.require_pairs()?;
        let count = |how| Cooccurring::new(lexicon.clone(), how).map(Box::new);
        let phase = match options.method {
            EmbeddingMethod::Hal => Phase::Counting(count(WindowCounting::hal(options.window))?),
            EmbeddingMethod::Glove => {
                Phase::Counting(count(WindowCounting::glove(options.window))?)
            }
            _ => Phase::Predicting(Word2Vec::new(lexicon.clone(), options)?.into()),
        };
        Ok(Self { lexicon, recipe, options: *options, phase })
    }

    /// The loss so far. HAL has none.
    pub fn losses(&self) -> &[LossPoint] {
        match &self.phase {
            Phase::Predicting(model) => model.losses(),
            Phase::Fitting(model) => model.losses(),
            _ => &[],
        }
    }

    /// The vectors of the `count` commonest words as they stand, while weights are being learnt.
    pub fn glimpse(&self, count: usize) -> Result<Option<WordVectors>> {
        match &self.phase {
            Phase::Predicting(model) => model.vectors(count).map(Some),
            Phase::Fitting(model) => model.vectors(count).map(Some),
            _ => Ok(None),
        }
    }

    fn after(&self, counting: Cooccurring) -> Result<Phase> {
        let counts = counting.fit()?;
        Ok(match self.options.method {
            EmbeddingMethod::Hal => {
                Phase::Over(hal(&self.lexicon, &counts, self.options.dimensions).map(Box::new))
            }
            _ => Phase::Fitting(Glove::new(self.lexicon.clone(), counts, &self.options)?.into()),
        })
    }
}

impl Stepper for Training {
    type Output = WordVectors;

    fn step(&mut self) -> Result<()> {
        match &mut self.phase {
            Phase::Predicting(model) => model.step(),
            Phase::Fitting(model) => model.step(),
            Phase::Counting(counting) if !counting.is_done() => counting.step(),
            Phase::Counting(_) => {
                // This stands in while the counts are taken out, and stays if they are refused.
                let over = Phase::Over(Err(Error::NoWeights));
                if let Phase::Counting(counting) = std::mem::replace(&mut self.phase, over) {
                    self.phase = self.after(*counting)?;
                }
                Ok(())
            }
            Phase::Over(_) => Ok(()),
        }
    }

    fn is_done(&self) -> bool {
        match &self.phase {
            Phase::Predicting(model) => model.is_done(),
            Phase::Fitting(model) => model.is_done(),
            phase => matches!(phase, Phase::Over(_)),
        }
    }

    fn progress(&self) -> f64 {
        let counting = if self.options.method == EmbeddingMethod::Hal { 1.0 } else { COUNTING };
        match &self.phase {
            Phase::Predicting(model) => model.progress(),
            Phase::Counting(counts) => counting * counts.progress(),
            Phase::Fitting(model) => counting + (1.0 - counting) * model.progress(),
            Phase::Over(_) => 1.0,
        }
    }

    fn fit(mut self) -> Result<WordVectors> {
        self.run()?;
        match self.phase {
            Phase::Predicting(model) if model.losses().is_empty() => Err(Error::invalid(
                "sample",
                "it skips so many words that no two are left together",
            )),
            Phase::Predicting(model) => model.fit(),
            Phase::Fitting(model) => model.fit(),
            Phase::Over(vectors) => vectors.map(|vectors| *vectors),
            Phase::Counting(_) => unreachable!("counting is never the last phase"),
        }
    }
}
