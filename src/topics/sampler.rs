//! The draw in which LDA spends its time. It has the textbook's chances, and is faster in two ways.
//!
//! A processor can work on several words at once, unless one must wait for the counts that another
//! changes. So the sweep takes its words from eight distant parts of the corpus in turn.
//!
//! The topics' sizes would still tie each word to the last. So a topic is first proposed, four at
//! a time in SIMD, as if every size were the least that it can fall to in this round. The proposal
//! stands with the chance (least size + V η) ÷ (true size + V η), and otherwise the word is drawn
//! the plain way. That is rejection sampling, so the result is exact.

use std::ops::Range;

use wide::{f32x4, i32x4};

use super::{Assignment, MOST_TOPICS, Occurrence};

/// How many parts of the corpus take turns.
const PARTS: usize = 8;

/// How many words a round has.
pub(super) const ROUND: usize = 8 * PARTS;

const MOST_BLOCKS: usize = MOST_TOPICS.div_ceil(4);

/// The SplitMix64 generator. A Mersenne Twister would take as long as the rest of a draw.
#[derive(Clone, Copy)]
pub(super) struct Dice(u64);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    /// Two numbers in `[0, 1)`.
    #[inline(always)]
    pub fn roll(&mut self) -> [f32; 2] {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let bits = bits ^ (bits >> 31);
        let fraction = |bits: u64| (bits as i32 & 0xff_ffff) as f32 / (1 << 24) as f32;
        [fraction(bits >> 40), fraction(bits)]
    }
}

impl Assignment {
    /// Draws the topics of the words in some rounds of a sweep.
    pub(super) fn redraw(&mut self, rounds: Range<usize>, dice: &mut Dice) {
        // A width known at compile time lets the compiler unroll the loops over the topics.
        *dice = match self.by_term.blocks {
            1 => self.redraw_blocks(1, rounds, *dice),
            2 => self.redraw_blocks(2, rounds, *dice),
            3 => self.redraw_blocks(3, rounds, *dice),
            4 => self.redraw_blocks(4, rounds, *dice),
            5 => self.redraw_blocks(5, rounds, *dice),
            blocks => self.redraw_blocks(blocks, rounds, *dice),
        };
    }

    #[inline(always)]
    fn redraw_blocks(&mut self, blocks: usize, rounds: Range<usize>, mut dice: Dice) -> Dice {
        let (topics, turns) = (self.options.topics, ROUND / PARTS);
        let part = self.words.len().div_ceil(ROUND) * turns;
        let priors = [self.options.alpha, self.options.eta].map(|prior| f32x4::splat(prior as f32));
        let smoothing = (self.options.eta * self.counts.columns() as f64) as f32;
        // The running sums go down each lane in turn, so that is the order of the topics in them.
        let in_order: [u8; 256] = std::array::from_fn(|place| match place / blocks {
            lane @ 0..4 => (place % blocks * 4 + lane) as u8,
            _ => u8::MAX,
        });
        let mut ceilings = [f32x4::ZERO; 64];
        let mut sums = [f32x4::ZERO; MOST_BLOCKS];

        for round in rounds {
            let each: &mut [f32; 256] = bytemuck::cast_mut(&mut ceilings);
            for (ceiling, &size) in each.iter_mut().zip(self.sizes()) {
                *ceiling = 1.0 / ((size - ROUND as i32).max(0) as f32 + smoothing);
            }
            let each: &[f32; 256] = bytemuck::cast_ref(&ceilings);
            for turn in 0..ROUND {
                let at = turn % PARTS * part + round * turns + turn / PARTS;
                let Some(&word) = self.words.get(at) else { continue };
                let [pick, verdict] = dice.roll();
                self.running_sums(word, priors, &ceilings[..blocks], &mut sums[..blocks]);
                let mut topic = in_order[usize::from(passed(&sums[..blocks], pick))];

                let size = self.sizes[usize::from(topic)] - i32::from(topic == word.topic);
                let excess = (size as f32 + smoothing) * each[usize::from(topic)];
                if verdict * excess >= 1.0 || usize::from(topic) >= topics {
                    topic = self.draw_plainly(word, dice.roll()[0]);
                }
                let moved = Occurrence { topic, before: word.topic, ..word };
                self.count(word, -1);
                self.count(moved, 1);
                self.words[at] = moved;
            }
        }
        dice
    }

    /// Adds up the weights of the proposal. The word is left out in the registers only, as a
    /// processor stalls when it loads four counts just after storing one of them.
    #[inline(always)]
    fn running_sums(
        &self,
        word: Occurrence,
        [alpha, eta]: [f32x4; 2],
        ceilings: &[f32x4],
        sums: &mut [f32x4],
    ) {
        let blocks = sums.len();
        let in_document = &self.by_document.cells[word.document as usize * blocks..][..blocks];
        let of_term = &self.by_term.cells[word.term as usize * blocks..][..blocks];
        let (mut own, mut sum) = (i32x4::splat(word.topic.into()), f32x4::ZERO);
        for block in 0..blocks {
            // A comparison gives −1 where it holds.
            let itself = own.simd_eq(i32x4::new([0, 1, 2, 3]));
            sum += ((in_document[block] + itself).round_float() + alpha)
                * ((of_term[block] + itself).round_float() + eta)
                * ceilings[block];
            sums[block] = sum;
            own -= i32x4::splat(4);
        }
    }

    /// The textbook's draw.
    #[cold]
    fn draw_plainly(&self, word: Occurrence, pick: f32) -> u8 {
        let (mut sums, mut total) = ([0.0; MOST_TOPICS], 0.0);
        let sums = &mut sums[..self.options.topics];
        for (topic, sum) in sums.iter_mut().enumerate() {
            let [document, term] = self.pull(word, topic);
            total += document * term;
            *sum = total;
        }
        sums.iter().filter(|&&sum| sum <= f64::from(pick) * total).count() as u8
    }
}

/// How many of the running sums lie below a share of the total. Counting needs no branch.
#[inline(always)]
fn passed(sums: &[f32x4], share: f32) -> u8 {
    let [a, b, c, d] = sums[sums.len() - 1].to_array();
    let earlier_lanes = f32x4::new([0.0, a, a + b, a + b + c]);
    let target = f32x4::splat(share * (a + b + c + d)) - earlier_lanes;
    let below = |count, sum: &f32x4| count - bytemuck::cast::<_, i32x4>(sum.simd_le(target));
    sums.iter().fold(i32x4::splat(0), below).reduce_add() as u8
}
