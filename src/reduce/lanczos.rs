//! The largest eigenvalues of a symmetric matrix that is known only by what it does to a vector.
//!
//! Multiplying a vector by the matrix again and again turns it towards the leading eigenvectors.
//! Lanczos's method keeps each new direction, solves the small problem within the space that they
//! span, and if that is not yet accurate starts again from the best vectors so far.
//!
//! It can follow `WIDTH` vectors at once. Two cost little more than one, side by side in a SIMD
//! register, and they show when an eigenvalue is repeated, which one vector cannot.

use std::ops::Range;

use linfa_linalg::eigh::{EigSort, Eigh};
use ndarray::{Array1, Array2, ArrayView1, ArrayView2, Axis, s};

use crate::limits::check_dense;
use crate::matrix::{dot, mix_rows, take_away};
use crate::random::Random;
use crate::{Error, Limit, Result};

/// A problem this small is solved whole, which also finds every copy of a repeated eigenvalue.
const WHOLE: usize = 48;

/// The least number of directions to gather between restarts.
const DIRECTIONS: usize = 20;

/// An eigenvector is done when its residual is this small, next to the largest eigenvalue.
const TOLERANCE: f64 = 1e-10;

/// The same next to its own eigenvalue, for a spectrum whose small end matters as much as its top.
/// The eigenvalue itself then has about twice as many right digits.
const OWN_TOLERANCE: f64 = 1e-7;

/// Next to the largest eigenvalue, this is rounding error.
const ROUNDING: f64 = 1e-14;

/// Nearly equal eigenvalues part slowly, but then any mix of their vectors serves as well.
const MOST_RESTARTS: usize = 200;

pub struct Lanczos<const WIDTH: usize> {
    wanted: usize,
    /// Orthonormal directions, one a row. The last rows are where the next restart goes on from.
    basis: Array2<f64>,
    /// The matrix as seen within those directions.
    projected: Array2<f64>,
    /// How many directions have been multiplied, and how many of them the last restart kept.
    filled: usize,
    kept: usize,
    restarts: usize,
    /// The worst residual among the wanted vectors at the last restart, as a multiple of what is allowed.
    error: f64,
    /// The sum of the wanted eigenvalues when the search for more copies of one last began.
    searched_from: Option<f64>,
    random: Random,
}

impl Lanczos<1> {
    /// For a few eigenvalues.
    pub fn new(size: usize, wanted: usize) -> Result<Self> {
        Self::with_room(size, wanted, DIRECTIONS.max(2 * wanted + 8))
    }
}

impl Lanczos<2> {
    /// For many. With this much room, a corpus seldom needs to restart more than once.
    pub fn paired(size: usize, wanted: usize) -> Result<Self> {
        let affordable = (Limit::DenseCells.most() / size).saturating_sub(4);
        let directions = (2 * wanted + 60).min(affordable).max(wanted + 12);
        Self::with_room(size, wanted, directions)
    }
}

impl<const WIDTH: usize> Lanczos<WIDTH> {
    fn with_room(size: usize, wanted: usize, directions: usize) -> Result<Self> {
        let directions = if size <= WHOLE || size < directions + WIDTH { size } else { directions };
        let rows = directions + WIDTH;
        check_dense(rows, size)?;
        let mut lanczos = Self {
            wanted,
            basis: Array2::zeros((rows, size)),
            projected: Array2::zeros((rows, rows)),
            filled: 0,
            kept: 0,
            restarts: 0,
            error: 1.0 / TOLERANCE,
            searched_from: None,
            random: Random::new(0),
        };
        (0..WIDTH.min(size)).for_each(|row| lanczos.set_random_direction(row));
        Ok(lanczos)
    }

    pub fn is_done(&self) -> bool {
        self.error <= 1.0 || self.restarts == MOST_RESTARTS
    }

    pub fn progress(&self) -> f64 {
        let first_round = if self.restarts == 0 { self.filled } else { self.room() };
        let converged = (1.0 + self.error.ln() / TOLERANCE.ln()).clamp(0.0, 1.0);
        (first_round as f64 / self.room() as f64 + converged) / 2.0
    }

    /// How many directions are gathered before a restart.
    fn room(&self) -> usize {
        self.basis.nrows() - WIDTH
    }

    /// Multiplies the newest directions by the matrix, and keeps what is new in the products.
    pub fn step(
        &mut self,
        multiply: impl FnOnce([ArrayView1<f64>; WIDTH]) -> [Vec<f64>; WIDTH],
    ) -> Result<()> {
        let (newest, size) = (self.filled, self.basis.ncols());
        self.filled = self.room().min(newest + WIDTH);
        let mut products = multiply(std::array::from_fn(|row| self.basis.row(newest + row)));
        let before = products.each_ref().map(|product| length(product));

        // A product is orthogonal to all but the last few directions, were it not for rounding. So
        // with many directions, only the second pass, which is for rounding, goes through them all.
        let recent = if WIDTH == 1 || newest == self.kept { 0 } else { newest - WIDTH };
        let known = size.min(newest + WIDTH);
        let mut overlaps = [(); WIDTH].map(|()| Array1::zeros(self.basis.nrows()));
        self.orthogonalize(&mut products, recent..known, &mut overlaps);
        let between = products.each_ref().map(|product| length(product));
        self.orthogonalize(&mut products, 0..known, &mut overlaps);

        for (at, row) in (newest..self.filled).enumerate() {
            let (next, product) = (row + WIDTH, std::array::from_mut(&mut products[at]));
            let overlaps = std::array::from_mut(&mut overlaps[at]);
            self.orthogonalize(product, known..next.min(size), overlaps);
            // What is left after most has cancelled is largely rounding, and needs another pass.
            if WIDTH > 1 && length(&product[0]) < between[at] / 2.0 {
                self.orthogonalize(product, 0..next.min(size), overlaps);
            }
            let remainder = length(&product[0]);
            if next < size && remainder > 1e-12 * before[at] {
                overlaps[0][next] = remainder;
                self.set_direction(next, &product[0]);
            } else if next < size {
                // Nothing new: these directions are closed under the matrix, so look elsewhere.
                self.set_random_direction(next);
            }
            self.projected.row_mut(row).assign(&overlaps[0]);
            self.projected.column_mut(row).assign(&overlaps[0]);
        }
        let full = self.filled + WIDTH > self.room() && (self.filled == size || self.room() < size);
        // With long vectors the small problem costs little, and may show that the work is done.
        let gathered = self.restarts > 0 || self.filled >= DIRECTIONS + 2 * self.wanted;
        if full || (gathered && 4 * self.filled.pow(2) <= size) {
            let solved = self.projected.slice(s![..self.filled, ..self.filled]).eigh();
            let (values, vectors) =
                solved.map_err(|error| Error::invalid("data", error.to_string()))?.sort_eig_desc();
            let error = self.worst_residual(&values, vectors.view());
            if full || error <= 1.0 {
                self.error = error;
                self.restart(&values, vectors.view());
            }
        }
        Ok(())
    }

    /// Removes from each vector its parts along some directions, and adds their sizes to `overlaps`.
    fn orthogonalize<const VECTORS: usize>(
        &self,
        vectors: &mut [Vec<f64>; VECTORS],
        directions: Range<usize>,
        overlaps: &mut [Array1<f64>; VECTORS],
    ) {
        let direction = |row: usize| self.basis.row(row).to_slice().expect("a row is contiguous");
        let mut sizes = Vec::new();
        let rows: Vec<usize> = directions.collect();
        let (fours, rest) = rows.as_chunks::<4>();
        for four in fours {
            sizes.extend(take_away(four.map(direction), vectors.each_mut().map(Vec::as_mut_slice)));
        }
        for &row in rest {
            sizes.extend(take_away([direction(row)], vectors.each_mut().map(Vec::as_mut_slice)));
        }
        for (row, sizes) in rows.into_iter().zip(sizes) {
            overlaps.iter_mut().zip(sizes).for_each(|(overlaps, size)| overlaps[row] += size);
        }
    }

    fn set_direction(&mut self, row: usize, vector: &[f64]) {
        self.basis.row_mut(row).assign(&(&ArrayView1::from(vector) / length(vector)));
    }

    fn set_random_direction(&mut self, row: usize) {
        let mut vector = [(0..self.basis.ncols()).map(|_| self.random.uniform() - 0.5).collect()];
        for _ in 0..2 {
            self.orthogonalize(&mut vector, 0..row, &mut [Array1::zeros(row)]);
        }
        self.set_direction(row, &vector[0]);
    }

    /// Keeps only the best of the small problem's eigenvectors as directions.
    fn restart(&mut self, values: &Array1<f64>, vectors: ArrayView2<f64>) {
        let (filled, wanted) = (self.filled, self.wanted);
        self.restarts += 1;

        self.kept = match self.is_done() {
            true => wanted,
            false => filled - (filled - wanted - (filled - wanted) / 3) / WIDTH * WIDTH,
        };
        let kept = self.kept;
        mix_rows(&mut self.basis, vectors.slice(s![.., ..kept]));
        for row in 0..WIDTH {
            let next = self.basis.row(filled + row).to_owned();
            self.basis.row_mut(kept + row).assign(&next);
        }
        self.projected.fill(0.0);
        self.projected.diag_mut().slice_mut(s![..kept]).assign(&values.slice(s![..kept]));
        self.filled = kept;
        if WIDTH > 1 && self.error <= 1.0 && filled < self.basis.ncols() {
            self.search_for_copies(values.slice(s![..wanted]));
        }
    }

    fn worst_residual(&self, values: &Array1<f64>, vectors: ArrayView2<f64>) -> f64 {
        let largest = values[0].max(f64::MIN_POSITIVE);
        let beyond = self.projected.slice(s![self.filled.., ..self.filled]);
        let error = |index: usize| {
            let residual = beyond.dot(&vectors.column(index));
            let allowed = match WIDTH {
                1 => TOLERANCE * largest,
                _ => (OWN_TOLERANCE * values[index]).max(ROUNDING * largest),
            };
            residual.dot(&residual).sqrt() / allowed
        };
        // A search has only failed once the best of the rest is known to be no better.
        let judged = self.wanted + usize::from(self.searched_from.is_some());
        (0..judged).map(error).fold(0.0, f64::max)
    }

    /// Two vectors find two copies of an eigenvalue, and there may be more. So the work goes on
    /// from new vectors, for as long as that finds any.
    fn search_for_copies(&mut self, values: ArrayView1<f64>) {
        let last = values[self.wanted - 1];
        let is_copy = |pair: ArrayView1<f64>| {
            pair[0] - pair[1] <= OWN_TOLERANCE * pair[0] && pair[1] > last * (1.0 + OWN_TOLERANCE)
        };
        let repeated = values.windows(2).into_iter().any(is_copy);
        let gained = self.searched_from.is_none_or(|sum| values.sum() > sum * (1.0 + 1e-11));
        if repeated && gained {
            (self.searched_from, self.restarts) = (Some(values.sum()), 1);
            self.error = 1.0 / TOLERANCE;
            (0..WIDTH).for_each(|row| self.set_random_direction(self.wanted + row));
        }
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

fn length(vector: &[f64]) -> f64 {
    dot(vector, vector).sqrt()
}
