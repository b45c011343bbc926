//! Comparing one document with all the others, and all with all.
//!
//! ```
//! use wordglass::similarity::{Comparison, Measure};
//! use wordglass::{Options, tfidf};
//!
//! let model = tfidf(&["red fox", "blue sea", "red wine"], &Options::default())?;
//! let comparison = Comparison::new(&model.weights.into(), Measure::Cosine);
//! assert_eq!(comparison.neighbours(0, 1)[0].document, 2);
//! # Ok::<(), wordglass::Error>(())
//! ```

use ndarray::Array2;
use serde::Serialize;

use super::Measure;
use crate::matrix::{Matrix, Row, Sparse, products_with_rows};
use crate::notice::about;
use crate::ranking::best;
use crate::{Limit, Notice, Result};

/// A document near another.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Neighbour {
    /// Its row.
    pub document: usize,
    /// Its similarity or distance.
    pub value: f64,
}

/// The rows of a matrix, ready to be compared under one measure.
#[derive(Debug, Clone)]
pub struct Comparison {
    measure: Measure,
    rows: Sparse,
    sizes: Vec<f64>,
}

impl Comparison {
    /// Prepares the rows of `matrix`.
    pub fn new(matrix: &Matrix, measure: Measure) -> Self {
        let rows = match measure {
            // On ones and zeros, a dot product counts the terms in common.
            Measure::Jaccard => matrix.to_sparse().map(|_, _| 1.0),
            Measure::Euclidean => matrix.near_origin().0,
            Measure::Cosine | Measure::NormalizedEuclidean => matrix.to_sparse(),
        };
        let sizes = rows.iter().map(|row| measure.size(row.squared_length())).collect();
        Self { measure, rows, sizes }
    }

    /// The measure.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// The rows as they are compared.
    pub fn rows(&self) -> &Sparse {
        &self.rows
    }

    /// The same comparison among some of the rows.
    pub fn select(&self, rows: &[usize]) -> Self {
        let sizes = rows.iter().map(|&row| self.sizes[row]).collect();
        Self { measure: self.measure, rows: self.rows.select(rows), sizes }
    }

    /// Sets `values[i]` to the measure of row `row` and row `i`, for `i >= first`.
    pub fn fill_row(&self, row: usize, first: usize, values: &mut [f64]) {
        products_with_rows(self.rows.row(row), &self.rows, first, values);
        let (own, pairs) = (self.sizes[row], values[first..].iter_mut().zip(&self.sizes[first..]));
        // With the measure known inside the loop, the compiler can do two pairs at once.
        match self.measure {
            Measure::Euclidean => pairs
                .for_each(|(value, &size)| *value = Measure::Euclidean.between(*value, own, size)),
            Measure::Cosine => {
                pairs.for_each(|(value, &size)| *value = Measure::Cosine.between(*value, own, size))
            }
            measure => pairs.for_each(|(value, &size)| *value = measure.between(*value, own, size)),
        }
    }

    /// Every row against every row.
    pub fn all_pairs(&self) -> Result<Array2<f64>> {
        let n = self.rows.rows();
        Limit::PairwiseDocuments.check(n)?;
        let mut pairs = vec![0.0; n * n];
        for a in 0..n {
            self.fill_row(a, a, &mut pairs[a * n..][..n]);
        }
        mirror(&mut pairs, n);
        Ok(Array2::from_shape_vec((n, n), pairs).expect("there are n × n pairs"))
    }

    /// `row`, prepared as these rows are, against each of them; `None` where that is undefined.
    pub fn against_all(&self, row: Row) -> impl Iterator<Item = Option<f64>> {
        let (measure, own) = (self.measure, self.measure.size(row.squared_length()));
        let mut products = vec![0.0; self.sizes.len()];
        products_with_rows(row, &self.rows, 0, &mut products);
        let value = move |(dot, &size)| {
            measure.is_defined(own, size).then(|| measure.between(dot, own, size))
        };
        products.into_iter().zip(&self.sizes).map(value)
    }

    /// The `count` other rows most like one of them, nearest first; ties go to the earlier row.
    /// Rows for which the measure is undefined are nobody's neighbours.
    pub fn neighbours(&self, document: usize, count: usize) -> Vec<Neighbour> {
        let values = self.against_all(self.rows.row(document)).enumerate();
        let others =
            values.filter_map(|(other, value)| Some((other, value.filter(|_| other != document)?)));
        self.measure.nearest(others, count)
    }
}

impl Measure {
    /// The `count` documents whose values show them most alike.
    pub(crate) fn nearest(
        self,
        values: impl Iterator<Item = (usize, f64)>,
        count: usize,
    ) -> Vec<Neighbour> {
        let sign = if self.is_distance() { -1.0 } else { 1.0 };
        let nearest = best(values.map(|(document, value)| (document, sign * value)), count);
        nearest
            .into_iter()
            .map(|(document, score)| Neighbour { document, value: sign * score })
            .collect()
    }
}

/// The notice that goes with comparing rows of zeros under `measure`.
pub fn zero_vectors(comparison: &Comparison) -> Option<Notice> {
    let undefined =
        comparison.rows.empty_rows().filter(|_| comparison.measure != Measure::Euclidean);
    about(undefined, |count, documents| Notice::ZeroVectors { count, documents })
}

/// Copies the upper triangle into the lower, in tiles that fit the processor's cache.
fn mirror(square: &mut [f64], n: usize) {
    const TILE: usize = 32;
    for top in (0..n).step_by(TILE) {
        for left in (0..=top).step_by(TILE) {
            for row in top..n.min(top + TILE) {
                for column in left..row.min(left + TILE) {
                    square[row * n + column] = square[column * n + row];
                }
            }
        }
    }
}
