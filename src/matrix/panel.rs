//! Many dot products in one pass over a sparse row.

use std::ops::{AddAssign, Mul};

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use wide::{f32x4, f64x2};

/// The most registers of sums that stay put for a whole row.
const REGISTERS: usize = 10;

/// A SIMD register of numbers.
pub trait Register: Pod + From<Self::Number> + AddAssign + Mul<Output = Self> {
    /// What it holds.
    type Number: Pod;
    /// How many of them.
    const LANES: usize = size_of::<Self>() / size_of::<Self::Number>();
}

impl Register for f64x2 {
    type Number = f64;
}

impl Register for f32x4 {
    type Number = f32;
}

/// Dense vectors, interleaved so that their values for one term lie side by side.
///
/// One pass over a sparse row then gives its dot product with many of them, several at a time.
#[derive(Debug, Clone)]
pub struct Panel<R = f64x2> {
    /// The registers that one column fills.
    width: usize,
    cells: Vec<R>,
}

impl<R: Register> Panel<R> {
    /// `vectors` vectors of `columns` zeros.
    pub fn zeros(vectors: usize, columns: usize) -> Self {
        let width = vectors.div_ceil(R::LANES);
        Self { width, cells: bytemuck::zeroed_vec(width * columns) }
    }

    /// The values of all the vectors in one column.
    #[inline]
    pub fn column(&self, column: usize) -> &[R::Number] {
        cast_slice(&self.cells[column * self.width..][..self.width])
    }

    /// The same, to be changed.
    #[inline]
    pub fn column_mut(&mut self, column: usize) -> &mut [R::Number] {
        cast_slice_mut(&mut self.cells[column * self.width..][..self.width])
    }

    /// Sets `products[i]` to the dot product of a sparse row with vector `i`, for at least
    /// `i >= first`.
    pub fn products(&self, row: (&[u32], &[R::Number]), first: usize, products: &mut [R::Number]) {
        let first = first / R::LANES;
        let blocks = products[first * R::LANES..].chunks_mut(REGISTERS * R::LANES);
        for (first, sums) in (first..).step_by(REGISTERS).zip(blocks) {
            match sums.len().div_ceil(R::LANES) {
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
    }

    /// A width known at compile time lets the compiler unroll the loop and keep the sums in
    /// registers. Inside a longer function, a browser would run out of them.
    #[inline(never)]
    fn block<const WIDTH: usize>(
        &self,
        row: (&[u32], &[R::Number]),
        first: usize,
        out: &mut [R::Number],
    ) {
        let sums: [R; WIDTH] = if self.width == WIDTH {
            // The whole panel is one block, so finding a column takes half the instructions.
            let terms = self.cells.as_chunks::<WIDTH>().0;
            weighted_sum(row, |column| &terms[column])
        } else {
            weighted_sum(row, |column| &self.cells[column * self.width + first..][..WIDTH])
        };
        match out.len() == WIDTH * R::LANES {
            // A length that is known here makes this a few stores, and not a call.
            true => out[..WIDTH * R::LANES].copy_from_slice(cast_slice(&sums)),
            false => out.copy_from_slice(&cast_slice(&sums)[..out.len()]),
        }
    }
}

/// The sum of a row's values, each times the `term` of its column.
#[inline(always)]
fn weighted_sum<'a, R: Register, const WIDTH: usize>(
    (columns, values): (&[u32], &[R::Number]),
    term: impl Fn(usize) -> &'a [R],
) -> [R; WIDTH] {
    let mut sums = [R::zeroed(); WIDTH];
    let mut add = |column: u32, value: R::Number| {
        let term = term(column as usize);
        (0..WIDTH).for_each(|at| sums[at] += R::from(value) * term[at]);
    };
    // With few sums the loop itself is most of the cost, and browsers do not unroll it.
    let fours = if WIDTH <= 3 { columns.len() / 4 * 4 } else { 0 };
    for (columns, values) in
        columns[..fours].as_chunks::<4>().0.iter().zip(values.as_chunks::<4>().0)
    {
        add(columns[0], values[0]);
        add(columns[1], values[1]);
        add(columns[2], values[2]);
        add(columns[3], values[3]);
    }
    columns[fours..].iter().zip(&values[fours..]).for_each(|(&column, &value)| add(column, value));
    sums
}

impl Panel {
    /// The number of values in all.
    pub fn size(&self) -> usize {
        2 * self.cells.len()
    }

    /// Sets every value to zero.
    pub fn clear(&mut self) {
        self.cells.fill(f64x2::ZERO);
    }

    /// One value of one vector.
    #[inline]
    pub fn get(&self, vector: usize, column: usize) -> f64 {
        cast_slice(&self.cells)[column * self.width * 2 + vector]
    }

    /// Adds `factor` times `cells` to one vector, and says how much its squared length grew.
    pub fn add(
        &mut self,
        vector: usize,
        factor: f64,
        cells: impl Iterator<Item = (usize, f64)>,
    ) -> f64 {
        let values: &mut [f64] = cast_slice_mut(&mut self.cells);
        let mut growth = 0.0;
        for (column, value) in cells {
            let (cell, change) = (&mut values[column * self.width * 2 + vector], factor * value);
            growth += change * (2.0 * *cell + change);
            *cell += change;
        }
        growth
    }

    /// The squared length of each vector.
    pub fn squared_lengths(&self) -> Vec<f64> {
        // Eight columns have sums of their own, so that none waits for the one before.
        let mut sums = vec![f64x2::ZERO; 8 * self.width];
        for terms in self.cells.chunks(sums.len()) {
            sums.iter_mut().zip(terms).for_each(|(sum, &value)| *sum += value * value);
        }
        let total = |at: usize| sums[at..].iter().step_by(self.width).copied().sum();
        let sums: Vec<f64x2> = (0..self.width).map(total).collect();
        cast_slice(&sums).to_vec()
    }
}
