//! Some of the sentences of a corpus, and the seeded split into those to learn from and to test on.
//!
//! ```
//! use wordglass::language_model::{HeldOut, Part};
//!
//! let text = Part::of_lines(&["a", "b", "c", "d", "e"])?;
//! let [train, test] = text.split(HeldOut { percent: 20, seed: 0 })?;
//! assert_eq!((train.sentences().len(), test.sentences().len()), (4, 1));
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::error::check_range;
use crate::random::Random;
use crate::text::Sequences;

/// Which sentences are kept back for the test.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct HeldOut {
    /// How many in a hundred, from 1 to 99.
    pub percent: usize,
    /// The seed that picks them.
    pub seed: u32,
}

impl Default for HeldOut {
    fn default() -> Self {
        Self { percent: 10, seed: 0 }
    }
}

impl HeldOut {
    /// The places of the training and of the test sentences, in order. Of two sentences or more,
    /// each side gets at least one; a single sentence is for training.
    pub fn places(self, sentences: usize) -> Result<[Vec<usize>; 2]> {
        check_range("percent", self.percent, 1, 99)?;
        let count = (sentences * self.percent / 100).max(1).min(sentences.saturating_sub(1));
        let test = Random::new(self.seed).sample(sentences, count);
        let train = (0..sentences).filter(|place| test.binary_search(place).is_err()).collect();
        Ok([train, test])
    }
}

/// Some of the sentences of a corpus.
#[derive(Debug, Clone)]
pub struct Part {
    corpus: Arc<Sequences>,
    places: Arc<[usize]>,
}

impl Part {
    /// All of them.
    pub fn whole(corpus: Arc<Sequences>) -> Self {
        let places = (0..corpus.sentences().len()).collect();
        Self { corpus, places }
    }

    /// Sentences that have white space between their words.
    pub fn of_lines(lines: &[impl AsRef<str>]) -> Result<Self> {
        let words = |line: &str| line.split_whitespace().map(String::from).collect();
        let lists: Vec<_> = lines.iter().map(|line| words(line.as_ref())).collect();
        Ok(Self::whole(Sequences::of_lists(&lists)?.into()))
    }

    /// The sentences to learn from, and those to test on.
    pub fn split(&self, held_out: HeldOut) -> Result<[Self; 2]> {
        Ok(held_out.places(self.places.len())?.map(|side| Self {
            corpus: self.corpus.clone(),
            places: side.into_iter().map(|place| self.places[place]).collect(),
        }))
    }

    /// The corpus, which numbers the words.
    pub fn corpus(&self) -> &Sequences {
        &self.corpus
    }

    /// Each sentence in turn.
    pub fn sentences(&self) -> impl ExactSizeIterator<Item = &[u32]> + Clone {
        self.places.iter().map(|&place| self.corpus.sentence(place))
    }

    /// The words of a sentence, spelt out.
    pub fn spell(&self, sentence: &[u32]) -> Vec<String> {
        sentence.iter().map(|&id| self.corpus.word(id).into()).collect()
    }

    /// The number of words in all the sentences.
    pub fn tokens(&self) -> usize {
        self.sentences().map(<[u32]>::len).sum()
    }
}
