//! Multiplying by AᵀA without forming it.
//!
//! AᵀA v is the sum over the rows a of (a·v) a. So one pass over A is enough: each row is read for
//! its dot product, and is still in the cache when it is added. Two vectors go through together,
//! side by side in a SIMD register.

use ndarray::ArrayView1;
use wide::f64x2;

use super::{Row, Sparse};

/// A matrix A, arranged for multiplying by AᵀA.
pub struct Gram {
    /// The rows with several cells, shortest first, so that the processor foresees where each ends.
    rows: Sparse,
    /// What the rows with one cell add. Half the terms of a corpus are in one document only.
    diagonal: Vec<f64>,
    /// What A is multiplied by, so that no square overflows or vanishes.
    pub scale: f64,
}

impl Gram {
    /// Arranges the rows of A.
    pub fn new(matrix: &Sparse) -> Self {
        let largest = matrix
            .values()
            .iter()
            .fold(1e-290, |most, value| if value.abs() > most { value.abs() } else { most });
        let (scale, mut diagonal) = (1.0 / largest, vec![0.0; matrix.columns()]);
        let mut longer = Vec::new();
        for (index, row) in matrix.iter().enumerate() {
            match row.values {
                [] => {}
                [value] => diagonal[row.columns[0] as usize] += (value * scale).powi(2),
                values => longer.push((values.len(), index)),
            }
        }
        longer.sort_unstable();
        let order: Vec<usize> = longer.into_iter().map(|(_, index)| index).collect();
        Self { rows: matrix.select(&order), diagonal, scale }
    }

    /// AᵀA times each of two vectors, with A scaled.
    #[inline(never)]
    pub fn multiply(&self, [a, b]: [ArrayView1<f64>; 2]) -> [Vec<f64>; 2] {
        let given: Vec<f64x2> = a.iter().zip(b).map(|(&a, &b)| f64x2::new([a, b])).collect();
        let mut sums: Vec<f64x2> =
            given.iter().zip(&self.diagonal).map(|(&pair, &factor)| pair * factor).collect();
        for Row { columns, values } in self.rows.iter() {
            let (columns, values) = (columns.as_chunks::<4>(), values.as_chunks::<4>());
            let cells = || columns.0.iter().zip(values.0);
            let last = || columns.1.iter().zip(values.1);

            let mut dot = f64x2::ZERO;
            for (columns, values) in cells() {
                let term = |at: usize| given[columns[at] as usize] * values[at];
                dot += (term(0) + term(1)) + (term(2) + term(3));
            }
            last().for_each(|(&column, &value)| dot += given[column as usize] * value);

            let dot = dot * self.scale * self.scale;
            for (columns, values) in cells() {
                (0..4).for_each(|at| sums[columns[at] as usize] += dot * values[at]);
            }
            last().for_each(|(&column, &value)| sums[column as usize] += dot * value);
        }
        [0, 1].map(|side| sums.iter().map(|pair| pair.to_array()[side]).collect())
    }
}
