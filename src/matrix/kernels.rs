//! The loops in which nearly all the time is spent.

use wide::f64x2;

use super::{Row, Sparse};

/// Differences this small, next to the numbers subtracted, are rounding error.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

/// The most pairs of sums that stay in registers for a whole row.
const REGISTERS: usize = 10;

/// The squared distance between two vectors, from their dot product and squared lengths.
///
/// |a − b|² = |a|² − 2 a·b + |b|², so only the columns that both have need a visit.
#[inline]
pub fn squared_distance(dot: f64, a_squared: f64, b_squared: f64) -> f64 {
    let lengths = a_squared + b_squared;
    let distance = lengths - 2.0 * dot;
    if distance > ROUNDING * lengths { distance } else { 0.0 }
}

/// Sets `products[i]` to the dot product of `row` with row `i` of `matrix`, for `i >= first`.
///
/// It goes term by term through the documents that have the term, so documents with nothing in
/// common cost nothing.
pub fn products_with_rows(row: Row, matrix: &Sparse, first: usize, products: &mut [f64]) {
    let by_term = matrix.transposed();
    products[first..].fill(0.0);
    for (term, weight) in row.iter() {
        let Row { columns: documents, values } = by_term.row(term);
        if documents.len() == products.len() {
            // A term in every row needs no indices, and so can use SIMD. Dense data is all such terms.
            products[first..]
                .iter_mut()
                .zip(&values[first..])
                .for_each(|(product, value)| *product += weight * value);
            continue;
        }
        let from = documents.partition_point(|&document| (document as usize) < first);
        for (&document, value) in documents[from..].iter().zip(&values[from..]) {
            products[document as usize] += weight * value;
        }
    }
}

/// A few dense vectors, interleaved so that their values for one term lie side by side.
///
/// One pass over a sparse row then gives its dot product with all of them, two at a time in SIMD
/// registers.
#[derive(Debug, Clone)]
pub struct Panel {
    pairs: usize,
    cells: Vec<f64x2>,
}

impl Panel {
    /// `vectors` vectors of `columns` zeros.
    pub fn zeros(vectors: usize, columns: usize) -> Self {
        let pairs = vectors.div_ceil(2);
        Self { pairs, cells: vec![f64x2::ZERO; pairs * columns] }
    }

    /// Sets every value to zero.
    pub fn clear(&mut self) {
        self.cells.fill(f64x2::ZERO);
    }

    /// One value of one vector.
    #[inline]
    pub fn get(&self, vector: usize, column: usize) -> f64 {
        bytemuck::cast_slice(&self.cells)[column * self.pairs * 2 + vector]
    }

    /// Adds `factor` times `cells` to one vector.
    pub fn add(&mut self, vector: usize, factor: f64, cells: impl Iterator<Item = (usize, f64)>) {
        let values: &mut [f64] = bytemuck::cast_slice_mut(&mut self.cells);
        for (column, value) in cells {
            values[column * self.pairs * 2 + vector] += factor * value;
        }
    }

    /// The squared length of each vector.
    pub fn squared_lengths(&self) -> Vec<f64> {
        let mut sums = self.scratch();
        for term in self.cells.chunks_exact(self.pairs) {
            sums.iter_mut().zip(term).for_each(|(sum, &value)| *sum += value * value);
        }
        bytemuck::cast_slice(&sums).to_vec()
    }

    /// Room for [`Self::products`] to work in.
    pub fn scratch(&self) -> Vec<f64x2> {
        vec![f64x2::ZERO; self.pairs]
    }

    /// The dot product of `row` with each vector.
    pub fn products<'a>(&self, row: Row, scratch: &'a mut [f64x2]) -> &'a [f64] {
        for (block, sums) in scratch.chunks_mut(REGISTERS).enumerate() {
            let first = block * REGISTERS;
            match sums.len() {
                1 => self.block::<1>(row, first, sums),
                2 => self.block::<2>(row, first, sums),
                3 => self.block::<3>(row, first, sums),
                4 => self.block::<4>(row, first, sums),
                5 => self.block::<5>(row, first, sums),
                6 => self.block::<6>(row, first, sums),
                7 => self.block::<7>(row, first, sums),
                8 => self.block::<8>(row, first, sums),
                9 => self.block::<9>(row, first, sums),
                _ => self.block::<REGISTERS>(row, first, sums),
            }
        }
        bytemuck::cast_slice(scratch)
    }

    /// A width known at compile time lets the compiler unroll the loop and keep the sums in
    /// registers.
    fn block<const PAIRS: usize>(&self, row: Row, first: usize, out: &mut [f64x2]) {
        let mut sums = [f64x2::ZERO; PAIRS];
        for (column, value) in row.iter() {
            let term = &self.cells[column * self.pairs + first..][..PAIRS];
            let value = f64x2::splat(value);
            for pair in 0..PAIRS {
                sums[pair] += value * term[pair];
            }
        }
        out.copy_from_slice(&sums);
    }
}
