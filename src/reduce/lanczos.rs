//! The largest eigenvalues of a symmetric matrix that is known only by what it does to a vector.
//!
//! Multiplying a vector by the matrix again and again turns it towards the leading eigenvectors.
//! Lanczos's method keeps each new direction, solves the small problem within the space that they
//! span, and if that is not yet accurate starts again from the best vectors so far.

use linfa_linalg::eigh::{EigSort, Eigh};
use ndarray::{Array1, Array2, ArrayView1, Axis, s};

use crate::limits::check_dense;
use crate::random::Random;
use crate::{Error, Result};

/// A problem this small is solved whole, which also finds every copy of a repeated eigenvalue.
const WHOLE: usize = 48;

/// The least number of directions to gather between restarts.
const DIRECTIONS: usize = 20;

/// An eigenvector is done when its residual is this small, next to the largest eigenvalue.
const TOLERANCE: f64 = 1e-10;

/// Nearly equal eigenvalues part slowly, but then any mix of their vectors serves as well.
const MOST_RESTARTS: usize = 200;

pub struct Lanczos {
    wanted: usize,
    /// Orthonormal directions, one a row. The last row is where the next restart goes on from.
    basis: Array2<f64>,
    /// The matrix as seen within those directions.
    projected: Array2<f64>,
    /// How many directions have been multiplied.
    filled: usize,
    restarts: usize,
    /// The worst residual among the wanted vectors, at the last restart.
    error: f64,
    random: Random,
}

impl Lanczos {
    pub fn new(size: usize, wanted: usize) -> Result<Self> {
        let directions =
            if size <= WHOLE { size } else { size.min(DIRECTIONS.max(2 * wanted + 8)) };
        check_dense(directions + 1, size)?;
        let mut lanczos = Self {
            wanted,
            basis: Array2::zeros((directions + 1, size)),
            projected: Array2::zeros((directions, directions)),
            filled: 0,
            restarts: 0,
            error: 1.0,
            random: Random::new(0),
        };
        lanczos.set_random_direction(0);
        Ok(lanczos)
    }

    pub fn is_done(&self) -> bool {
        self.error <= TOLERANCE || self.restarts == MOST_RESTARTS
    }

    pub fn progress(&self) -> f64 {
        (self.error.ln() / TOLERANCE.ln()).clamp(0.0, 1.0)
    }

    /// Multiplies the newest direction by the matrix, and keeps what is new in the product.
    pub fn step(&mut self, multiply: impl FnOnce(ArrayView1<f64>) -> Array1<f64>) -> Result<()> {
        let newest = self.filled;
        self.filled += 1;
        let mut product = multiply(self.basis.row(newest));
        let before = product.dot(&product).sqrt();
        let overlaps = self.orthogonalize(&mut product, self.filled);
        self.projected.slice_mut(s![newest, ..self.filled]).assign(&overlaps);
        self.projected.slice_mut(s![..self.filled, newest]).assign(&overlaps);

        let mut remainder = product.dot(&product).sqrt();
        if self.filled == self.basis.ncols() {
            remainder = 0.0;
        } else if remainder > 1e-12 * before {
            self.basis.row_mut(self.filled).assign(&(product / remainder));
        } else {
            // Nothing new: these directions are closed under the matrix, so look elsewhere.
            remainder = 0.0;
            self.set_random_direction(self.filled);
        }
        if self.filled == self.projected.nrows() {
            self.restart(remainder)?;
        }
        Ok(())
    }

    /// Removes from `vector` its parts along the first `directions`, and gives their sizes.
    /// A second pass removes what rounding leaves of them.
    fn orthogonalize(&self, vector: &mut Array1<f64>, directions: usize) -> Array1<f64> {
        let mut overlaps = Array1::zeros(directions);
        for _ in 0..2 {
            for (direction, total) in self.basis.rows().into_iter().zip(&mut overlaps) {
                let overlap = direction.dot(vector);
                vector.scaled_add(-overlap, &direction);
                *total += overlap;
            }
        }
        overlaps
    }

    fn set_random_direction(&mut self, row: usize) {
        let mut vector =
            Array1::from_shape_simple_fn(self.basis.ncols(), || self.random.uniform() - 0.5);
        self.orthogonalize(&mut vector, row);
        self.basis.row_mut(row).assign(&(&vector / vector.dot(&vector).sqrt()));
    }

    /// Solves the small problem, and keeps only the best of its eigenvectors as directions.
    fn restart(&mut self, remainder: f64) -> Result<()> {
        let solved =
            self.projected.eigh().map_err(|error| Error::invalid("data", error.to_string()))?;
        let (values, vectors) = solved.sort_eig_desc();
        let last = self.filled - 1;
        let residual = |vector: usize| (remainder * vectors[[last, vector]]).abs();
        self.error =
            (0..self.wanted).map(residual).fold(0.0, f64::max) / values[0].max(f64::MIN_POSITIVE);
        self.restarts += 1;

        let kept = self.wanted + (self.filled - self.wanted) / 3;
        let best = vectors.slice(s![.., ..kept]).t().dot(&self.basis.slice(s![..self.filled, ..]));
        let next = self.basis.row(self.filled).to_owned();
        self.basis.slice_mut(s![..kept, ..]).assign(&best);
        self.basis.row_mut(kept).assign(&next);
        self.projected.fill(0.0);
        self.projected.diag_mut().slice_mut(s![..kept]).assign(&values.slice(s![..kept]));
        self.filled = kept;
        Ok(())
    }

    /// The eigenvalues, largest first, each with its eigenvector. Call it once done.
    pub fn eigenpairs(&self) -> impl Iterator<Item = (f64, ArrayView1<'_, f64>)> {
        self.projected
            .diag()
            .into_iter()
            .copied()
            .zip(self.basis.axis_iter(Axis(0)))
            .take(self.wanted)
    }
}
