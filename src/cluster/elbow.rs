//! The elbow curve: inertia against k.
//!
//! One more cluster always lowers the inertia. While there are real groups left to separate it
//! falls fast, and after that slowly; the bend between the two suggests k. Many corpora have no
//! such bend, and then no k is suggested.
//!
//! ```
//! use wordglass::cluster::{Elbow, ElbowOptions, Points};
//! use wordglass::{Stepper, matrix::Matrix};
//!
//! let data = Matrix::from_rows("data", &[[0.0], [2.0], [10.0], [12.0]])?;
//! let curve = Elbow::new(Points::new(&data), &ElbowOptions::default())?.fit()?;
//! // About the mean of 6: 36 + 16 + 16 + 36. About 1 and 11: four times 1.
//! assert_eq!(curve.inertias, [104.0, 4.0, 2.0, 0.0]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Init, KMeans, KMeansOptions, MOST_CLUSTERS, Points, Run, Starts, Tree};
use crate::error::check_range;
use crate::{Result, Stepper};

/// Above this many documents each k gets one start, unless the options say otherwise.
const LARGE: usize = 1_000;

/// At a real bend, every fall up to it is this many times the largest fall after it, and this many
/// times what setting any one document apart would gain.
const SHARPNESS: f64 = 1.25;

/// And each of those falls is at least this share of the whole inertia.
const LEAST_FALL: f64 = 0.02;

/// Which curve to draw.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default, rename_all = "camelCase")]
pub struct ElbowOptions {
    /// The largest k. The curve stops sooner if there are fewer distinct documents.
    pub max_k: usize,
    /// The seed for every k.
    pub seed: u32,
    /// The runs for each k: by default ten, or one for more than 1,000 documents.
    pub restarts: Option<usize>,
    /// Where the centroids start.
    pub init: Starts,
}

impl Default for ElbowOptions {
    fn default() -> Self {
        Self { max_k: 10, seed: 0, restarts: None, init: Starts::PlusPlus }
    }
}

/// Inertia against k.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ElbowCurve {
    /// The inertia for k = 1, 2, 3 and so on.
    pub inertias: Vec<f64>,
    /// The k at the bend, if there is a real one.
    pub suggested_k: Option<usize>,
    /// The runs that each inertia is the best of.
    pub restarts: usize,
    /// The cluster of each row, for each k.
    #[serde(skip)]
    pub labels: Arc<[Vec<u8>]>,
}

impl ElbowCurve {
    /// The curve of the clusters that cutting `tree` gives.
    pub fn of_tree(tree: &Tree, points: &Arc<Points>, max_k: usize) -> Result<Self> {
        let mut levels = Vec::new();
        for k in 1..=max_k.clamp(1, points.distinct()) {
            levels.push(level(&Run::from_labels(points.clone(), tree.cut(k))?));
        }
        Ok(Self::new(levels, 1))
    }

    fn new(levels: Vec<Level>, restarts: usize) -> Self {
        let (inertias, labels): (Vec<f64>, Vec<Vec<u8>>) = levels.into_iter().unzip();
        Self {
            suggested_k: bend(&inertias, labels[0].len()),
            inertias,
            restarts,
            labels: labels.into(),
        }
    }
}

/// The inertia and the labels at one k.
type Level = (f64, Vec<u8>);

fn level(run: &Run) -> Level {
    (run.inertia(), run.labels().iter().map(|&label| label as u8).collect())
}

/// The curve in progress.
pub struct Elbow {
    points: Arc<Points>,
    options: KMeansOptions,
    max_k: usize,
    current: Option<KMeans>,
    levels: Vec<Level>,
}

impl Elbow {
    /// Checks the options against the points.
    pub fn new(points: Arc<Points>, options: &ElbowOptions) -> Result<Self> {
        check_range("maxK", options.max_k, 1, MOST_CLUSTERS)?;
        let max_k = options.max_k.min(points.distinct());
        crate::limits::check_dense(max_k, points.rows().columns())?;
        let usual = KMeansOptions::new(1);
        let restarts = options.restarts.unwrap_or(if points.rows().rows() > LARGE {
            1
        } else {
            usual.restarts
        });
        let options = KMeansOptions {
            seed: options.seed,
            restarts,
            init: Init::Chosen(options.init),
            ..usual
        };
        let current = Some(KMeans::new(points.clone(), &options)?);
        Ok(Self { points, options, max_k, current, levels: Vec::new() })
    }
}

impl Stepper for Elbow {
    type Output = ElbowCurve;

    fn step(&mut self) -> Result<()> {
        let Some(kmeans) = &mut self.current else { return Ok(()) };
        kmeans.step()?;
        if let Some(kmeans) = self.current.take_if(|kmeans| kmeans.is_done()) {
            self.levels.push(level(kmeans.fit()?.run()));
            if self.options.k < self.max_k {
                self.options.k += 1;
                self.current = Some(KMeans::new(self.points.clone(), &self.options)?);
            }
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.current.is_none()
    }

    fn progress(&self) -> f64 {
        (self.levels.len() as f64 + self.current.as_ref().map_or(0.0, KMeans::progress))
            / self.max_k as f64
    }

    fn fit(mut self) -> Result<ElbowCurve> {
        self.run()?;
        Ok(ElbowCurve::new(self.levels, self.options.restarts))
    }
}

/// The k with the sharpest real bend.
fn bend(inertias: &[f64], documents: usize) -> Option<usize> {
    let one_document = inertias[0] / (documents as f64 - 1.0);
    let least_fall = f64::max(SHARPNESS * one_document, LEAST_FALL * inertias[0]);
    let falls: Vec<f64> = inertias.windows(2).map(|pair| pair[0] - pair[1]).collect();
    // One fall after a bend could be chance, so it takes two to show that the curve has flattened.
    let sharpness = (2..falls.len()).filter_map(|k| {
        let (before, after) = falls.split_at(k - 1);
        let least_before = before.iter().copied().fold(f64::INFINITY, f64::min);
        let most_after = after.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let real = least_before >= SHARPNESS * most_after && least_before >= least_fall;
        real.then_some((k, least_before / most_after))
    });
    crate::ranking::best_indices(sharpness, 1).pop()
}
