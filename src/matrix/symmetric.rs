//! A square matrix that is its own mirror image, as a table of all pairs is.

use std::sync::Arc;

/// Only the cells on and above the diagonal are stored, row after row. Cloning shares them.
#[derive(Debug, Clone)]
pub struct Symmetric {
    size: usize,
    cells: Arc<Vec<f64>>,
}

impl Symmetric {
    /// `fill(row, values)` sets the values of that row from the diagonal on.
    pub(crate) fn new(size: usize, mut fill: impl FnMut(usize, &mut [f64])) -> Self {
        let (mut cells, mut values) = (Vec::with_capacity(size * (size + 1) / 2), vec![0.0; size]);
        for row in 0..size {
            fill(row, &mut values);
            cells.extend_from_slice(&values[row..]);
        }
        Self { size, cells: cells.into() }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// One cell.
    pub fn get(&self, row: usize, column: usize) -> f64 {
        let (upper, lower) = (row.min(column), row.max(column));
        assert!(lower < self.size, "there is no such cell");
        self.cells[upper * self.size - upper * (upper + 1) / 2 + lower]
    }
}
