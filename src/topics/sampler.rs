//! The draw in which LDA spends its time. It has the textbook's chances, but draws eight words at once.
//!
//! A turn takes one word from each of eight distant parts of the corpus. They seldom share a
//! document or a term, and a word that does waits for the others and is drawn the plain way.
//!
//! Only the topics' sizes still tie the words together. So each is first proposed a topic, in SIMD,
//! as if every size were the least that it can fall to in this round of turns. The proposal stands
//! with the chance (least size + V η) ÷ (true size + V η), and otherwise the word is drawn the
//! plain way. That is rejection sampling, so the result is exact.

use std::array::from_fn;
use std::mem::replace;
use std::ops::Range;

use bytemuck::{cast, cast_mut, cast_ref, cast_slice_mut};
use wide::{f32x4, i32x4};

use super::{Assignment, pull};
use crate::random::FourDice;

/// How many words a turn has.
pub(super) const PARTS: usize = 8;

/// The most turns that a round has.
const LONGEST_ROUND: usize = 8;

/// A round takes a turn for each so many words of an average topic. The ceilings then stay close
/// to the truth, and few proposals fail.
const WORDS_A_TURN: usize = 512;

/// Terms whose columns differ by a multiple of this are taken for the same, which only costs time.
const SLOTS: usize = 4096;

/// The words of a turn, while they are out of their documents' and their terms' counts.
#[derive(Default)]
struct Turn {
    /// At which block each word's document and term have their counts.
    starts: [[usize; 2]; PARTS],
    /// A bit for each word that must wait, and so is still in them.
    waiting: u8,
    /// Where each word's proposal is among its running sums, and the number that judges it.
    places: [[i32; 4]; PARTS / 4],
    verdicts: [f32x4; PARTS / 4],
}

/// The dice, and what is worked out once for many draws.
pub(super) struct Sampler {
    dice: FourDice,
    alpha: f32x4,
    eta: f32x4,
    /// V η.
    smoothing: f32,
    /// For each topic, the most that 1 ÷ (size + V η) can be in this round.
    ceilings: [f32x4; 64],
    /// The running sums of the weights of four words. They go down each lane in turn.
    sums: Vec<[f32x4; 4]>,
    /// Those of one word in the plain draw.
    plain_sums: Vec<f64>,
    /// The topic at each place in that order.
    topic_at: [u8; 256],
    /// The last turn in which each term was seen, and the count of turns, which wraps round.
    last_turn: Box<[u16; SLOTS]>,
    turns: u16,
}

impl Sampler {
    pub fn new(state: &Assignment, dice: FourDice) -> Self {
        let (options, blocks) = (state.options, state.by_term.blocks);
        Self {
            dice,
            alpha: f32x4::splat(options.alpha as f32),
            eta: f32x4::splat(options.eta as f32),
            smoothing: (options.eta * state.counts.columns() as f64) as f32,
            ceilings: [f32x4::ZERO; _],
            sums: vec![[f32x4::ZERO; 4]; blocks],
            plain_sums: vec![0.0; options.topics],
            // Only rounding reaches a place that is no topic's, and the last topic takes those.
            topic_at: from_fn(|at| (at % blocks * 4 + at / blocks).min(options.topics - 1) as u8),
            last_turn: Box::new([0; _]),
            turns: 0,
        }
    }

    /// Draws the topics of the words in some turns of a sweep, and after the last those left over.
    ///
    /// A browser optimises a function only for its next call, so this must stay one of its own.
    #[inline(never)]
    pub fn redraw(&mut self, state: &mut Assignment, turns: Range<usize>) {
        let mut turn = Turn::default();
        let round =
            (state.words.len() / state.options.topics / WORDS_A_TURN).clamp(1, LONGEST_ROUND);
        for first in turns.clone().step_by(round) {
            let ceilings: &mut [f32; 256] = cast_mut(&mut self.ceilings);
            for (ceiling, &size) in ceilings.iter_mut().zip(state.sizes()) {
                *ceiling = 1.0 / ((size - (round * PARTS) as i32).max(0) as f32 + self.smoothing);
            }
            for number in first..turns.end.min(first + round) {
                self.take_out(state, number, &mut turn);
                self.propose(state, &mut turn);
                self.put_back(state, number, &turn);
            }
        }
        if turns.end == state.words.len() / PARTS {
            (turns.end * PARTS..state.words.len()).for_each(|at| self.draw_plainly(state, at));
        }
    }

    fn take_out(&mut self, state: &mut Assignment, number: usize, turn: &mut Turn) {
        let (words, blocks) = (&state.words[..], self.sums.len());
        let in_documents: &mut [i32] = cast_slice_mut(&mut state.by_document.cells);
        let of_terms: &mut [i32] = cast_slice_mut(&mut state.by_term.cells);
        self.turns = self.turns.wrapping_add(1);
        let stamp = self.turns;
        let (mut document, mut waiting, last_turn) = (u32::MAX, 0, &mut *self.last_turn);
        for part in 0..PARTS {
            let word = words[words.len() / PARTS * part + number];
            let [d, t] = [word.document as usize * blocks, word.term as usize * blocks];
            turn.starts[part] = [d, t];
            let seen = replace(&mut last_turn[word.term as usize % SLOTS], stamp);
            if replace(&mut document, word.document) == word.document || seen == stamp {
                waiting |= 1 << part;
            } else {
                in_documents[4 * d + usize::from(word.topic)] -= 1;
                of_terms[4 * t + usize::from(word.topic)] -= 1;
            }
        }
        turn.waiting = waiting;
    }

    /// Finds where a random share of its total weight falls, for four words at a time. Counting the
    /// running sums that it passes needs no branch.
    fn propose(&mut self, state: &Assignment, turn: &mut Turn) {
        let (alpha, eta, sums) = (self.alpha, self.eta, &mut self.sums[..]);
        let (blocks, ceilings) = (sums.len(), &self.ceilings[..sums.len()]);
        for (half, starts) in turn.starts.as_chunks::<4>().0.iter().enumerate() {
            let rows = |word: usize| {
                let [d, t] = starts[word];
                [&state.by_document.cells[d..][..blocks], &state.by_term.cells[t..][..blocks]]
            };
            let (rows, mut totals) = ([rows(0), rows(1), rows(2), rows(3)], [f32x4::ZERO; 4]);
            for block in 0..blocks {
                for (total, [in_document, of_term]) in totals.iter_mut().zip(rows) {
                    *total += (in_document[block].round_float() + alpha)
                        * (of_term[block].round_float() + eta)
                        * ceilings[block];
                }
                sums[block] = totals;
            }

            let [a, b, c, d] = f32x4::transpose(totals);
            let target = self.dice.roll() * (a + b + c + d);
            let targets =
                f32x4::transpose([target, target - a, target - (a + b), target - (a + b + c)]);
            let mut passed = [i32x4::splat(0); 4];
            for sums in &*sums {
                for word in 0..4 {
                    // A comparison gives −1 where it holds.
                    passed[word] -= cast::<_, i32x4>(sums[word].simd_le(targets[word]));
                }
            }
            let [a, b, c, d]: [i32x4; 4] = cast(f32x4::transpose(cast(passed)));
            turn.places[half] = (a + b + c + d).to_array();
            turn.verdicts[half] = self.dice.roll();
        }
    }

    fn put_back(&mut self, state: &mut Assignment, number: usize, turn: &Turn) {
        let (length, mut from) = (state.words.len() / PARTS, 0);
        while let Some(part) = self.settle(state, number, turn, from) {
            self.draw_plainly(state, length * part + number);
            from = part + 1;
        }
    }

    /// Puts words back under their proposals, up to the first that needs the plain draw.
    #[inline(always)]
    fn settle(
        &self,
        state: &mut Assignment,
        number: usize,
        turn: &Turn,
        from: usize,
    ) -> Option<usize> {
        let (words, sizes, smoothing) = (&mut state.words[..], &mut state.sizes, self.smoothing);
        let in_documents: &mut [i32] = cast_slice_mut(&mut state.by_document.cells);
        let of_terms: &mut [i32] = cast_slice_mut(&mut state.by_term.cells);
        let (ceilings, verdicts): (&[f32; 256], &[f32; PARTS]) =
            (cast_ref(&self.ceilings), cast_ref(&turn.verdicts));
        let (length, waiting) = (words.len() / PARTS, turn.waiting);
        (from..PARTS).find(|&part| {
            if waiting >> part & 1 == 1 {
                return true;
            }
            let word = &mut words[length * part + number];
            let proposed = self.topic_at[usize::from(turn.places.as_flattened()[part] as u8)];
            let mut put = |topic: u8, sizes: &mut [i32; 256]| {
                let ([d, t], topic) = (turn.starts[part], usize::from(topic));
                in_documents[4 * d + topic] += 1;
                of_terms[4 * t + topic] += 1;
                sizes[topic] += 1;
            };
            sizes[usize::from(word.topic)] -= 1;
            let size = sizes[usize::from(proposed)] as f32 + smoothing;
            if verdicts[part] * size * ceilings[usize::from(proposed)] >= 1.0 {
                put(word.topic, sizes);
                return true;
            }
            put(proposed, sizes);
            word.before = replace(&mut word.topic, proposed);
            false
        })
    }

    /// The textbook's draw.
    #[cold]
    #[inline(never)]
    fn draw_plainly(&mut self, state: &mut Assignment, at: usize) {
        let (mut word, mut total) = (state.words[at], 0.0);
        for (sum, parts) in self.plain_sums.iter_mut().zip(state.pull_parts(word)) {
            total += pull(parts);
            *sum = total;
        }
        let target = f64::from(self.dice.roll().to_array()[0]) * total;
        let topic = self.plain_sums.iter().filter(|&&sum| sum <= target).count() as u8;
        state.count(word, -1);
        word.before = replace(&mut word.topic, topic);
        state.count(word, 1);
        state.words[at] = word;
    }
}
