//! How likely each document is to pick each of its nearest as a neighbour.

use crate::matrix::Matrix;
use crate::ranking::best;
use crate::similarity::{Comparison, Measure};

/// Two documents, `a` before `b`, and the joint probability of one of the two ways round.
#[derive(Debug, Clone, Copy)]
pub struct Pair {
    pub a: u32,
    pub b: u32,
    pub chance: f64,
}

pub struct Affinities {
    comparison: Comparison,
    perplexity: f64,
    distances: Vec<f64>,
    measured: usize,
    pairs: Vec<Pair>,
}

impl Affinities {
    pub fn new(data: &Matrix, perplexity: f64) -> Self {
        let (comparison, distances) =
            (Comparison::new(data, Measure::Euclidean), vec![0.0; data.shape().0]);
        Self { comparison, perplexity, distances, measured: 0, pairs: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.measured == self.distances.len()
    }

    pub fn progress(&self) -> f64 {
        self.measured as f64 / self.distances.len() as f64
    }

    /// Adds the next document's neighbours: three times the perplexity of them.
    pub fn add_next(&mut self) {
        let (own, n) = (self.measured, self.distances.len() as f64);
        self.comparison.fill_row(own, 0, &mut self.distances);
        let others = self.distances.iter().enumerate().filter(|&(other, _)| other != own);
        let nearest = best(
            others.map(|(other, distance)| (other, -distance * distance)),
            (3.0 * self.perplexity) as usize + 1,
        );
        // Documents that share nothing are equally far. Rounding must not pick favourites among them.
        let beyond = |&(_, score): &(usize, f64)| {
            let gap = nearest[0].1 - score;
            if gap > -1e-12 * score { gap } else { 0.0 }
        };
        let beyond_nearest: Vec<f64> = nearest.iter().map(beyond).collect();
        for (&(other, _), chance) in nearest.iter().zip(chances(&beyond_nearest, self.perplexity)) {
            self.pairs.push(Pair {
                a: own.min(other) as u32,
                b: own.max(other) as u32,
                chance: chance / (2.0 * n),
            });
        }
        self.measured += 1;
    }

    /// Each pair once, with the mean of what its two documents give each other.
    pub fn pairs(mut self) -> Vec<Pair> {
        self.pairs.retain(|pair| pair.chance > 1e-300);
        self.pairs.sort_unstable_by_key(|pair| (pair.a, pair.b));
        self.pairs.dedup_by(|next, kept| {
            let same = (next.a, next.b) == (kept.a, kept.b);
            kept.chance += if same { next.chance } else { 0.0 };
            same
        });
        self.pairs
    }
}

/// A Gaussian over squared distances, whose width is found by bisection to give this perplexity.
fn chances(squared: &[f64], perplexity: f64) -> Vec<f64> {
    let (mut low, mut high) = (0.0, f64::INFINITY);
    let mut sharpness = squared.len() as f64 / squared.iter().sum::<f64>().max(1e-200);
    let mut chances = Vec::new();
    for _ in 0..60 {
        chances = squared.iter().map(|distance| (-sharpness * distance).exp()).collect();
        let total: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        let entropy = total.ln()
            + sharpness
                * squared
                    .iter()
                    .zip(&chances)
                    .map(|(distance, chance)| distance * chance)
                    .sum::<f64>();
        if (entropy - perplexity.ln()).abs() < 1e-5 {
            break;
        }
        *(if entropy > perplexity.ln() { &mut low } else { &mut high }) = sharpness;
        sharpness = if high.is_finite() { (low + high) / 2.0 } else { 2.0 * sharpness };
    }
    chances
}
