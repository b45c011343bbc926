//! The window that slides over the corpus.
//!
//! Common words say little, so each pass skips some. With t the `sample` and f a word's share of the
//! corpus, an occurrence is kept with the chance √(t ÷ f) + t ÷ f.

use std::ops::Range;
use std::sync::Arc;

use crate::embedding::{EmbeddingOptions, EmbeddingRecipe, Lexicon};
use crate::random::Dice;

#[derive(Debug, Clone)]
pub(super) struct Windows {
    pub lexicon: Arc<Lexicon>,
    /// For each word, the chance that one occurrence is kept.
    chances: Vec<f32>,
    reach: usize,
    shrinks: bool,
    epochs: usize,
    pub epoch: usize,
    /// The number of sentences begun in this pass.
    begun: usize,
    /// What is kept of the present sentence.
    pub words: Vec<u32>,
    pub centre: usize,
    /// The window, centre included.
    pub span: Range<usize>,
    /// The progress at the sentence's start, and what each word adds to it.
    pace: (f64, f64),
}

impl Windows {
    /// Stands just before the first window.
    pub fn new(
        lexicon: Arc<Lexicon>,
        options: &EmbeddingOptions,
        recipe: &EmbeddingRecipe,
    ) -> Self {
        let common = recipe.sample * lexicon.tokens().len() as f64;
        let chance = |&count: &u32| {
            let ratio = common / f64::from(count);
            if common > 0.0 { (ratio.sqrt() + ratio) as f32 } else { 1.0 }
        };
        Self {
            chances: lexicon.counts().iter().map(chance).collect(),
            lexicon,
            reach: options.window,
            shrinks: options.shrink_windows,
            epochs: recipe.epochs,
            epoch: 0,
            begun: 0,
            words: Vec::new(),
            centre: 0,
            span: 0..0,
            pace: (0.0, 0.0),
        }
    }

    pub fn is_done(&self) -> bool {
        self.epoch == self.epochs
    }

    #[inline]
    pub fn progress(&self) -> f64 {
        if self.is_done() { 1.0 } else { self.pace.0 + self.pace.1 * self.centre as f64 }
    }

    /// Moves to the next word that has a neighbour, and says whether there is one.
    #[inline]
    pub fn slide(&mut self, dice: &mut Dice) -> bool {
        self.centre += 1;
        while self.centre >= self.words.len() || self.words.len() < 2 {
            if self.begun == self.lexicon.sentences() {
                (self.epoch, self.begun) = (self.epoch + 1, 0);
            }
            if self.is_done() {
                return false;
            }
            self.begin_sentence(dice);
        }
        let reach = if self.shrinks { 1 + dice.below(self.reach) } else { self.reach };
        self.span =
            self.centre.saturating_sub(reach)..self.words.len().min(self.centre + reach + 1);
        true
    }

    fn begin_sentence(&mut self, dice: &mut Dice) {
        let (span, tokens) = (self.lexicon.span(self.begun), self.lexicon.tokens());
        let kept = |&&word: &&u32| dice.uniform() < self.chances[word as usize];
        self.words.clear();
        self.words.extend(tokens[span.clone()].iter().filter(kept));
        let (pass, all) = (tokens.len() as f64, tokens.len() as f64 * self.epochs as f64);
        let each = span.len() as f64 / self.words.len().max(1) as f64;
        self.pace = ((self.epoch as f64 * pass + span.start as f64) / all, each / all);
        (self.begun, self.centre) = (self.begun + 1, 0);
    }
}
