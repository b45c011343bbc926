//! The data, with what every run of k-means needs to know about it.

use std::collections::HashSet;
use std::sync::Arc;

use super::MOST_CLUSTERS;
use crate::matrix::{Matrix, Row, Sparse};

/// Rows to cluster. They are prepared once, for any number of runs and values of k.
#[derive(Debug)]
pub struct Points {
    rows: Sparse,
    /// The place of each column when the most used come first, and `rows`' columns as such places.
    /// Centroids are stored in that order, which keeps what k-means reads most in the cache.
    pub(super) places: Vec<u32>,
    placed_columns: Vec<u32>,
    /// The values again, in half the bytes.
    rough_values: Vec<f32>,
    /// What was subtracted from the rows.
    pub(super) origin: Vec<f64>,
    pub(super) mean_variance: f64,
    distinct: usize,
    sparse: bool,
}

impl Points {
    /// Prepares the rows of `data`.
    pub fn new(data: &Matrix) -> Arc<Self> {
        let (rows, origin) = data.near_origin();
        let places = places_by_use(&rows);
        Arc::new(Self {
            placed_columns: rows
                .iter()
                .flat_map(|row| row.columns)
                .map(|&column| places[column as usize])
                .collect(),
            places,
            rough_values: rows.values().iter().map(|&value| value as f32).collect(),
            origin,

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

    /// One coordinate of one row, as it was given.
    pub fn get(&self, row: usize, column: usize) -> f64 {
        self.rows.row(row).get(column) + self.origin[column]
    }

    /// One row, with places for columns.
    #[inline]
    pub(super) fn placed(&self, index: usize) -> Row<'_> {
        let entries = self.rows.entries(index);
        Row { columns: &self.placed_columns[entries.clone()], values: &self.rows.values()[entries] }
    }

    /// The same in single precision.
    #[inline]
    pub(super) fn rough(&self, index: usize) -> (&[u32], &[f32]) {
        let entries = self.rows.entries(index);
        (&self.placed_columns[entries.clone()], &self.rough_values[entries])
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

/// Among equally used columns, those first used by one row stay together, so rare terms are read
/// from memory in order.
fn places_by_use(rows: &Sparse) -> Vec<u32> {
    let (mut uses, mut order) = (vec![0u32; rows.columns()], Vec::new());
    for &column in rows.iter().flat_map(|row| row.columns) {
        if uses[column as usize] == 0 {
            order.push(column as usize);
        }
        uses[column as usize] += 1;
    }
    order.extend((0..uses.len()).filter(|&column| uses[column] == 0));
    order.sort_by_key(|&column| std::cmp::Reverse(uses[column].max(8).ilog2()));
    (0..).zip(order).for_each(|(place, column)| uses[column] = place);
    uses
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
