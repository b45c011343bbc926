//! The options of k-means, and their checks.

use serde::{Deserialize, Serialize};

use super::Points;
use crate::error::check_range;
use crate::limits::check_dense;
use crate::matrix::Matrix;
use crate::{Error, Result};

/// The largest k.
pub const MOST_CLUSTERS: usize = 200;

const MOST_RESTARTS: usize = 1_000;
const MOST_ITERATIONS: usize = 1_000_000;

/// How to run k-means. Only `k` has no default.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct KMeansOptions {
    /// The number of clusters.
    pub k: usize,
    /// Decides every random choice.
    pub seed: u32,
    /// How many runs to take the best of.
    pub restarts: usize,
    /// The most rounds in one run.
    pub max_iterations: usize,
    /// A run stops once the centroids' squared moves add up to no more than this share of the
    /// mean variance of the columns.
    pub tolerance: f64,
    /// Where the centroids start.
    pub init: Init,
}

/// Where the centroids start.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged, expecting = r#"expected "k-means++", "random" or an array of k rows of numbers"#)]
pub enum Init {
    /// At documents chosen by chance.
    Chosen(Starts),
    /// At these points.
    Given(Vec<Vec<f64>>),
}

/// How starting documents are chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Starts {
    /// One by one, favouring documents far from those already chosen.
    #[serde(rename = "k-means++")]
    PlusPlus,
    /// All documents are equally likely.
    #[serde(rename = "random")]
    Random,
}

impl Default for KMeansOptions {
    fn default() -> Self {
        Self::new(0)
    }
}

impl KMeansOptions {
    /// scikit-learn's defaults, with ten restarts and seed 0.
    pub fn new(k: usize) -> Self {
        let init = Init::Chosen(Starts::PlusPlus);
        Self { k, seed: 0, restarts: 10, max_iterations: 300, tolerance: 1e-4, init }
    }

    pub(super) fn check(&self, points: &Points) -> Result<()> {
        let (k, columns) = (self.k, points.rows().columns());
        check_range("k", k, 1, MOST_CLUSTERS)?;
        check_range("restarts", self.restarts, 1, MOST_RESTARTS)?;
        check_range("maxIterations", self.max_iterations, 1, MOST_ITERATIONS)?;
        if !(0.0..f64::INFINITY).contains(&self.tolerance) {
            return Err(Error::invalid("tolerance", "expected a finite number, 0 or more"));
        }
        if let Init::Given(starts) = &self.init
            && Matrix::from_rows("init", starts)?.shape() != (k, columns)
        {
            return Err(Error::invalid("init", format!("expected {k} rows of {columns} numbers")));
        }
        match points.distinct() {
            0 => Err(Error::NoDocuments),
            distinct if distinct < k => Err(Error::TooFewDistinct { k, distinct }),
            _ => check_dense(k, columns),
        }
    }
}
