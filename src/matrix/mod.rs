//! The sparse and the dense matrix, and the few hot kernels that all else shares.

mod dense;
mod gram;
mod index;
mod panel;
mod sparse;
mod symmetric;

use std::sync::Arc;

use ndarray::Array2;

pub(crate) use dense::{dot, mix_rows, take_away};
pub(crate) use gram::Gram;
pub(crate) use panel::Panel;
pub use sparse::{Row, Sparse, SparseBuilder};
pub use symmetric::Symmetric;

use crate::limits::check_dense;
use crate::{Error, Result};

/// Squares and sums of values up to this size stay finite.
const LARGEST_VALUE: f64 = 1e100;

/// Differences this small, next to the numbers subtracted, are rounding error.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

/// The squared distance between two vectors, from their dot product and squared lengths.
///
/// |a − b|² = |a|² − 2 a·b + |b|², so only the columns that both have need a visit.
#[inline]
pub(crate) fn squared_distance(dot: f64, a_squared: f64, b_squared: f64) -> f64 {
    let lengths = a_squared + b_squared;
    let distance = lengths - 2.0 * dot;
    if distance > ROUNDING * lengths { distance } else { 0.0 }
}

/// Rows of numbers, stored in whichever way suits them. Cloning shares the numbers.
#[derive(Debug, Clone)]
pub enum Matrix {
    /// Mostly zeros, as documents by terms always is.
    Sparse(Sparse),
    /// Every cell stored: centroids, coordinates.
    Dense(Arc<Array2<f64>>),
    /// Half the cells stored: every row against every row.
    Symmetric(Symmetric),
}

impl Matrix {
    /// Checks that `rows` are finite and of one length; errors call them `name`. Rows that
    /// are nearly all zeros are stored as sparse.
    pub fn from_rows(name: &str, rows: &[impl AsRef<[f64]>]) -> Result<Self> {
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        if columns == 0 {
            return Err(Error::invalid(name, "it needs at least one row and one column"));
        }
        check_dense(rows.len(), columns)?;
        for (index, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            if row.len() != columns {
                let reason = format!("row {index} has {} numbers, not {columns}", row.len());
                return Err(Error::invalid(name, reason));
            }
            if !row.iter().all(|value| value.abs() <= LARGEST_VALUE) {
                let reason = format!("row {index} holds NaN, infinity or a number beyond 1e100");
                return Err(Error::invalid(name, reason));
            }
        }
        let entries = rows.iter().flat_map(AsRef::as_ref).filter(|&&value| value != 0.0).count();
        if entries * 8 < rows.len() * columns {
            let mut builder = SparseBuilder::new(columns, entries);
            rows.iter().for_each(|row| builder.push_row(row.as_ref().iter().copied().enumerate()));
            return Ok(builder.build().into());
        }
        Ok(Array2::from_shape_fn((rows.len(), columns), |(i, j)| rows[i].as_ref()[j]).into())
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        match self {
            Self::Sparse(matrix) => (matrix.rows(), matrix.columns()),
            Self::Dense(matrix) => matrix.dim(),
            Self::Symmetric(matrix) => (matrix.size(), matrix.size()),
        }
    }

    /// One cell.
    pub fn get(&self, row: usize, column: usize) -> f64 {
        match self {
            Self::Sparse(matrix) => matrix.row(row).get(column),
            Self::Dense(matrix) => matrix[[row, column]],
            Self::Symmetric(matrix) => matrix.get(row, column),
        }
    }

    /// One row, zeros included.
    pub fn row(&self, index: usize) -> Vec<f64> {
        match self {
            Self::Sparse(matrix) => matrix.row(index).to_dense(matrix.columns()),
            _ => (0..self.shape().1).map(|column| self.get(index, column)).collect(),
        }
    }

    /// Every cell, zeros included. The caller checks that there are not too many.
    pub(crate) fn to_dense(&self) -> Arc<Array2<f64>> {
        match self {
            Self::Dense(matrix) => matrix.clone(),
            _ => Array2::from_shape_fn(self.shape(), |(row, column)| self.get(row, column)).into(),
        }
    }

    /// The same numbers in the form that the kernels take.
    pub fn to_sparse(&self) -> Sparse {
        match self {
            Self::Sparse(matrix) => matrix.clone(),
            _ => Sparse::from_dense(&self.to_dense()),
        }
    }

    /// The rows as the kernels take them, and the point that they are measured from.
    ///
    /// Distances come from dot products, which lose their digits far from the origin. So dense
    /// rows are measured from their mean. Sparse rows stay put, or they would fill in.
    pub(crate) fn near_origin(&self) -> (Sparse, Vec<f64>) {
        if let Self::Sparse(matrix) = self {
            return (matrix.clone(), vec![0.0; matrix.columns()]);
        }
        let matrix = self.to_dense();
        let mean = matrix.sum_axis(ndarray::Axis(0)) / matrix.nrows() as f64;
        (Sparse::from_dense(&(&*matrix - &mean)), mean.to_vec())
    }
}

impl From<Symmetric> for Matrix {
    fn from(matrix: Symmetric) -> Self {
        Self::Symmetric(matrix)
    }
}

impl From<Sparse> for Matrix {
    fn from(matrix: Sparse) -> Self {
        Self::Sparse(matrix)
    }
}

impl From<Array2<f64>> for Matrix {
    fn from(matrix: Array2<f64>) -> Self {
        Self::Dense(Arc::new(matrix))
    }
}
