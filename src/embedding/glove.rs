//! GloVe: vectors whose dot products are the logarithms of the co-occurrence counts.
//!
//! Each word has a vector w and a bias b as a word, and c and d as a neighbour. A cell X costs
//!
//! ```text
//! ½ f(X) (w · c + b + d − ln X)²        f(X) = min(1, (X ÷ 10)^0.75)
//! ```
//!
//! so rare pairs count for little, and pairs that never meet for nothing. The cells are visited
//! in a shuffled order, and AdaGrad slows each weight as its gradients add up. A word's vector is
//! w + c.
//!
//! ```
//! use wordglass::embedding::{GloveCell, GloveWeights};
//!
//! let mut weights = GloveWeights::new(2, 1, 0)?;
//! weights.vectors.iter_mut().for_each(|side| side.row_mut(0)[0] = 2.0);
//! // A count of e³ has full weight, and w · c = 4 misses its logarithm by 1.
//! let loss = weights.learn(GloveCell::new(0, 0, 3.0_f64.exp()), 0.25);
//! assert_eq!(loss, 0.5);
//! // The slope by w is the miss times c, so w moves by 0.25 × 1 × 2.
//! assert_eq!(weights.vectors[0].row(0), [1.5]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::sync::Arc;

use wide::f32x4;

use super::loss::LossCurve;
use super::table::{add_scaled, dot};
use super::{EmbeddingOptions, EmbeddingRecipe, Lexicon, LossPoint, Table, WordVectors};
use crate::matrix::Sparse;
use crate::random::Dice;
use crate::{Result, Stepper};

/// A count from this on has full weight. The paper's 100 is for billions of words.
const SATURATION: f64 = 10.0;

/// One step lists so many cells, or works through so many SIMD lanes.
const STEP_CELLS: usize = 100_000;
const STEP_LANES: usize = 600_000;

/// One count, as training needs it.
#[derive(Debug, Clone, Copy)]
pub struct GloveCell {
    rows: [u32; 2],
    logarithm: f32,
    weight: f32,
}

impl GloveCell {
    /// The count of a word and a neighbour, which must be above 0.
    pub fn new(word: u32, neighbour: u32, count: f64) -> Self {
        let weight = (count / SATURATION).powf(0.75).min(1.0) as f32;
        Self { rows: [word, neighbour], logarithm: count.ln() as f32, weight }
    }
}

/// The weights of words as words, and then as neighbours.
#[derive(Debug, Clone)]
pub struct GloveWeights {
    /// w and c.
    pub vectors: [Table; 2],
    /// b and d.
    pub biases: [Vec<f32>; 2],
    /// For each of those, 1 plus the sum of its squared gradients so far.
    vector_squares: [Vec<f32x4>; 2],
    bias_squares: [Vec<f32>; 2],
}

impl GloveWeights {
    /// Small random vectors, and no biases.
    pub fn new(words: usize, dimensions: usize, seed: u32) -> Result<Self> {
        let mut dice = Dice::new(seed);
        let mut random = || Table::random(words, dimensions, &mut dice);
        let vectors = [random()?, random()?];
        Ok(Self {
            vector_squares: [0, 1].map(|side| vec![f32x4::ONE; vectors[side].cells.len()]),
            vectors,
            biases: [0, 1].map(|_| vec![0.0; words]),
            bias_squares: [0, 1].map(|_| vec![1.0; words]),
        })
    }

    /// One step downhill on a cell. Gives its loss before the step.
    pub fn learn(&mut self, cell: GloveCell, rate: f32) -> f32 {
        let ([word, other], width) = (cell.rows.map(|row| row as usize), self.vectors[0].width);
        let ([words, others], [word_squares, other_squares]) =
            (&mut self.vectors, &mut self.vector_squares);
        let (w, c) = (words.lanes_mut(word), others.lanes_mut(other));
        let miss = dot(w, c) + self.biases[0][word] + self.biases[1][other] - cell.logarithm;
        let slope = cell.weight * miss;

        let descend = |weight: &mut f32x4, squares: &mut f32x4, gradient: f32x4| {
            *weight -= rate * gradient / squares.sqrt();
            *squares += gradient * gradient;
        };
        let squares =
            word_squares[word * width..].iter_mut().zip(&mut other_squares[other * width..]);
        for ((w, c), (w_squares, c_squares)) in w.iter_mut().zip(c).zip(squares) {
            let gradients = (slope * *c, slope * *w);
            descend(w, w_squares, gradients.0);
            descend(c, c_squares, gradients.1);
        }
        for (side, row) in [word, other].into_iter().enumerate() {
            self.biases[side][row] -= rate * slope / self.bias_squares[side][row].sqrt();
            self.bias_squares[side][row] += slope * slope;
        }
        0.5 * slope * miss
    }
}

/// GloVe in training: first it shuffles the cells, then it passes over them.
pub struct Glove {
    lexicon: Arc<Lexicon>,
    counts: Sparse,
    listed: usize,
    cells: Vec<GloveCell>,
    weights: GloveWeights,
    recipe: EmbeddingRecipe,
    dice: Dice,
    curve: LossCurve,
    visits: u64,
}

impl Glove {
    /// `counts` has a row and a column for each word.
    pub(super) fn new(
        lexicon: Arc<Lexicon>,
        counts: Sparse,
        options: &EmbeddingOptions,
    ) -> Result<Self> {
        Ok(Self {
            recipe: options.recipe(&lexicon)?,
            weights: GloveWeights::new(lexicon.size(), options.dimensions, options.seed)?,
            cells: Vec::with_capacity(counts.values().len()),
            lexicon,
            counts,
            listed: 0,
            dice: Dice::new(!options.seed),
            curve: LossCurve::default(),
            visits: 0,
        })
    }

    /// The loss so far.
    pub fn losses(&self) -> &[LossPoint] {
        &self.curve.points
    }

    /// Each new cell changes places with a random one, which leaves the whole list shuffled.
    fn list_cells(&mut self) {
        let enough = self.cells.len() + STEP_CELLS;
        while self.cells.len() < enough && self.listed < self.counts.rows() {
            for (neighbour, count) in self.counts.row(self.listed).iter() {
                let last = self.cells.len();
                self.cells.push(GloveCell::new(self.listed as u32, neighbour as u32, count));
                self.cells.swap(last, self.dice.below(last + 1));
            }
            self.listed += 1;
        }
    }

    fn all_visits(&self) -> u64 {
        self.counts.values().len() as u64 * self.recipe.epochs as u64
    }

    /// The vectors of the `count` commonest words, as they stand.
    pub(super) fn vectors(&self, count: usize) -> Result<WordVectors> {
        let sides = &self.weights.vectors;
        let mut table = Table::zeros(count.min(self.lexicon.size()), sides[0].dimensions())?;
        sides.iter().for_each(|side| add_scaled(&mut table.cells, 1.0, &side.cells));
        WordVectors::new(self.lexicon.words.clone(), table)
    }
}

impl Stepper for Glove {
    type Output = WordVectors;

    fn step(&mut self) -> Result<()> {
        if self.listed < self.counts.rows() {
            self.list_cells();
        } else if !self.is_done() {
            let due = (self.curve.due() * self.all_visits() as f64).ceil() as u64;
            let most = STEP_LANES / self.weights.vectors[0].width.max(8);
            let count = due.saturating_sub(self.visits).clamp(1, most as u64) as usize;
            let from = (self.visits % self.cells.len() as u64) as usize;
            let cells = &self.cells[from..self.cells.len().min(from + count)];
            let rate = self.recipe.learning_rate as f32;
            let loss = cells.iter().map(|&cell| f64::from(self.weights.learn(cell, rate))).sum();
            self.visits += cells.len() as u64;
            self.curve.add(loss, cells.len(), self.progress(), self.recipe.epochs);
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.visits == self.all_visits()
    }

    fn progress(&self) -> f64 {
        self.visits as f64 / self.all_visits() as f64
    }

    fn fit(mut self) -> Result<WordVectors> {
        self.run()?;
        self.vectors(usize::MAX)
    }
}
