//! The dot products of one row with all the rows of a matrix.
//!
//! The work goes term by term through the documents that have the term, as in a search engine, so
//! documents with nothing in common cost nothing. The few terms that many documents have would
//! take most of that time. They are kept as dense columns too, which SIMD goes through faster.

use super::{Panel, Row, Sparse};

/// A term is common if at least one row in so many has it.
const COMMON: usize = 6;

/// The most values that the dense columns may hold.
const MOST_CELLS: usize = 4_000_000;

/// A matrix, arranged by term.
#[derive(Debug)]
pub struct Index {
    by_term: Sparse,
    /// The common terms, in order.
    common: Vec<u32>,
    /// Each row's values for them.
    panel: Panel,
}

impl Index {
    pub(super) fn new(matrix: &Sparse) -> Self {
        let (by_term, rows) = (matrix.transposed().clone(), matrix.rows());
        let common = (0..).zip(by_term.iter()).filter(|(_, term)| is_common(*term, rows));
        let common: Vec<u32> =
            common.map(|(term, _)| term).take(MOST_CELLS / rows.max(1)).collect();
        let mut panel: Panel = Panel::zeros(rows, common.len());
        for (place, &term) in common.iter().enumerate() {
            let column = panel.column_mut(place);
            by_term.row(term as usize).iter().for_each(|(row, value)| column[row] = value);
        }
        Self { by_term, common, panel }
    }

    /// Sets `products[i]` to the dot product of `row` with row `i`, for at least `i >= first`.
    pub fn products(&self, row: Row, first: usize, products: &mut [f64]) {
        let (mut columns, mut values, mut rare) = (Vec::new(), Vec::new(), Vec::new());
        for (term, weight) in row.iter() {
            let documents = self.by_term.row(term);
            if is_common(documents, products.len())
                && let Ok(place) = self.common.binary_search(&(term as u32))
            {
                columns.push(place as u32);
                values.push(weight);
            } else {
                rare.push((documents, weight));
            }
        }
        match columns.is_empty() {
            true => products[first..].fill(0.0),
            false => self.panel.products((&columns, &values), first, products),
        }
        for (documents, weight) in rare {
            // From the end, so that nothing needs to be searched for.
            let wanted = documents.iter().rev().take_while(|&(document, _)| document >= first);
            wanted.for_each(|(document, value)| products[document] += weight * value);
        }
    }

    /// How often two rows share a term, which is at least the number of products that are not zero.
    pub fn meetings(&self) -> f64 {
        self.by_term.iter().map(|term| (term.columns.len() as f64).powi(2)).sum()
    }

    /// For where meetings are rare: each row that shares a term with `row`, in order, with their
    /// dot product. `sums` has a zero for each row, and is left so.
    pub fn meet(&self, row: Row, sums: &mut [f64], found: &mut Vec<(usize, f64)>) {
        let mut met = vec![0u64; sums.len().div_ceil(64)];
        for (term, weight) in row.iter() {
            for (document, value) in self.by_term.row(term).iter() {
                sums[document] += weight * value;
                met[document / 64] |= 1 << (document % 64);
            }
        }
        found.clear();
        for (word, mut bits) in met.into_iter().enumerate() {
            while bits != 0 {
                let document = 64 * word + bits.trailing_zeros() as usize;
                found.push((document, std::mem::take(&mut sums[document])));
                bits &= bits - 1;
            }
        }
    }
}

fn is_common(term: Row, rows: usize) -> bool {
    term.columns.len() * COMMON >= rows.max(1)
}
