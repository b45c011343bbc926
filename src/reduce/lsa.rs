//! Latent semantic analysis: the matrix as a sum of a few topics.
//!
//! The truncated singular value decomposition X ≈ U Σ Vᵀ is the nearest that any matrix of that
//! rank comes to X. A row of Vᵀ is a topic: a weight for each term. A row of U Σ = X V says how
//! much of each topic a document has. Unlike PCA it subtracts no means, so the first topic is
//! roughly the average document.
//!
//! The columns of U are the eigenvectors of X Xᵀ, and those of V of Xᵀ X. Lanczos's method finds
//! whichever are shorter, and one product with X gives the others.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::matrix::Matrix;
//! use wordglass::reduce::{Lsa, LsaOptions};
//!
//! let counts = Matrix::from_rows("matrix", &[[3.0, 4.0, 0.0], [0.0, 0.0, 2.0]])?;
//! let found = Lsa::new(&counts, &LsaOptions { components: 2 })?.fit()?;
//! assert!((found.singular_values[0] - 5.0).abs() < 1e-12);
//! assert!((found.topics[[0, 1]] - 0.8).abs() < 1e-12);
//! # Ok::<(), wordglass::Error>(())
//! ```

use ndarray::{Array1, Array2, ArrayView1, ArrayView2};
use serde::{Deserialize, Serialize};

use super::lanczos::Lanczos;
use super::pca::{MOST_COMPONENTS, orientation};
use crate::arithmetic::Number;
use crate::error::check_range;
use crate::limits::check_dense;
use crate::matrix::{Gram, Matrix, Panel, Row, Sparse};
use crate::{Error, Result, Stepper};

/// A singular value this small, next to the largest, is rounding error.
const NEGLIGIBLE: f64 = 1e-10;

/// How many vectors go through the matrix together at the end: as many as stay in registers.
const TOGETHER: usize = 20;

/// What LSA should find.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct LsaOptions {
    /// How many topics. Those beyond the rank of the matrix are all zeros.
    pub components: usize,
}

impl Default for LsaOptions {
    fn default() -> Self {
        Self { components: 2 }
    }
}

/// A truncated singular value decomposition.
#[derive(Debug, Clone)]
pub struct Factors {
    /// The diagonal of Σ, largest first.
    pub singular_values: Vec<f64>,
    /// U Σ, documents by topics.
    pub documents: Array2<f64>,
    /// Vᵀ, topics by terms. Each row has length 1, and its heaviest term is positive.
    pub topics: Array2<f64>,
}

impl Factors {
    /// How many topics are not all zeros.
    pub fn rank(&self) -> usize {
        self.singular_values.iter().filter(|&&value| value > 0.0).count()
    }

    /// One cell of U, for a topic within the rank.
    pub fn left(&self, document: usize, topic: usize) -> f64 {
        self.documents[[document, topic]] / self.singular_values[topic]
    }

    /// One cell of the matrix as its first `rank` topics rebuild it.
    pub fn rebuilt(&self, document: usize, term: usize, rank: usize) -> f64 {
        let part = |topic| self.documents[[document, topic]] * self.topics[[topic, term]];
        f64::total((0..rank).map(part))
    }
}

/// Places a new document among the topics, which stay as they are: its row times V.
pub fn fold_in(row: Row, topics: ArrayView2<f64>) -> Array1<f64> {
    let along =
        |topic: ArrayView1<f64>| f64::total(row.iter().map(|(term, weight)| weight * topic[term]));
    topics.rows().into_iter().map(along).collect()
}

/// LSA in progress. One step is one pass over the matrix.
pub struct Lsa {
    /// X or Xᵀ, whichever has more rows.
    tall: Sparse,
    transposed: bool,
    gram: Gram,
    components: usize,
    lanczos: Lanczos<2>,
}

impl Lsa {
    /// Checks the options.
    pub fn new(matrix: &Matrix, &LsaOptions { components }: &LsaOptions) -> Result<Self> {
        let (documents, terms) = matrix.shape();
        check_range("components", components, 1, MOST_COMPONENTS)?;
        let size = documents.min(terms);
        if size == 0 {
            return Err(Error::NoDocuments);
        }
        check_dense(documents.max(terms), components)?;
        let lanczos = Lanczos::paired(size, components.min(size))?;
        let (rows, transposed) = (matrix.to_sparse(), documents < terms);
        let tall = if transposed { rows.transposed().clone() } else { rows };
        Ok(Self { gram: Gram::new(&tall), tall, transposed, components, lanczos })
    }

    /// The eigenvectors as rows, and the scaled matrix times each.
    fn both_sides(self) -> [Array2<f64>; 2] {
        let vectors: Vec<_> = self.lanczos.eigenpairs().map(|(_, vector)| vector).collect();
        let mut short = Array2::zeros((self.components, self.tall.columns()));
        let mut long = Array2::zeros((self.components, self.tall.rows()));
        for (first, vectors) in (0..).step_by(TOGETHER).zip(vectors.chunks(TOGETHER)) {
            let mut panel: Panel = Panel::zeros(vectors.len(), self.tall.columns());
            for (at, vector) in vectors.iter().enumerate() {
                short.row_mut(first + at).assign(vector);
                panel.add(at, self.gram.scale, vector.iter().copied().enumerate());
            }
            let mut products = vec![0.0; vectors.len()];
            for (index, row) in self.tall.iter().enumerate() {
                panel.products((row.columns, row.values), 0, &mut products);
                (first..).zip(&products).for_each(|(topic, &value)| long[[topic, index]] = value);
            }
        }
        [short, long]
    }
}

impl Stepper for Lsa {
    type Output = Factors;

    fn step(&mut self) -> Result<()> {
        if self.is_done() {
            return Ok(());
        }
        self.lanczos.step(|vectors| self.gram.multiply(vectors))
    }

    fn is_done(&self) -> bool {
        self.lanczos.is_done()
    }

    fn progress(&self) -> f64 {
        self.lanczos.progress()
    }

    fn fit(mut self) -> Result<Factors> {
        self.run()?;
        let (scale, transposed) = (self.gram.scale, self.transposed);
        let [short, long] = self.both_sides();
        // The root of an eigenvalue near 0 would have lost half its digits. These lengths have not.
        let lengths: Vec<f64> = long.rows().into_iter().map(|row| row.dot(&row).sqrt()).collect();
        let (mut documents, mut topics) = if transposed { (short, long) } else { (long, short) };
        let mut singular_values = vec![0.0; lengths.len()];
        let mut ceiling = f64::INFINITY;
        for (topic, &length) in lengths.iter().enumerate() {
            let (mut column, mut row) = (documents.row_mut(topic), topics.row_mut(topic));
            if length <= NEGLIGIBLE * lengths[0] || ceiling == 0.0 {
                ceiling = 0.0;
                column.fill(0.0);
                row.fill(0.0);
                continue;
            }
            let (sign, share) = (orientation(&row), if transposed { length } else { 1.0 });
            row *= sign / share;
            column *= sign * share / scale;
            // Rounding must not put equal values out of order.
            ceiling = ceiling.min(length / scale);
            singular_values[topic] = ceiling;
        }
        let documents = documents.t().as_standard_layout().into_owned();
        Ok(Factors { singular_values, documents, topics })
    }
}
