//! The Unigram model: a cut's probability is the product of its pieces' probabilities.
//!
//! Training starts with too many pieces. Each round fits their probabilities by EM, and drops the
//! quarter with the least loss, where
//!
//! loss(piece) = expected count × (ln p(piece) − ln p(its best cut into other pieces)).
//!
//! Among equal losses the more used piece stays, and then the shorter. Characters always stay.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::subword::{Algorithm, Training, Words};
//!
//! let words = Words::of(&["walk walk talk talk walking talking"], &Default::default())?;
//! let model = Training::new(words, Algorithm::Unigram, Some(3))?.fit()?;
//! assert_eq!(model.cut("walk")?.labels(), ["▁walk"]);
//! # Ok::<(), wordglass::Error>(())
//! ```

mod lattice;
mod rounds;
mod seed;

use std::ops::Range;
use std::sync::Arc;

pub use rounds::{Round, Rounds, Verdict};
use seed::{LONGEST_PIECE, Seed};

use super::{CONTENDERS, NONE, STEP_UNITS, Words};
use crate::{Result, Stepper};

/// EM steps in a round, as in SentencePiece.
const EM_STEPS: usize = 2;
/// The share of the longer pieces that a round keeps.
const KEPT: f64 = 0.75;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Seeding,
    /// After so many EM steps of this round.
    Expecting(usize),
    Cutting,
    Judging,
    Done,
}

pub(super) struct Pruning {
    words: Arc<Words>,
    wanted: Option<usize>,
    seed: Seed,
    /// The number of single characters, which are the first pieces.
    characters: usize,
    /// The pieces that are left, by rising number.
    pieces: Vec<u32>,
    phase: Phase,
    /// How many words or pieces the phase has dealt with.
    cursor: usize,
    tokens: usize,
    /// The loss, the count and the number of each piece that has been judged.
    losses: Vec<(f64, f64, u32)>,
    rounds: Vec<Round>,
}

impl Pruning {
    pub fn new(words: Arc<Words>, wanted: Option<usize>) -> Self {
        let seed = Seed::new(&words);
        let (characters, phase) = (seed.pieces.len(), Phase::Seeding);
        let (pieces, cursor, tokens, losses, rounds) = Default::default();
        Self { words, wanted, seed, characters, pieces, phase, cursor, tokens, losses, rounds }
    }

    /// The number of longer pieces in the seed.
    fn seeded(&self) -> usize {
        self.seed.pieces.len() - self.characters
    }

    /// How many of them to end with. Unless told, it prunes until some words must come apart.
    fn target(&self) -> usize {
        let few = self.seeded().div_ceil(3).min(self.seed.lattice.longest.len().div_ceil(8));
        self.wanted.unwrap_or_else(|| self.words.suitable_pieces().min(few))
    }

    /// Does a step's worth of the words, and says whether they were the last.
    fn sweep(&mut self, work: impl FnOnce(&mut Self, Range<usize>)) -> bool {
        let batch = self.words.batch(self.cursor);
        self.cursor = batch.end % self.words.len();
        work(self, batch);
        self.cursor == 0
    }

    fn maximise(&mut self, next: Phase) {
        self.seed.lattice.set_probabilities(&self.pieces, &self.seed.counts);
        if next != Phase::Cutting {
            self.seed.counts.fill(0.0);
        }
        self.phase = next;
    }

    fn expect(&mut self, words: Range<usize>) {
        words.for_each(|word| self.seed.lattice.expect(word, &mut self.seed.counts));
    }

    fn count_tokens(&mut self, words: Range<usize>) {
        for (places, count) in &self.seed.lattice.words[words] {
            self.tokens +=
                self.seed.lattice.best_cut(places.clone(), NONE).1.count() * *count as usize;
        }
    }

    /// A piece's loss, and the best cut without it.
    fn loss(&self, piece: u32) -> (f64, (f64, impl Iterator<Item = (u32, Range<usize>)>)) {
        let node = self.seed.lattice.nodes[piece as usize];
        let places = node.place as usize..(node.place + node.length) as usize;
        let instead = self.seed.lattice.best_cut(places, piece);
        (self.seed.counts[piece as usize] * (node.log_probability - instead.0).max(0.0), instead)
    }

    fn verdict(&self, &(_, count, piece): &(f64, f64, u32), stays: bool) -> Verdict {
        let label = |piece: u32| self.seed.pieces.get(piece).to_owned();
        let (loss, (log_instead, cut)) = self.loss(piece);
        let instead = cut.map(|(piece, _)| label(piece)).collect();
        let log_probability = self.seed.lattice.nodes[piece as usize].log_probability;
        Verdict { piece: label(piece), count, log_probability, instead, log_instead, loss, stays }
    }

    fn judge(&mut self) {
        let waiting = &self.pieces[self.characters + self.losses.len()..];
        for &piece in waiting.iter().take(STEP_UNITS / 4) {
            let loss = self.loss(piece).0;
            self.losses.push((loss, self.seed.counts[piece as usize], piece));
        }
        if self.characters + self.losses.len() == self.pieces.len() {
            self.prune();
        }
    }

    fn prune(&mut self) {
        let mut losses = std::mem::take(&mut self.losses);
        losses.sort_unstable_by_key(|&(loss, count, piece)| {
            (std::cmp::Reverse((loss.to_bits(), count.to_bits())), piece)
        });
        let kept = ((losses.len() as f64 * KEPT) as usize).max(self.target()).min(losses.len());
        let (stay, go) = losses.split_at(kept);
        let shown = &go[..go.len().min(CONTENDERS / 2)];
        let verdicts =
            stay.iter().take(CONTENDERS - shown.len()).map(|loss| self.verdict(loss, true));
        let verdicts = verdicts.chain(shown.iter().map(|loss| self.verdict(loss, false))).collect();
        let nodes = &self.seed.lattice.nodes;
        let pieces =
            self.pieces.iter().map(|&piece| (piece, nodes[piece as usize].log_probability));
        let tokens = std::mem::take(&mut self.tokens);
        self.rounds.push(Round { pieces: pieces.collect(), tokens, verdicts });

        self.pieces.truncate(self.characters);
        self.pieces.extend(stay.iter().map(|&(.., piece)| piece));
        self.pieces.sort_unstable();
        self.seed.lattice.keep(&self.pieces);
        self.maximise(if go.is_empty() { Phase::Done } else { Phase::Expecting(0) });
    }
}

impl Stepper for Pruning {
    type Output = Rounds;

    fn step(&mut self) -> Result<()> {
        match self.phase {
            Phase::Seeding => {
                if self.sweep(|this, words| this.seed.extend(words)) && !self.seed.settle()? {
                    self.pieces = (0..self.seed.pieces.len() as u32).collect();
                    self.maximise(Phase::Expecting(0));
                }
            }
            Phase::Expecting(done) => {
                if self.sweep(Self::expect) {
                    let enough = done + 1 == EM_STEPS;
                    self.maximise(if enough { Phase::Cutting } else { Phase::Expecting(done + 1) });
                }
            }
            Phase::Cutting => {
                if self.sweep(Self::count_tokens) {
                    self.phase = Phase::Judging;
                }
            }
            Phase::Judging => self.judge(),
            Phase::Done => {}
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    fn progress(&self) -> f64 {
        if self.phase == Phase::Seeding {
            return 0.2 * self.seed.length as f64 / LONGEST_PIECE as f64;
        }
        let rounds = (self.target() as f64 / self.seeded() as f64).log(KEPT).ceil().max(0.0) + 1.0;
        0.2 + 0.8 * (self.rounds.len() as f64 / rounds).min(1.0)
    }

    fn fit(mut self) -> Result<Rounds> {
        self.run()?;
        Ok(Rounds { labels: self.seed.pieces, rounds: self.rounds })
    }
}
