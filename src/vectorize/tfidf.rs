//! Weighing a whole matrix of counts.

use std::sync::Arc;

use super::{Counts, Weighting};
use crate::matrix::{Row, Sparse, SparseBuilder};
use crate::notice::about;
use crate::{Notice, Result};

/// Weighted documents, and all that is needed to weigh more. Cloning shares the numbers.
#[derive(Debug, Clone)]
pub struct TfIdf {
    /// The counts, and the terms that name the columns.
    pub counts: Counts,
    /// The formulas used.
    pub weighting: Weighting,
    /// The inverse document frequency of each term.
    pub idf: Arc<[f64]>,
    /// Documents by terms.
    pub weights: Sparse,
    /// What counting and weighing found worth telling.
    pub notices: Vec<Notice>,
}

impl TfIdf {
    /// Learns each term's idf from `counts`, and weighs them.
    pub fn new(counts: Counts, weighting: Weighting) -> Self {
        let documents = counts.matrix.rows() as f64;
        let idf = |&df: &u32| weighting.inverse_document_frequency(f64::from(df), documents);
        let idf = counts.document_frequency.iter().map(idf).collect();
        let mut model = Self::with_idf(counts, weighting, idf);
        let negative = (0..model.idf.len()).filter(|&term| model.idf[term] < 0.0);
        let notice =
            |count, terms: Vec<_>| Notice::NegativeIdf { count, words: model.counts.names(&terms) };
        model.notices.extend(about(negative, notice));
        model
    }

    /// Weighs new documents with the terms and the idf of this corpus.
    ///
    /// ```
    /// use wordglass::{Options, tfidf};
    ///
    /// let model = tfidf(&["tea milk", "tea lemon"], &Options::default())?;
    /// let query = model.transform(&["milk and honey"])?;
    /// assert_eq!(query.weights.row(0).to_dense(3), [0.0, 1.0, 0.0]);
    /// # Ok::<(), wordglass::Error>(())
    /// ```
    pub fn transform(&self, documents: &[impl AsRef<str>]) -> Result<Self> {
        Ok(Self::with_idf(self.counts.of_others(documents)?, self.weighting, self.idf.clone()))
    }

    fn with_idf(counts: Counts, weighting: Weighting, idf: Arc<[f64]>) -> Self {
        let matrix = &counts.matrix;
        let mut builder = SparseBuilder::new(matrix.columns(), matrix.values().len());
        let mut cells = Vec::new();
        for row in matrix.iter() {
            weighting.weigh(row, |term| idf[term], &mut cells);
            builder.push_row(cells.iter().copied());
        }
        let weights = builder.build();

        let mut notices = counts.notices.clone();
        let weightless = weights.empty_rows().filter(|&document| !matrix.row(document).is_empty());
        notices
            .extend(about(weightless, |count, documents| Notice::ZeroWeights { count, documents }));
        Self { counts, weighting, idf, weights, notices }
    }
}

impl Weighting {
    /// Sets `cells` to the weight of each term in a document's row of counts.
    #[inline]
    pub fn weigh(self, counts: Row<'_>, idf: impl Fn(usize) -> f64, cells: &mut Vec<(usize, f64)>) {
        cells.clear();
        cells.extend(self.term_frequencies(counts).map(|(term, tf)| (term, tf * idf(term))));
        if let Some(length) = self.norm.length(cells.iter().map(|&(_, weight)| weight))
            && length > 0.0
        {
            cells.iter_mut().for_each(|(_, weight)| *weight /= length);
        }
    }

    /// The term frequency of each term in a document's row of counts.
    pub fn term_frequencies(self, counts: Row<'_>) -> impl Iterator<Item = (usize, f64)> {
        let (total, highest) = counts.total_and_highest();
        counts.iter().map(move |(term, count)| (term, self.term_frequency(count, total, highest)))
    }
}
