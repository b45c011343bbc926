//! The data, with what every run of k-means needs to know about it.

use std::collections::HashSet;
use std::sync::Arc;

use super::MOST_CLUSTERS;
use crate::matrix::{Matrix, Row, Sparse};

/// Rows to cluster. They are prepared once, for any number of runs and values of k.
#[derive(Debug)]
pub struct Points {
    rows: Sparse,
    /// What was subtracted from the rows.
    pub(super) origin: Vec<f64>,
    pub(super) squared_lengths: Vec<f64>,
    pub(super) mean_variance: f64,
    distinct: usize,
    sparse: bool,
}

impl Points {
    /// Prepares the rows of `data`.
    pub fn new(data: &Matrix) -> Arc<Self> {
        let (rows, origin) = data.near_origin();
        Arc::new(Self {
            origin,
            squared_lengths: rows.iter().map(Row::squared_length).collect(),
            mean_variance: rows.column_variances().iter().sum::<f64>() / rows.columns() as f64,
            distinct: count_distinct(&rows),
            sparse: matches!(data, Matrix::Sparse(_)),
            rows,
        })
    }

    /// The rows, measured from the origin that suits them.
    pub(crate) fn rows(&self) -> &Sparse {
        &self.rows
    }

    /// The number of different rows, counted no further than the largest k.
    pub fn distinct(&self) -> usize {
        self.distinct
    }

    /// The documents without any weight. A dense row of zeros is a point like any other.
    pub(super) fn zero_rows(&self) -> impl Iterator<Item = usize> {
        self.rows.empty_rows().filter(|_| self.sparse)
    }
}

/// A sentence, and the same sentence three times over, differ only by rounding once they are
/// scaled to length 1. So the last twelve bits of each value are ignored.
fn count_distinct(rows: &Sparse) -> usize {
    let mut seen = HashSet::new();
    for row in rows.iter() {
        let rounded: Vec<u64> =
            row.values.iter().map(|value| (value.to_bits() + (1 << 11)) >> 12).collect();
        seen.insert((row.columns, rounded));
        if seen.len() == MOST_CLUSTERS {
            break;
        }
    }
    seen.len()
}
