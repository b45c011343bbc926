//! Four ways to compare two vectors. Each follows from their dot product and their lengths.
//!
//! ```
//! use wordglass::{matrix::Matrix, similarity::Measure};
//!
//! let rows = Matrix::from_rows("rows", &[[3.0, 4.0], [0.0, 4.0]])?.to_sparse();
//! let by = |measure: Measure| measure.of(rows.row(0), rows.row(1));
//! assert_eq!(by(Measure::Cosine), Some(16.0 / (5.0 * 4.0)));
//! assert_eq!(by(Measure::Euclidean), Some(3.0));
//! assert_eq!(by(Measure::Jaccard), Some(1.0 / 2.0));
//! # Ok::<(), wordglass::Error>(())
//! ```

use serde::{Deserialize, Serialize};

use crate::arithmetic::Number;
use crate::matrix::{Row, Sparse, squared_distance};
use crate::vectorize::TfIdf;

/// A similarity or a distance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    /// The cosine of the angle between them: a·b ÷ (|a| × |b|).
    #[default]
    Cosine,
    /// The straight line between them: |a − b|.
    Euclidean,
    /// The same after scaling both to length 1: √(2 − 2 × cosine).
    NormalizedEuclidean,
    /// The terms that both have, as a share of the terms that either has.
    Jaccard,
}

/// The cosine of two vectors, from their dot product and their lengths.
#[inline]
pub fn cosine_of<N: Number>(dot: N, length_a: N, length_b: N) -> N {
    dot / (length_a * length_b)
}

/// The distance between two vectors of length 1, from their cosine.
#[inline]
pub fn chord_of<N: Number>(cosine: N) -> N {
    (N::from(2.0) - N::from(2.0) * cosine).root()
}

/// The Jaccard similarity of two sets, from their sizes and the size of their overlap.
#[inline]
pub fn jaccard_of<N: Number>(shared: N, a: N, b: N) -> N {
    shared.clone() / (a + b - shared)
}

/// A cosine this close to 1 is 1, but for rounding.
const PARALLEL: f64 = 1.0 - 8.0 * f64::EPSILON;

impl Measure {
    /// Whether smaller means more alike.
    pub fn is_distance(self) -> bool {
        matches!(self, Self::Euclidean | Self::NormalizedEuclidean)
    }

    /// The measure of two rows, if it is defined for them.
    pub fn of(self, a: Row, b: Row) -> Option<f64> {
        let (dot, a, b) = if self == Self::Jaccard {
            (a.shared_with(b).count() as f64, a.columns.len() as f64, b.columns.len() as f64)
        } else {
            let dot = f64::total(a.shared_with(b).map(|(_, a, b)| a * b));
            (dot, self.size(a.squared_length()), self.size(b.squared_length()))
        };
        self.is_defined(a, b).then(|| self.between(dot, a, b))
    }

    /// The size of a vector as [`Self::between`] needs it, from its squared length.
    pub(super) fn size(self, squared_length: f64) -> f64 {
        match self {
            Self::Cosine | Self::NormalizedEuclidean => squared_length.sqrt(),
            Self::Euclidean | Self::Jaccard => squared_length,
        }
    }

    /// Whether the measure has a value for vectors of these sizes: a vector of zeros has no
    /// direction, and two empty sets have no share in common.
    #[inline]
    pub(super) fn is_defined(self, a: f64, b: f64) -> bool {
        match self {
            Self::Cosine | Self::NormalizedEuclidean => a > 0.0 && b > 0.0,
            Self::Euclidean => true,
            Self::Jaccard => a > 0.0 || b > 0.0,
        }
    }

    /// The measure of two vectors of sizes `a` and `b`. Where it is not defined, this is what
    /// scikit-learn gives: a vector of zeros stays zeros when it is scaled.
    #[inline]
    pub(super) fn between(self, dot: f64, a: f64, b: f64) -> f64 {
        let cosine = || match cosine_of(dot, a, b) {
            cosine if cosine.abs() >= PARALLEL => 1f64.copysign(cosine),
            cosine => cosine,
        };
        match self {
            Self::Euclidean => squared_distance(dot, a, b).sqrt(),
            Self::NormalizedEuclidean if !self.is_defined(a, b) => f64::from(a != b),
            _ if !self.is_defined(a, b) => 0.0,
            Self::Cosine => cosine(),
            Self::NormalizedEuclidean => chord_of(cosine()),
            Self::Jaccard => jaccard_of(dot, a, b),
        }
    }
}

/// Which vectors are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    /// The TF-IDF weights.
    #[default]
    Weights,
    /// The plain counts.
    Counts,
}

impl Basis {
    /// The vectors of `model`.
    pub fn of(self, model: &TfIdf) -> &Sparse {
        match self {
            Self::Weights => &model.weights,
            Self::Counts => &model.counts.matrix,
        }
    }

    /// Jaccard asks only which terms occur, so it always takes the counts.
    pub fn under(self, measure: Measure) -> Self {
        if measure == Measure::Jaccard { Self::Counts } else { self }
    }
}
