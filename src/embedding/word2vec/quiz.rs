//! Two ways to turn "which of all the words?" into a few questions of yes or no.
//!
//! Negative sampling asks "is it this word?" of the true word and of a few that are drawn in
//! proportion to count^0.75. Hierarchical softmax asks "is it to the right?" at each fork of a
//! Huffman tree, in which counts of 8, 4, 2, 1 and 1 get paths of 1, 2, 3, 4 and 4 forks.

use super::Question;
use crate::embedding::Objective;
use crate::random::{Dice, Urn};

/// Noise words are drawn by their counts to this power, which lifts the rare ones.
const FLATTENING: f64 = 0.75;

#[derive(Debug, Clone)]
pub(super) enum Quiz {
    /// "Is it this word?" of the true word and of so many noise words.
    Noise(Urn, usize),
    /// "Is it to the right?" at each fork above the true word. The words come first and then the
    /// forks, and each but the root has the question that leads to it.
    Tree(Vec<Question>),
}

impl Quiz {
    /// `counts` must be falling.
    pub fn new(counts: &[u32], objective: Objective, negative: usize) -> Self {
        if objective == Objective::HierarchicalSoftmax {
            return Self::Tree(huffman(counts));
        }
        let weights: Vec<_> = counts.iter().map(|&n| f64::from(n).powf(FLATTENING)).collect();
        Self::Noise(Urn::new(&weights), negative)
    }

    /// The number of output rows that the questions are about.
    pub fn rows(&self, words: usize) -> usize {
        words - usize::from(matches!(self, Self::Tree(_)))
    }

    /// Sets `questions` to those that `word` answers. Noise that happens to be `word` is dropped.
    #[inline]
    pub fn ask(&self, word: u32, dice: &mut Dice, questions: &mut Vec<Question>) {
        questions.clear();
        match self {
            Self::Noise(urn, count) => {
                questions.push(Question { row: word, yes: true });
                for _ in 0..*count {
                    let row = urn.draw(dice);
                    if row != word {
                        questions.push(Question { row, yes: false });
                    }
                }
            }
            Self::Tree(above) => {
                let (words, mut node) = (above.len() / 2 + 1, word as usize);
                while let Some(&question) = above.get(node) {
                    questions.push(question);
                    node = words + question.row as usize;
                }
                questions.reverse();
            }
        }
    }
}

/// Joins the two rarest words or groups again and again, so that common words get short paths.
/// Forks are made in rising order of weight, so the rarest is always at the head of one of two queues.
fn huffman(counts: &[u32]) -> Vec<Question> {
    let words = counts.len();
    let mut weights: Vec<u64> = counts.iter().map(|&count| count.into()).collect();
    let mut above = vec![Question { row: 0, yes: false }; 2 * (words - 1)];
    let (mut leaves, mut next_fork) = ((0..words).rev().peekable(), words);
    for row in 0..words as u32 - 1 {
        let mut weight = 0;
        for yes in [false, true] {
            let lighter =
                |&leaf: &usize| weights.get(next_fork).is_none_or(|&w| weights[leaf] <= w);
            let node = leaves.next_if(lighter).unwrap_or(next_fork);
            next_fork += usize::from(node >= words);
            above[node] = Question { row, yes };
            weight += weights[node];
        }
        weights.push(weight);
    }
    above
}
