//! Principal component analysis: the few directions along which the documents differ most.
//!
//! With X the matrix less its column means, the coordinates along a component are an eigenvector
//! of X Xᵀ, scaled by the root of its eigenvalue. Subtracting the means would fill in a sparse
//! matrix, so X is never formed: centring a vector before and after multiplying does the same.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::matrix::Matrix;
//! use wordglass::reduce::{Pca, PcaOptions};
//!
//! let on_a_line = Matrix::from_rows("data", &[[0.0, 0.0], [1.0, 2.0], [2.0, 4.0]])?;
//! let map = Pca::new(&on_a_line, &PcaOptions::default())?.fit()?;
//! assert!((map.explained_variance_ratio[0] - 1.0).abs() < 1e-12);
//! # Ok::<(), wordglass::Error>(())
//! ```

use ndarray::{Array1, Array2, ArrayView1};
use serde::{Deserialize, Serialize};

use super::lanczos::Lanczos;
use crate::error::check_range;
use crate::limits::check_dense;
use crate::matrix::{Matrix, Row, Sparse};
use crate::{Error, Result, Stepper};

pub(super) const MOST_COMPONENTS: usize = 200;

/// A variance this small, next to the size of the data, is rounding error.
const NEGLIGIBLE: f64 = 1e-13;

/// What PCA should find.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct PcaOptions {
    /// How many directions. Those beyond what the data has are all zeros.
    pub components: usize,
    /// Divide each column by its standard deviation first, so that all count alike.
    pub standardize: bool,
}

impl Default for PcaOptions {
    fn default() -> Self {
        Self { components: 2, standardize: false }
    }
}

/// The documents along their principal components.
#[derive(Debug, Clone)]
pub struct Projection {
    /// Documents by components.
    pub coordinates: Array2<f64>,
    /// Components by columns: how much each column counts towards each. Each has length 1.
    pub components: Array2<f64>,
    /// The share of the total variance along each component.
    pub explained_variance_ratio: Vec<f64>,
}

/// PCA in progress. One step is one pass over the matrix and back.
pub struct Pca {
    rows: Sparse,
    components: usize,
    lanczos: Lanczos<1>,
}

impl Pca {
    /// Checks the options.
    pub fn new(data: &Matrix, options: &PcaOptions) -> Result<Self> {
        let (documents, components) = (data.shape().0, options.components);
        check_range("components", components, 1, MOST_COMPONENTS)?;
        if documents == 0 {
            return Err(Error::NoDocuments);
        }
        check_dense(documents.max(data.shape().1), components)?;
        let lanczos = Lanczos::new(documents, components.min(documents))?;
        let (mut rows, _) = data.near_origin();
        if options.standardize {
            let spreads = rows.column_spreads();
            rows = rows.map(|column, value| value / spreads[column]);
        }
        Ok(Self { rows, components, lanczos })
    }
}

impl Stepper for Pca {
    type Output = Projection;

    fn step(&mut self) -> Result<()> {
        if self.is_done() {
            return Ok(());
        }
        self.lanczos.step(|[by_document]| {
            let by_term = to_terms(&self.rows, by_document);
            let dot = |row: Row| row.dot(&by_term);
            [centred(self.rows.iter().map(dot).collect::<Array1<f64>>().view()).to_vec()]
        })
    }

    fn is_done(&self) -> bool {
        self.lanczos.is_done()
    }

    fn progress(&self) -> f64 {
        self.lanczos.progress()
    }

    fn fit(mut self) -> Result<Projection> {
        self.run()?;
        let documents = self.rows.rows();
        let total = self.rows.column_variances().iter().sum::<f64>() * documents as f64;
        let noise = NEGLIGIBLE * self.rows.iter().map(|row| row.squared_length()).sum::<f64>();
        let mut coordinates = Array2::zeros((documents, self.components));
        let mut components = Array2::zeros((self.components, self.rows.columns()));
        let mut explained_variance_ratio = vec![0.0; self.components];
        for (component, (value, vector)) in self.lanczos.eigenpairs().enumerate() {
            if value > noise {
                let loadings = to_terms(&self.rows, vector);
                let scale = orientation(&loadings) * value.sqrt();
                components.row_mut(component).assign(&(Array1::from(loadings) / scale));
                coordinates.column_mut(component).assign(&(&vector * scale));
                explained_variance_ratio[component] = (value / total).min(1.0);
            }
        }
        Ok(Projection { coordinates, components, explained_variance_ratio })
    }
}

fn centred(vector: ArrayView1<f64>) -> Array1<f64> {
    &vector - vector.mean().unwrap_or(0.0)
}

/// Xᵀ times a vector: the sum of the documents, each weighted by its centred entry.
fn to_terms(rows: &Sparse, by_document: ArrayView1<f64>) -> Vec<f64> {
    let mut by_term = vec![0.0; rows.columns()];
    for (row, weight) in rows.iter().zip(centred(by_document)) {
        row.iter().for_each(|(term, value)| by_term[term] += weight * value);
    }
    by_term
}

/// A component's sign is arbitrary. As in scikit-learn, its heaviest term is made positive.
pub(super) fn orientation<'a>(loadings: impl IntoIterator<Item = &'a f64>) -> f64 {
    let heavier = |heaviest: f64, &loading: &f64| {
        if loading.abs() > heaviest.abs() { loading } else { heaviest }
    };
    loadings.into_iter().fold(0.0, heavier).signum()
}
