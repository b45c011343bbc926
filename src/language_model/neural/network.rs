//! The network: a lookup table, one hidden layer, and a softmax in two stages.
//!
//! x = the rows of the table for the words of the context, end to end
//!
//! h = tanh(W x + b)
//!
//! P(word) = softmax(G h + g)\[its group\] × softmax(U h + u, within that group)\[word\]
//!
//! Groups of about √V words make a prediction cost 2 √V scores instead of V, and the probabilities
//! still add up to exactly 1.
//!
//! ```
//! use wordglass::language_model::{Network, NeuralOptions};
//!
//! let mut network = Network::new(5, &NeuralOptions::default())?;
//! network.weights.fill(0.0);
//! assert_eq!(network.probability(&[1, 2], 3), 1.0 / 5.0);
//!
//! // With h = 0 only the biases u can learn: 1 − ⅕ for the right word, and −⅕ for each other.
//! network.learn(&[1, 2], 3, 1.0);
//! let e = std::f64::consts::E;
//! assert!((network.probability(&[1, 2], 3) - e / (e + 4.0)).abs() < 1e-12);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::ops::Range;

use serde::Serialize;
use wide::f64x2;

use super::NeuralOptions;
use crate::error::check_range;
use crate::language_model::MOST_ORDER;
use crate::limits::check_dense;
use crate::random::Random;
use crate::{Limit, Result};

/// A vocabulary of up to this many words is one group, and so has the plain softmax.
pub(crate) const LEAST_GROUP: usize = 32;
/// The first weights lie between this and its negative.
pub(crate) const SPREAD: f64 = 0.1;

/// Rows of equal width within the weights. A layer's row ends with its bias.
#[derive(Debug, Clone, Copy)]
struct Block {
    start: usize,
    width: usize,
}

impl Block {
    fn rows(self, rows: Range<usize>) -> Range<usize> {
        self.start + rows.start * self.width..self.start + rows.end * self.width
    }
}

/// One softmax, as far as it concerns one of its choices.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SoftmaxChoice {
    /// How many there are to choose from.
    pub choices: usize,
    /// The score of this one, less the highest score.
    pub score: f64,
    /// The sum over all of them of e to that power.
    pub total: f64,
    /// e^score ÷ total.
    pub probability: f64,
}

/// The weights, and what they compute.
#[derive(Debug, Clone)]
pub struct Network {
    /// The table, then W with b, then G with g, then U with u, each row after row.
    pub weights: Vec<f64>,
    words: usize,
    group: usize,
    table: Block,
    hidden: Block,
    /// A row for each group, and then one for each word.
    output: Block,
}

impl Network {
    /// Random weights for a vocabulary of `words`.
    pub fn new(words: usize, options: &NeuralOptions) -> Result<Self> {
        let NeuralOptions { order, dimensions, hidden: units, seed, .. } = *options;
        check_range("order", order, 2, MOST_ORDER)?;
        check_range("dimensions", dimensions, 1, 128)?;
        check_range("hidden", units, 1, 256)?;
        check_dense(words, dimensions + units + 1)?;
        let group = words.isqrt().max(LEAST_GROUP);
        let table = Block { start: 0, width: dimensions };
        let hidden = Block { start: table.rows(0..words).end, width: (order - 1) * dimensions + 1 };
        let output = Block { start: hidden.rows(0..units).end, width: units + 1 };
        let size = output.rows(0..words.div_ceil(group) + words).end;
        Limit::DenseCells.check(size)?;
        let mut random = Random::new(seed);
        let weights = (0..size).map(|_| SPREAD * (2.0 * random.uniform() - 1.0)).collect();
        Ok(Self { weights, words, group, table, hidden, output })
    }

    /// The embedding of a word: its row of the table.
    pub fn embedding(&self, word: u32) -> &[f64] {
        &self.weights[self.table.rows(word as usize..word as usize + 1)]
    }

    /// The number of groups.
    fn groups(&self) -> usize {
        self.words.div_ceil(self.group)
    }

    /// The rows of the output for the words of a group.
    fn members(&self, group: usize) -> Range<usize> {
        let first = group * self.group;
        self.groups() + first..self.groups() + self.words.min(first + self.group)
    }

    /// The rows of each of the two softmaxes that lead to a word, and the right one among them.
    fn path(&self, word: u32) -> [(Range<usize>, usize); 2] {
        let (group, place) = (word as usize / self.group, word as usize % self.group);
        [(0..self.groups(), group), (self.members(group), place)]
    }

    fn scores(&self, block: Block, rows: Range<usize>, input: &[f64]) -> impl Iterator<Item = f64> {
        self.weights[block.rows(rows)].chunks_exact(block.width).map(move |row| dot(row, input))
    }

    /// x and h. Each ends with a 1, which meets the bias of the layer after it.
    fn forward(&self, context: &[u32]) -> (Vec<f64>, Vec<f64>) {
        let mut x = Vec::with_capacity(self.hidden.width);
        context.iter().for_each(|&word| x.extend_from_slice(self.embedding(word)));
        x.push(1.0);
        let sums = self.scores(self.hidden, 0..self.output.width - 1, &x);
        let h = sums.map(f64::tanh).chain([1.0]).collect();
        (x, h)
    }

    /// The probability of each row, and the working for the `right` one.
    fn softmax(&self, rows: Range<usize>, h: &[f64], right: usize) -> (Vec<f64>, SoftmaxChoice) {
        let mut values: Vec<f64> = self.scores(self.output, rows, h).collect();
        // Taking the highest score off them all changes nothing, and keeps e^score from overflowing.
        let highest = values.iter().fold(f64::MIN, |a, &b| if b > a { b } else { a });
        let score = values[right] - highest;
        values.iter_mut().for_each(|value| *value = (*value - highest).exp());
        let total: f64 = values.iter().sum();
        values.iter_mut().for_each(|value| *value /= total);
        let (choices, probability) = (values.len(), values[right]);
        (values, SoftmaxChoice { choices, score, total, probability })
    }

    /// The choice of the word's group, and of the word within it, after a context of n − 1 words.
    pub fn working(&self, context: &[u32], word: u32) -> [SoftmaxChoice; 2] {
        let (_, h) = self.forward(context);
        self.path(word).map(|(rows, right)| self.softmax(rows, &h, right).1)
    }

    /// The probability of a word after a context of n − 1 words.
    pub fn probability(&self, context: &[u32], word: u32) -> f64 {
        self.working(context, word).iter().map(|choice| choice.probability).product()
    }

    /// The probability of every word.
    pub fn distribution(&self, context: &[u32]) -> Vec<f64> {
        let (_, h) = self.forward(context);
        let chances = |rows| self.softmax(rows, &h, 0).0.into_iter();
        let within = |(group, p): (usize, f64)| chances(self.members(group)).map(move |q| p * q);
        chances(0..self.groups()).enumerate().flat_map(within).collect()
    }

    /// One step of gradient descent on −ln P(word | context), by backpropagation.
    pub fn learn(&mut self, context: &[u32], word: u32, rate: f64) {
        let (x, h) = self.forward(context);
        let mut by_h = vec![0.0; h.len()];
        for (rows, right) in self.path(word) {
            // The slope of the loss by a score is its probability, less 1 for the right choice.
            let (mut by_score, _) = self.softmax(rows.clone(), &h, right);
            by_score[right] -= 1.0;
            descend(&mut self.weights[self.output.rows(rows)], &h, &by_score, rate, &mut by_h);
        }
        let units = h.len() - 1;
        let by_sum: Vec<f64> = (0..units).map(|at| by_h[at] * (1.0 - h[at] * h[at])).collect();
        let mut by_x = vec![0.0; x.len()];
        descend(&mut self.weights[self.hidden.rows(0..units)], &x, &by_sum, rate, &mut by_x);
        for (&word, slopes) in context.iter().zip(by_x.chunks(self.table.width)) {
            let row = &mut self.weights[self.table.rows(word as usize..word as usize + 1)];
            row.iter_mut().zip(slopes).for_each(|(weight, slope)| *weight -= rate * slope);
        }
    }
}

/// Given the loss's slope by each output of a layer, adds up its slope by each input, and moves
/// the layer's weights downhill.
fn descend(layer: &mut [f64], input: &[f64], by_output: &[f64], rate: f64, by_input: &mut [f64]) {
    for (row, &slope) in layer.chunks_exact_mut(input.len()).zip(by_output) {
        for ((weight, value), sum) in row.iter_mut().zip(input).zip(&mut *by_input) {
            *sum += slope * *weight;
            *weight -= rate * slope * value;
        }
    }
}

/// The compiler may not reorder a sum of floats, so it takes separate sums for it to use SIMD.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let (mut low, mut high) = (f64x2::ZERO, f64x2::ZERO);
    for (a, b) in a.iter().zip(b) {
        low += f64x2::new([a[0], a[1]]) * f64x2::new([b[0], b[1]]);
        high += f64x2::new([a[2], a[3]]) * f64x2::new([b[2], b[3]]);
    }
    a_rest.iter().zip(b_rest).fold((low + high).reduce_add(), |sum, (a, b)| sum + a * b)
}
