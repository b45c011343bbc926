//! A matrix that stores only the cells that are not zero, row after row.

use std::sync::{Arc, OnceLock};

use ndarray::Array2;
use sprs::CsMatI;

use super::index::Index;
use crate::arithmetic::Number;

/// A compressed sparse row matrix with no stored zeros. Cloning shares the numbers.
#[derive(Debug, Clone)]
pub struct Sparse(Arc<Storage>);

#[derive(Debug)]
struct Storage {
    cells: CsMatI<f64, u32>,
    transposed: OnceLock<Sparse>,
    index: OnceLock<Index>,
    squared_lengths: OnceLock<Vec<f64>>,
}

/// The cells of one row that are not zero, in the order of their columns.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    /// Where the values are.
    pub columns: &'a [u32],
    /// The values.
    pub values: &'a [f64],
}

impl<'a> Row<'a> {
    /// Each column with its value.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = (usize, f64)> + Clone + 'a {
        self.columns.iter().zip(self.values).map(|(&column, &value)| (column as usize, value))
    }

    /// Whether the whole row is zero.
    pub fn is_empty(self) -> bool {
        self.columns.is_empty()
    }

    /// The value in one column.
    pub fn get(self, column: usize) -> f64 {
        self.columns.binary_search(&(column as u32)).map_or(0.0, |at| self.values[at])
    }

    /// The sum of the squares of the values.
    pub fn squared_length(self) -> f64 {
        f64::total(self.values.iter().map(|value| value * value))
    }

    /// The dot product with a dense vector, in four sums that need not wait for one another.
    pub(crate) fn dot(self, dense: &[f64]) -> f64 {
        let ((columns, last_columns), (values, last_values)) =
            (self.columns.as_chunks::<4>(), self.values.as_chunks::<4>());
        let mut sums = [0.0; 4];
        for (columns, values) in columns.iter().zip(values) {
            (0..4).for_each(|at| sums[at] += values[at] * dense[columns[at] as usize]);
        }
        let last = Row { columns: last_columns, values: last_values }.iter();
        last.map(|(column, value)| value * dense[column]).chain(sums).sum()
    }

    /// The sum of the values, and the highest of them.
    pub fn total_and_highest(self) -> (f64, f64) {
        let add = |(total, highest), &value| {
            (total + value, if value > highest { value } else { highest })
        };
        self.values.iter().fold((0.0, 0.0), add)
    }

    /// The columns that both rows have, each with this row's value and the other's.
    pub fn shared_with(self, other: Row<'a>) -> impl Iterator<Item = (usize, f64, f64)> + 'a {
        self.iter()
            .map(move |(column, value)| (column, value, other.get(column)))
            .filter(|&(_, _, theirs)| theirs != 0.0)
    }

    /// The row with its zeros.
    pub fn to_dense(self, columns: usize) -> Vec<f64> {
        let mut dense = vec![0.0; columns];
        self.iter().for_each(|(column, value)| dense[column] = value);
        dense
    }
}

impl Sparse {
    fn new(cells: CsMatI<f64, u32>) -> Self {
        let (transposed, index, squared_lengths) = Default::default();
        Self(Arc::new(Storage { cells, transposed, index, squared_lengths }))
    }

    pub(super) fn from_dense(dense: &Array2<f64>) -> Self {
        let mut builder = SparseBuilder::new(dense.ncols(), dense.len());
        dense.rows().into_iter().for_each(|row| builder.push_row(row.iter().copied().enumerate()));
        builder.build()
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.cells.rows()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.0.cells.cols()
    }

    /// Every value that is not zero.
    pub fn values(&self) -> &[f64] {
        self.0.cells.data()
    }

    /// Where one row's cells are among [`Self::values`].
    #[inline]
    pub(crate) fn entries(&self, row: usize) -> std::ops::Range<usize> {
        self.0.cells.indptr().outer_inds_sz(row)
    }

    /// One row.
    #[inline]
    pub fn row(&self, index: usize) -> Row<'_> {
        let entries = self.entries(index);
        Row { columns: &self.0.cells.indices()[entries.clone()], values: &self.values()[entries] }
    }

    /// Every row in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        (0..self.rows()).map(|index| self.row(index))
    }

    /// The indices of the rows that are all zeros.
    pub fn empty_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.rows()).filter(|&index| self.row(index).is_empty())
    }

    /// Columns as rows: for each term, the documents that have it. Built once, when first needed.
    pub fn transposed(&self) -> &Sparse {
        let transpose = || Self::new(self.0.cells.to_other_storage().transpose_into());
        self.0.transposed.get_or_init(transpose)
    }

    /// What finds the dot products with all the rows. Built once, when first needed.
    pub(crate) fn index(&self) -> &Index {
        self.0.index.get_or_init(|| Index::new(self))
    }

    /// The squared length of each row. Worked out once, when first needed.
    pub fn squared_lengths(&self) -> &[f64] {
        self.0.squared_lengths.get_or_init(|| self.iter().map(Row::squared_length).collect())
    }

    /// The given rows, in the given order.
    pub fn select(&self, rows: &[usize]) -> Sparse {
        let entries = rows.iter().map(|&index| self.row(index).columns.len()).sum();
        let mut builder = SparseBuilder::new(self.columns(), entries);
        rows.iter().for_each(|&index| builder.push_row(self.row(index).iter()));
        builder.build()
    }

    /// Applies `change` to the column and value of each cell that is not zero.
    pub fn map(&self, change: impl Fn(usize, f64) -> f64) -> Sparse {
        let mut builder = SparseBuilder::new(self.columns(), self.values().len());
        for row in self.iter() {
            builder.push_row(row.iter().map(|(column, value)| (column, change(column, value))));
        }
        builder.build()
    }

    /// The sum of each column.
    pub fn column_sums(&self) -> Vec<f64> {
        let mut sums = vec![0.0; self.columns()];
        self.iter().flat_map(Row::iter).for_each(|(column, value)| sums[column] += value);
        sums
    }

    /// What standardising divides each column by: its standard deviation, or 1 if it is constant.
    /// The means need no subtracting, as that changes no distance and PCA centres by itself.
    pub fn column_spreads(&self) -> Vec<f64> {
        let means = self.column_sums().into_iter().map(|sum| sum / self.rows() as f64);
        let spread = |(variance, mean): (f64, f64)| {
            if variance.sqrt() > 1e-12 * mean.abs() { variance.sqrt() } else { 1.0 }
        };
        self.column_variances().into_iter().zip(means).map(spread).collect()
    }

    /// The variance of each column, dividing by the number of rows.
    pub fn column_variances(&self) -> Vec<f64> {
        let rows = self.rows() as f64;
        let means: Vec<f64> = self.column_sums().iter().map(|sum| sum / rows).collect();
        let mut squares_and_zeros = vec![(0.0, rows); self.columns()];
        for (column, value) in self.iter().flat_map(Row::iter) {
            let (squares, zeros) = &mut squares_and_zeros[column];
            *squares += (value - means[column]).squared();
            *zeros -= 1.0;
        }
        let variance =
            |((squares, zeros), mean): ((f64, f64), f64)| (squares + zeros * mean.squared()) / rows;
        squares_and_zeros.into_iter().zip(means).map(variance).collect()
    }
}

/// Builds a [`Sparse`] one row at a time.
#[derive(Debug)]
pub struct SparseBuilder {
    width: usize,
    row_starts: Vec<u32>,
    /// The columns and the values.
    cells: (Vec<u32>, Vec<f64>),
}

impl SparseBuilder {
    /// Starts a matrix of `width` columns, with room for `entries` values.
    pub fn new(width: usize, entries: usize) -> Self {
        let cells = (Vec::with_capacity(entries), Vec::with_capacity(entries));
        Self { width, row_starts: vec![0], cells }
    }

    /// Adds a row from its cells, which must come in the order of their columns.
    pub fn push_row(&mut self, cells: impl Iterator<Item = (usize, f64)>) {
        // Zeros are rare, and a copy that need not look for them is much faster.
        let start = self.cells.0.len();
        self.cells.extend(cells.map(|(column, value)| (column as u32, value)));
        self.end_row(start);
    }

    /// Ends the row whose cells begin at `start`, without its zeros.
    fn end_row(&mut self, start: usize) {
        let (columns, values) = &mut self.cells;
        if values[start..].contains(&0.0) {
            let row = columns.split_off(start).into_iter().zip(values.split_off(start));
            self.cells.extend(row.filter(|&(_, value)| value != 0.0));
        }
        self.row_starts.push(self.cells.0.len() as u32);
    }

    /// The finished matrix.
    pub fn build(self) -> Sparse {
        let shape = (self.row_starts.len() - 1, self.width);
        Sparse::new(CsMatI::new(shape, self.row_starts, self.cells.0, self.cells.1))
    }
}
