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

use serde::Serialize;

use super::Measure;
use crate::matrix::{Matrix, Row, Sparse, SparseBuilder, Symmetric};
use crate::notice::about;
use crate::ranking::{Best, best};
use crate::{Limit, Notice, Result};

/// All pairs are stored as sparse if at most one in so many can share a term.
const FEW_MEET: f64 = 5.0;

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
        let sizes = rows.squared_lengths().iter().map(|&square| measure.size(square)).collect();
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
        self.fill(self.rows.row(row), self.sizes[row], first, values);
    }

    fn fill(&self, row: Row, own: f64, first: usize, values: &mut [f64]) {
        self.rows.index().products(row, first, values);
        let pairs = values[first..].iter_mut().zip(&self.sizes[first..]);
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
    pub fn all_pairs(&self) -> Result<Matrix> {
        let (n, index) = (self.rows.rows(), self.rows.index());
        Limit::PairwiseDocuments.check(n)?;
        let meetings = index.meetings();
        if self.measure.is_distance() || FEW_MEET * meetings > (n * n) as f64 {
            return Ok(Symmetric::new(n, |row, values| self.fill_row(row, row, values)).into());
        }
        // Most short texts share no term, and their similarity is 0.
        let mut pairs = SparseBuilder::new(n, meetings as usize);
        let (mut sums, mut met) = (vec![0.0; n], Vec::new());
        for (row, &own) in self.rows.iter().zip(&self.sizes) {
            index.meet(row, &mut sums, &mut met);
            let value = |&(other, dot)| (other, self.measure.between(dot, own, self.sizes[other]));
            pairs.push_row(met.iter().map(value));
        }
        Ok(pairs.build().into())
    }

    /// `row`, prepared as these rows are, against each of them; `None` where that is undefined.
    pub fn against_all(&self, row: Row) -> impl Iterator<Item = Option<f64>> {
        let (measure, own) = (self.measure, self.measure.size(row.squared_length()));
        let mut values = vec![0.0; self.sizes.len()];
        self.fill(row, own, 0, &mut values);
        let defined = move |(value, &size)| measure.is_defined(own, size).then_some(value);
        values.into_iter().zip(&self.sizes).map(defined)
    }

    /// The `count` other rows most like one of them, nearest first; ties go to the earlier row.
    /// Rows for which the measure is undefined are nobody's neighbours.
    pub fn neighbours(&self, document: usize, count: usize) -> Vec<Neighbour> {
        let values = self.against_all(self.rows.row(document)).enumerate();
        let others =
            values.filter_map(|(other, value)| Some((other, value.filter(|_| other != document)?)));
        self.measure.nearest(others, count)
    }

    /// The neighbours of every row. Each pair is measured once, and offered to both of its rows.
    pub fn all_neighbours(&self, count: usize) -> Result<Vec<Vec<Neighbour>>> {
        let (n, measure) = (self.sizes.len(), self.measure);
        Limit::PairwiseDocuments.check(n)?;
        let (mut lists, mut values) = (vec![Best::new(count); n], vec![0.0; n]);
        for (row, &own) in self.sizes.iter().enumerate() {
            self.fill_row(row, row + 1, &mut values);
            let (list, later) = lists[row..].split_first_mut().expect("each row has a list");
            let others = (row + 1..).zip(later).zip(&values[row + 1..]).zip(&self.sizes[row + 1..]);
            for (((other, theirs), value), &size) in others {
                if size > 0.0 && own > 0.0 || measure.is_defined(own, size) {
                    list.offer(other, measure.sign() * value);
                    theirs.offer(row, measure.sign() * value);
                }
            }
        }
        Ok(lists.into_iter().map(|list| measure.neighbours(list.sorted())).collect())
    }
}

impl Measure {
    /// What turns a value into a score, of which the highest is the best.
    fn sign(self) -> f64 {
        if self.is_distance() { -1.0 } else { 1.0 }
    }

    fn neighbours(self, scores: Vec<(usize, f64)>) -> Vec<Neighbour> {
        let neighbour = |(document, score)| Neighbour { document, value: self.sign() * score };
        scores.into_iter().map(neighbour).collect()
    }

    /// The `count` documents whose values show them most alike.
    pub(crate) fn nearest(
        self,
        values: impl Iterator<Item = (usize, f64)>,
        count: usize,
    ) -> Vec<Neighbour> {
        self.neighbours(best(
            values.map(|(document, value)| (document, self.sign() * value)),
            count,
        ))
    }
}

/// The notice that goes with comparing rows of zeros under `measure`.
pub fn zero_vectors(comparison: &Comparison) -> Option<Notice> {
    let undefined =
        comparison.rows.empty_rows().filter(|_| comparison.measure != Measure::Euclidean);
    about(undefined, |count, documents| Notice::ZeroVectors { count, documents })
}
