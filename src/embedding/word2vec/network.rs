//! The network: two tables of weights, and one step downhill.
//!
//! The hidden vector h is the mean of some input rows. A question asks whether an output row o
//! goes with h, and the network says yes with probability p = σ(h · o). With y = 1 for a true yes
//! and 0 for a true no, the loss is −ln p or −ln(1 − p), and a step of size α is
//!
//! ```text
//! o += α (y − p) h        h += α Σ (y − p) o
//! ```
//!
//! Each input row then moves as far as h did. For a mean of n rows that is n times its gradient,
//! as in the original word2vec, gensim and fastText.
//!
//! ```
//! use wordglass::embedding::{Network, Question, Table};
//!
//! let mut input = Table::zeros(1, 2)?;
//! input.row_mut(0).copy_from_slice(&[2.0, 4.0]);
//! let mut network = Network::new(input, Table::zeros(1, 2)?);
//! network.look_up(&[0]);
//! // o is all zeros, so p = σ(0) = ½, and o gains 0.5 × (1 − ½) × h.
//! network.learn(&[Question { row: 0, yes: true }], 0.5);
//! assert_eq!(network.output.row(0), [0.5, 1.0]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::array::from_fn;
use std::cell::Cell;

use wide::f32x4;

use crate::embedding::table::{Table, add_scaled, dot};

/// The most questions that are worked out together. Their sums just fit in the SIMD registers.
const GROUP: usize = 6;

/// σ is read from a table of so many steps to the unit, as far as ±REACH. Between steps it is
/// interpolated, to within 0.000003.
const STEPS: usize = 64;
const REACH: usize = 16;

/// One thing that the network is asked, and the true answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    /// The output row: a word, or a fork of the tree.
    pub row: u32,
    /// Whether the answer is yes.
    pub yes: bool,
}

/// What the network makes of one question.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prediction {
    /// h · o.
    pub score: f32,
    /// σ of that.
    pub probability: f32,
    /// y − p.
    pub error: f32,
    /// −ln of the probability that it gives the true answer.
    pub loss: f64,
}

/// The weights, and the hidden vector at hand.
#[derive(Debug, Clone)]
pub struct Network {
    /// A row for each word, and then for each n-gram. These become the word vectors.
    pub input: Table,
    /// A row for each word, or for each fork of the tree.
    pub output: Table,
    hidden: Vec<f32x4>,
    /// The hidden vector as the input rows have it.
    written: Vec<f32x4>,
    next: Vec<f32x4>,
    sigmoid: Box<[f32; 2 * REACH * STEPS + 2]>,
    /// The loss so far is `loss − ln likelihood`. Multiplying saves a logarithm for each question.
    likelihood: f64,
    loss: f64,
}

impl Network {
    /// A network of these weights, whose rows must be equally long.
    pub fn new(input: Table, output: Table) -> Self {
        let [hidden, written, next] = from_fn(|_| vec![f32x4::ZERO; input.width]);
        let at = |step: usize| (1.0 + (REACH as f64 - step as f64 / STEPS as f64).exp()).recip();
        let sigmoid = Box::new(from_fn(|step| at(step) as f32));
        Self { input, output, hidden, written, next, sigmoid, likelihood: 1.0, loss: 0.0 }
    }

    /// Makes the hidden vector from some input rows. For one row, this is all that multiplying
    /// the table by a one-hot vector comes to.
    pub fn look_up(&mut self, inputs: &[u32]) {
        self.input.mean_into(inputs, &mut self.hidden);
        self.written.copy_from_slice(&self.hidden);
    }

    /// The hidden vector.
    pub fn hidden(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.hidden)[..self.input.dimensions()]
    }

    /// The answer to one question, without learning from it.
    pub fn predict(&self, question: Question) -> Prediction {
        let score = dot(&self.hidden, self.output.lanes(question.row as usize));
        let (right, error) = self.judge(score, question.yes);
        Prediction { score, probability: self.sigmoid(score), error, loss: -f64::from(right).ln() }
    }

    #[inline]
    fn sigmoid(&self, score: f32) -> f32 {
        let place = (score.clamp(-(REACH as f32), REACH as f32) + REACH as f32) * STEPS as f32;
        let step = place as i32;
        let [low, high] = [0, 1].map(|next| self.sigmoid[step as usize + next]);
        low + (high - low) * (place - step as f32)
    }

    /// The probability given to the true answer, and y − p.
    #[inline]
    fn judge(&self, score: f32, yes: bool) -> (f32, f32) {
        let sign = (2 * i32::from(yes) - 1) as f32;
        let right = self.sigmoid(sign * score);
        (right, sign * (1.0 - right))
    }

    /// One step downhill, for the output rows and the hidden vector.
    #[inline]
    pub fn learn(&mut self, questions: &[Question], rate: f32) {
        for (index, group) in questions.chunks(GROUP).enumerate() {
            let first = index == 0;
            match group.len() {
                1 => self.learn_group::<1>(group, rate, first),
                2 => self.learn_group::<2>(group, rate, first),
                3 => self.learn_group::<3>(group, rate, first),
                4 => self.learn_group::<4>(group, rate, first),
                5 => self.learn_group::<5>(group, rate, first),
                _ => self.learn_group::<GROUP>(group, rate, first),
            }
        }
        if !questions.is_empty() {
            std::mem::swap(&mut self.hidden, &mut self.next);
        }
    }

    /// Nearly all of training's time is spent here. Going along N rows at once reads h only
    /// twice, and lets the waits for the rows' memory overlap.
    #[inline(never)]
    fn learn_group<const N: usize>(&mut self, group: &[Question], rate: f32, first: bool) {
        let width = self.output.width;
        let starts: [usize; N] = from_fn(|k| group[k].row as usize * width);

        let hidden = &self.hidden[..width];
        let rows: [&[f32x4]; N] = from_fn(|k| &self.output.cells[starts[k]..][..width]);
        let mut sums = [f32x4::ZERO; N];
        for lane in 0..width {
            for k in 0..N {
                sums[k] += hidden[lane] * rows[k][lane];
            }
        }

        let mut gains = [f32x4::ZERO; N];
        for k in 0..N {
            let (right, error) = self.judge(sums[k].reduce_add(), group[k].yes);
            self.likelihood *= f64::from(right);
            gains[k] = f32x4::splat(rate * error);
        }

        // Cells, because one row may be drawn twice.
        let cells = Cell::from_mut(&mut self.output.cells[..]).as_slice_of_cells();
        let rows: [&[Cell<f32x4>]; N] = from_fn(|k| &cells[starts[k]..][..width]);
        let next = &mut self.next[..width];
        for lane in 0..width {
            let here = hidden[lane];
            let mut moved = if first { here } else { next[lane] };
            for k in 0..N {
                let output = rows[k][lane].get();
                moved += gains[k] * output;
                rows[k][lane].set(output + gains[k] * here);
            }
            next[lane] = moved;
        }
        if self.likelihood < 1e-200 {
            self.loss = self.take_loss();
        }
    }

    /// Moves the input rows as far as the hidden vector has moved. Skip-gram's pairs of one window
    /// have the same inputs, so once a window is enough.
    pub fn write_back(&mut self, inputs: &[u32]) {
        let moves = self.next.iter_mut().zip(&self.hidden).zip(&mut self.written);
        for ((moved, &now), before) in moves {
            (*moved, *before) = (now - *before, now);
        }
        for &row in inputs {
            add_scaled(self.input.lanes_mut(row as usize), 1.0, &self.next);
        }
    }

    /// The loss of all that has been learnt from since the last call.
    pub fn take_loss(&mut self) -> f64 {
        std::mem::take(&mut self.loss) - std::mem::replace(&mut self.likelihood, 1.0).ln()
    }
}
