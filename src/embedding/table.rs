//! Rows of `f32`, laid out for SIMD.

use wide::f32x4;

use crate::Result;
use crate::limits::check_dense;
use crate::random::Dice;

/// One vector a row. Each row is padded with zeros to whole SIMD lanes, so no loop has a tail.
#[derive(Debug, Clone)]
pub struct Table {
    dimensions: usize,
    pub(super) width: usize,
    pub(super) cells: Vec<f32x4>,
}

impl Table {
    /// Rows of zeros, at least one number long.
    pub fn zeros(rows: usize, dimensions: usize) -> Result<Self> {
        check_dense(rows, dimensions)?;
        let width = dimensions.div_ceil(4).max(1);
        Ok(Self { dimensions, width, cells: vec![f32x4::ZERO; rows * width] })
    }

    /// Rows of small random numbers, within ±1 ÷ dimensions.
    pub(super) fn random(rows: usize, dimensions: usize, dice: &mut Dice) -> Result<Self> {
        let mut table = Self::zeros(rows, dimensions)?;
        for row in 0..rows {
            table.row_mut(row).fill_with(|| (2.0 * dice.uniform() - 1.0) / dimensions as f32);
        }
        Ok(table)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The length of each.
    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// One row.
    pub fn row(&self, row: usize) -> &[f32] {
        &bytemuck::cast_slice(self.lanes(row))[..self.dimensions]
    }

    /// One row, to change.
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let dimensions = self.dimensions;
        &mut bytemuck::cast_slice_mut(self.lanes_mut(row))[..dimensions]
    }

    /// Adds a row at the end.
    pub(super) fn push(&mut self, values: &[f32]) -> Result<()> {
        let row = self.rows();
        check_dense(row + 1, self.dimensions)?;
        self.cells.resize((row + 1) * self.width, f32x4::ZERO);
        self.row_mut(row).copy_from_slice(values);
        Ok(())
    }

    #[inline]
    pub(super) fn lanes(&self, row: usize) -> &[f32x4] {
        &self.cells[row * self.width..][..self.width]
    }

    #[inline]
    pub(super) fn lanes_mut(&mut self, row: usize) -> &mut [f32x4] {
        &mut self.cells[row * self.width..][..self.width]
    }

    /// Sets `mean` to the mean of some rows.
    pub(super) fn mean_into(&self, rows: &[u32], mean: &mut [f32x4]) {
        mean.fill(f32x4::ZERO);
        let share = 1.0 / rows.len() as f32;
        rows.iter().for_each(|&row| add_scaled(mean, share, self.lanes(row as usize)));
    }
}

#[inline]
pub(super) fn dot(a: &[f32x4], b: &[f32x4]) -> f32 {
    a.iter().zip(b).fold(f32x4::ZERO, |sum, (&a, &b)| sum + a * b).reduce_add()
}

#[inline]
pub(super) fn add_scaled(sum: &mut [f32x4], factor: f32, other: &[f32x4]) {
    let factor = f32x4::splat(factor);
    sum.iter_mut().zip(other).for_each(|(sum, &other)| *sum += factor * other);
}
