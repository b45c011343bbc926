//! One vector, and its cosine with another.

use serde::Serialize;
use wide::f32x4;

use super::table::dot;
use crate::arithmetic::Number;
use crate::similarity::cosine_of;

/// A vector among the word vectors: one word's, or a sum of several.
#[derive(Debug, Clone)]
pub struct Blend {
    pub(super) lanes: Vec<f32x4>,
    pub(super) dimensions: usize,
    /// The words of the vocabulary that went into it.
    pub made_of: Vec<usize>,
}

impl Blend {
    /// Its numbers.
    pub fn values(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.lanes)[..self.dimensions]
    }

    /// Its cosine with another.
    pub fn cosine(&self, other: &Self) -> CosineParts {
        let [a, b] = [&self.lanes, &other.lanes];
        CosineParts::new(dot(a, b).into(), length(a).into(), length(b).into())
    }

    /// The same direction at length 1, unless it has none.
    pub fn unit(mut self) -> Self {
        let length = length(&self.lanes);
        if length > 0.0 {
            self.lanes.iter_mut().for_each(|lane| *lane /= f32x4::splat(length));
        }
        self
    }
}

/// A cosine with its working.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CosineParts {
    /// The dot product.
    pub dot: f64,
    /// The lengths of the two vectors.
    pub lengths: (f64, f64),
    /// Undefined if either is 0.
    pub value: Option<f64>,
}

impl CosineParts {
    /// From a dot product and two lengths.
    pub fn new(dot: f64, a: f64, b: f64) -> Self {
        let value = (a > 0.0 && b > 0.0).then(|| cosine_of(dot, a, b).clamp(-1.0, 1.0));
        Self { dot, lengths: (a, b), value }
    }

    /// From the pairs of values of two vectors.
    pub fn of(pairs: impl Iterator<Item = (f64, f64)> + Clone) -> Self {
        let sum = |term: fn((f64, f64)) -> f64| f64::total(pairs.clone().map(term));
        Self::new(sum(|(a, b)| a * b), sum(|(a, _)| a * a).sqrt(), sum(|(_, b)| b * b).sqrt())
    }
}

pub(super) fn length(lanes: &[f32x4]) -> f32 {
    dot(lanes, lanes).sqrt()
}
