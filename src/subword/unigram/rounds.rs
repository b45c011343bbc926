//! What Unigram learns, and how it cuts a word with it.

use unicode_segmentation::UnicodeSegmentation;

use super::lattice::{Edge, best_cut};
use super::seed::LONGEST_PIECE;
use crate::subword::words::LONGEST_WORD;
use crate::subword::{Cut, CutPiece, CutReason, NONE, START};
use crate::text::Interner;

/// What the corpus would lose without one piece.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PieceVerdict"))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// The piece.
    pub piece: String,
    /// How often it is expected to be used.
    pub count: f64,
    /// The logarithm of its probability.
    pub log_probability: f64,
    /// The best cut of its characters without it.
    pub instead: Vec<String>,
    /// The logarithm of that cut's probability.
    pub log_instead: f64,
    /// The count times the difference of the two, or 0 if the other cut is the better.
    pub loss: f64,
    /// Whether it survives the round.
    pub stays: bool,
}

/// The model before one round of pruning, or after the last.
#[derive(Debug)]
pub struct Round {
    /// The pieces by rising number, each with its log probability.
    pub(super) pieces: Vec<(u32, f64)>,
    /// The length of the corpus in tokens.
    pub tokens: usize,
    /// The pieces with the highest loss, among those that stay and among those that go.
    pub verdicts: Vec<Verdict>,
}

impl Round {
    /// The size of the vocabulary.
    pub fn size(&self) -> usize {
        self.pieces.len()
    }

    fn log_probability(&self, piece: u32) -> Option<f64> {
        let found = self.pieces.binary_search_by_key(&piece, |&(piece, _)| piece);
        found.ok().map(|at| self.pieces[at].1)
    }
}

/// The whole course of training, so that any round of it can be shown.
#[derive(Debug)]
pub struct Rounds {
    pub(super) labels: Interner,
    pub(super) rounds: Vec<Round>,
}

impl Rounds {
    /// The number of rounds of pruning.
    pub fn steps(&self) -> usize {
        self.rounds.len() - 1
    }

    /// The model after so many rounds, or after all.
    pub fn round(&self, steps: usize) -> &Round {
        &self.rounds[steps.min(self.steps())]
    }

    /// Each piece with its probability, after so many rounds.
    pub fn probabilities(&self, steps: usize) -> impl Iterator<Item = (&str, f64)> {
        self.round(steps).pieces.iter().map(|&(piece, log)| (self.labels.get(piece), log.exp()))
    }

    /// The most probable cut of a word after so many rounds. An unknown character stands alone.
    pub(in crate::subword) fn cut(&self, word: &str, steps: usize) -> Cut {
        let (round, next) = (self.round(steps), self.round(steps.saturating_add(1)));
        let text = [START, word].concat();
        let starts = word.grapheme_indices(true).take(LONGEST_WORD).map(|(at, _)| START.len() + at);
        let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([text.len()]).collect();
        let length = bounds.len() - 1;
        let edge = |start: usize, length: usize| {
            let piece = self.labels.find(&text[bounds[start]..bounds[start + length]]);
            let known = piece.and_then(|piece| Some((piece, round.log_probability(piece)?)));
            // Every cut has an unknown character alone, so its score decides nothing.
            let (piece, log_probability) = known.or((length == 1).then_some((NONE, 0.0)))?;
            Some(Edge { piece, length, log_probability })
        };
        let edges = |start: usize| {
            (1..=LONGEST_PIECE.min(length - start))
                .rev()
                .filter_map(move |units| edge(start, units))
        };

        let mut cut = Cut::default();
        for (piece, span) in best_cut(length, edges).1 {
            let (label, log) =
                (&text[bounds[span.start]..bounds[span.end]], round.log_probability(piece));
            let lit = log.is_some() && next.log_probability(piece).is_none();
            cut.pieces.push(CutPiece { lit, ..CutPiece::new(label, log.is_some()) });
            cut.reasons.push(match log {
                Some(log) => CutReason::Probable { piece: label.into(), probability: log.exp() },
                None => CutReason::Unknown { character: label.into() },
            });
        }
        cut
    }
}
