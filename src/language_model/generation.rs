//! Generation: draw a word by its probability, add it to the context, and go round again.
//!
//! The words share the line from 0 to 1, each a stretch as long as its probability. A seeded random
//! number picks the one that it falls on.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::language_model::{Generation, LanguageModel, NgramModel, Part};
//!
//! let text = Part::of_lines(&["owls hunt mice", "cats hunt mice"])?;
//! let model = NgramModel::fit(&text, &Default::default())?;
//! let draws = Generation::new(model.clone(), &["owls"], 10, 0)?.fit()?;
//! let words: Vec<&str> = draws.iter().map(|draw| model.lexicon().word(draw.word)).collect();
//! assert_eq!(words, ["hunt", "mice", "</s>"]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use super::{LanguageModel, Lexicon};
use crate::error::check_range;
use crate::random::Random;
use crate::{Result, Stepper};

const MOST_WORDS: usize = 1000;

/// How one word was chosen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Draw {
    /// The word.
    pub word: u32,
    /// The random number.
    pub random: f64,
    /// The start and the end of the word's stretch.
    pub stretch: (f64, f64),
}

/// Writes one sentence, a word at each step. It stops after `</s>`, or where no word is possible.
pub struct Generation<Model> {
    model: Model,
    history: Vec<u32>,
    random: Random,
    draws: Vec<Draw>,
    length: usize,
}

impl<Model: LanguageModel> Generation<Model> {
    /// Prepares to add up to `length` words to `start`.
    pub fn new(model: Model, start: &[impl AsRef<str>], length: usize, seed: u32) -> Result<Self> {
        check_range("length", length, 1, MOST_WORDS)?;
        let history = model.lexicon().begun(start);
        Ok(Self { model, history, random: Random::new(seed), draws: Vec::new(), length })
    }

    fn draw(&mut self) -> Option<Draw> {
        let chances = self.model.choices(&self.history);
        // Without `<s>`, or under stupid backoff, they do not add up to 1 by themselves.
        let total: f64 = chances.iter().sum();
        let (random, mut sum) = (self.random.uniform(), 0.0);
        (0..).zip(chances).find_map(|(word, chance)| {
            let stretch = (sum / total, (sum + chance) / total);
            sum += chance;
            (random < stretch.1).then_some(Draw { word, random, stretch })
        })
    }
}

impl<Model: LanguageModel> Stepper for Generation<Model> {
    type Output = Vec<Draw>;

    fn step(&mut self) -> Result<()> {
        if self.is_done() {
            return Ok(());
        }
        let draw = self.draw();
        self.history.extend(draw.map(|draw| draw.word));
        self.draws.extend(draw);
        if draw.is_none_or(|draw| self.model.lexicon().word(draw.word) == Lexicon::END) {
            self.length = self.draws.len();
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.draws.len() == self.length
    }

    fn progress(&self) -> f64 {
        self.draws.len() as f64 / self.length.max(1) as f64
    }

    fn fit(mut self) -> Result<Vec<Draw>> {
        self.run()?;
        Ok(self.draws)
    }
}
