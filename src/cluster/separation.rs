//! Ray and Turi's (1999) measure of a clustering: tight clusters, far apart.
//!
//! ```
//! use wordglass::cluster::{Points, Run, Separation};
//! use wordglass::matrix::Matrix;
//!
//! let data = Matrix::from_rows("data", &[[0.0], [2.0], [10.0], [12.0]])?;
//! let found = Separation::of(&Run::from_labels(Points::new(&data), vec![0, 0, 1, 1])?);
//! // Each point is 1 from its centroid, and the centroids are 10 apart.
//! assert_eq!((found.intra, found.inter), (1.0, Some(100.0)));
//! # Ok::<(), wordglass::Error>(())
//! ```

use serde::Serialize;

use super::Run;
use crate::arithmetic::Number;

/// How tight the clusters are, next to how far apart.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Separation {
    /// The inertia over the number of documents.
    pub intra: f64,
    /// The least squared distance between two centroids; `None` for a single cluster.
    pub inter: Option<f64>,
    /// intra ÷ inter: the lower, the better. `None` without an `inter` above 0.
    pub ratio: Option<f64>,
}

impl Separation {
    /// The measure of a finished run.
    pub fn of(run: &Run) -> Self {
        let intra = run.inertia() / run.labels().len() as f64;
        let inter = centroid_gaps(run).into_iter().map(|(.., gap)| gap).reduce(f64::min);
        Self { intra, inter, ratio: inter.filter(|&inter| inter > 0.0).map(|inter| intra / inter) }
    }
}

/// Each pair of clusters, with the squared distance between their centroids.
pub fn centroid_gaps(run: &Run) -> Vec<(usize, usize, f64)> {
    let centroids = run.centroids();
    let gap = |a, b| {
        f64::total(centroids.row(a).iter().zip(centroids.row(b)).map(|(a, b)| (a - b).squared()))
    };
    (0..centroids.nrows())
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .map(|(a, b)| (a, b, gap(a, b)))
        .collect()
}
