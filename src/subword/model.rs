//! One face for the three algorithms: train, and then cut.

use std::sync::Arc;

use super::merging::Merging;
use super::unigram::Pruning;
use super::{Algorithm, Cut, CutPiece, Merges, Rounds, Words};
use crate::error::check_range;
use crate::{Result, Stepper};

/// The most pieces that can be asked for.
pub const MOST_PIECES: usize = 50_000;

/// Learns pieces, a merge or a part of a round at a time.
pub struct Training {
    words: Arc<Words>,
    trainer: Trainer,
}

enum Trainer {
    Merging(Box<Merging>),
    Pruning(Box<Pruning>),
}

impl Training {
    /// Sets out to learn so many `pieces` beyond single characters, or a number that suits `words`.
    pub fn new(words: Arc<Words>, algorithm: Algorithm, pieces: Option<usize>) -> Result<Self> {
        let wanted = pieces.unwrap_or_else(|| words.suitable_pieces());
        check_range("pieces", wanted, 1, MOST_PIECES)?;
        let trainer = match algorithm {
            Algorithm::Unigram => Trainer::Pruning(Pruning::new(words.clone(), pieces).into()),
            _ => Trainer::Merging(Merging::new(words.clone(), algorithm, wanted).into()),
        };
        Ok(Self { words, trainer })
    }
}

impl Stepper for Training {
    type Output = Model;

    fn step(&mut self) -> Result<()> {
        match &mut self.trainer {
            Trainer::Merging(merging) => merging.step(),
            Trainer::Pruning(pruning) => pruning.step(),
        }
    }

    fn is_done(&self) -> bool {
        match &self.trainer {
            Trainer::Merging(merging) => merging.is_done(),
            Trainer::Pruning(pruning) => pruning.is_done(),
        }
    }

    fn progress(&self) -> f64 {
        match &self.trainer {
            Trainer::Merging(merging) => merging.progress(),
            Trainer::Pruning(pruning) => pruning.progress(),
        }
    }

    fn fit(self) -> Result<Model> {
        let learnt = match self.trainer {
            Trainer::Merging(merging) => Learnt::Merges(merging.fit()?),
            Trainer::Pruning(pruning) => Learnt::Rounds(pruning.fit()?),
        };
        Ok(Model { words: self.words, learnt })
    }
}

/// A trained tokenizer.
#[derive(Debug)]
pub struct Model {
    /// What it learnt from.
    pub words: Arc<Words>,
    /// Every step of its training.
    pub learnt: Learnt,
}

/// The steps of training.
#[derive(Debug)]
pub enum Learnt {
    /// Those of BPE or WordPiece.
    Merges(Merges),
    /// Those of Unigram.
    Rounds(Rounds),
}

impl Model {
    /// The merges in order. Unigram makes none.
    pub fn merges(&self) -> Vec<(&str, &str)> {
        let Learnt::Merges(merges) = &self.learnt else { return Vec::new() };
        (0..merges.steps()).map(|step| merges.labels(&merges.contenders(step)[0])).collect()
    }

    /// Every piece, single characters first.
    pub fn vocabulary(&self) -> Vec<&str> {
        match &self.learnt {
            Learnt::Merges(Merges { symbols, .. }) => {
                (0..symbols.len() as u32).map(|symbol| symbols.get(symbol)).collect()
            }
            Learnt::Rounds(rounds) => {
                rounds.probabilities(rounds.steps()).map(|(piece, _)| piece).collect()
            }
        }
    }

    /// The number of merges, or of rounds of pruning.
    pub fn steps(&self) -> usize {
        match &self.learnt {
            Learnt::Merges(merges) => merges.steps(),
            Learnt::Rounds(rounds) => rounds.steps(),
        }
    }

    /// The size of the vocabulary, and the corpus's length in tokens, after so many steps or all.
    pub fn sizes(&self, steps: usize) -> (usize, usize) {
        let steps = steps.min(self.steps());
        match &self.learnt {
            Learnt::Merges(merges) => (merges.size(steps), merges.tokens[steps]),
            Learnt::Rounds(rounds) => (rounds.round(steps).size(), rounds.round(steps).tokens),
        }
    }

    /// One word as training has it after so many steps, with what the next step changes lit.
    pub fn word_after(&self, word: &str, steps: usize) -> Vec<CutPiece> {
        match &self.learnt {
            Learnt::Merges(merges) => {
                merges.replay(word, steps, merges.contenders(steps).first()).0
            }
            Learnt::Rounds(rounds) => rounds.cut(word, steps),
        }
        .pieces
    }

    /// Cuts any text into pieces.
    pub fn cut(&self, text: &str) -> Result<Cut> {
        let mut whole = Cut::default();
        for word in self.words.split(text)? {
            let cut = match &self.learnt {
                Learnt::Merges(merges) if merges.algorithm == Algorithm::WordPiece => {
                    merges.longest_match(&word)
                }
                Learnt::Merges(merges) => merges.replay(&word, merges.steps(), None).0,
                Learnt::Rounds(rounds) => rounds.cut(&word, rounds.steps()),
            };
            whole.pieces.extend(cut.pieces);
            whole.reasons.extend(cut.reasons);
        }
        Ok(whole)
    }
}
