//! Which run of k-means the class steps through: on what, and from where.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::trace::Moment;
use super::{Space, map};
use crate::chart::MapPoints;
use crate::cluster::{Init, KMeansOptions, Points, Run, Starts};
use crate::random::Random;
use crate::workbench::stage::Stage;
use crate::workbench::{ClusterSpace, Outcome, Workbench};

/// Up to this many documents, stepping starts on the map and from a random start.
const TINY_CORPUS: usize = 40;

/// The middles of the practice cloud's groups, and the points in each.
const BLOBS: [(f64, f64); 3] = [(2.0, 3.0), (8.0, 5.5), (9.0, 1.5)];
const BLOB_SIZE: usize = 20;

/// What k-means is stepped through on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StepData {
    /// The documents' places on the map.
    Map,
    /// Their full vectors.
    Vectors,
    /// A cloud of plain points.
    Practice,
}

/// Where the centroids start.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StepStart {
    /// At random points, drawn with the seed plus this number.
    Random(u32),
    /// As in the restart that gave the result. That must have been on the same data.
    Best,
    /// Where the class dragged them, which it can on the map and the cloud.
    Dragged(Vec<(f64, f64)>),
}

/// Which run, and how far into it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct StepsQuestion {
    /// If unset, the map for a tiny corpus, whose full vectors settle after one move; else what
    /// the result is of.
    pub data: Option<StepData>,
    /// If unset or not possible, random for a tiny corpus, and else the best restart.
    pub start: Option<StepStart>,
    /// The number of half-steps taken; past the last, the last.
    pub step: usize,
}

pub type RunKey = (StepData, StepStart, KMeansOptions);

/// What is remembered about stepping through one set of points.
#[derive(Default)]
pub struct Stepped {
    pub(super) trace: Stage<RunKey, Vec<Moment>>,
    pub(super) replayed: Stage<(RunKey, usize), Run>,
    pub(super) lowest: Stage<(StepData, usize), f64>,
}

/// The cloud to practise on.
pub struct Practice {
    map: MapPoints,
    points: Arc<Points>,
    stepped: Stepped,
}

impl Practice {
    fn new() -> Self {
        let mut random = Random::new(1);
        // The sum of three uniform numbers is bell-shaped enough. Two decimals suit working by hand.
        let mut near = |middle: f64| {
            ((middle + (0..3).map(|_| random.uniform() - 0.5).sum::<f64>() * 1.3) * 100.0).round()
                / 100.0
        };
        let places =
            BLOBS.iter().cycle().take(BLOBS.len() * BLOB_SIZE).map(|&(x, y)| (near(x), near(y)));
        let (x, y): (Vec<f64>, Vec<f64>) = places.unzip();
        let map = MapPoints { documents: (0..x.len()).collect(), x, y, ..MapPoints::default() };
        Self { points: map::flat(&map), map, stepped: Stepped::default() }
    }
}

/// Whoever holds the points that are stepped through.
enum Holder {
    Documents(Rc<Space>),
    Practice(Rc<Practice>),
}

/// A run that is ready to be stepped through.
pub(in crate::workbench) struct Plan {
    holder: Holder,
    pub key: RunKey,
    pub map: MapPoints,
    pub(super) run: Run,
    /// The page's number for each of the run's clusters.
    pub(super) numbers: Vec<usize>,
    pub(super) restart: Option<(usize, usize)>,
    pub(super) has_best: bool,
}

impl Plan {
    pub(super) fn stepped(&self) -> &Stepped {
        match &self.holder {
            Holder::Documents(space) => &space.stepped,
            Holder::Practice(practice) => &practice.stepped,
        }
    }
}

impl Workbench {
    pub(in crate::workbench) fn plan(&self, question: &StepsQuestion) -> Outcome<Plan> {
        let settings = &self.settings.clusters;
        let of_result =
            if settings.space == ClusterSpace::Map { StepData::Map } else { StepData::Vectors };
        let (holder, data, map, points, k) = if question.data == Some(StepData::Practice) {
            let practice = self.practice.get((), || Ok(Practice::new()))?;
            let (map, points) = (practice.map.clone(), practice.points.clone());
            (
                Holder::Practice(practice),
                StepData::Practice,
                map,
                points,
                settings.k.unwrap_or(BLOBS.len()),
            )
        } else {
            let space = self.space()?;
            let data = question.data.unwrap_or(if space.documents.len() <= TINY_CORPUS {
                StepData::Map
            } else {
                of_result
            });
            let points = self.points(
                &space,
                if data == StepData::Map { ClusterSpace::Map } else { ClusterSpace::Vectors },
            )?;
            let map = MapPoints {
                labels: Vec::new(),
                links: Vec::new(),
                ..self.placed(&space)?.points.clone()
            };
            let k = self.kmeans_options(&space)?.0.k;
            (Holder::Documents(space), data, map, points, k)
        };

        let (k, has_best) =
            (k.min(points.distinct()), data == of_result && settings.linkage.is_none());
        let start = match question.start.clone() {
            Some(StepStart::Best) if has_best => StepStart::Best,
            Some(StepStart::Dragged(starts)) if starts.len() == k && data != StepData::Vectors => {
                StepStart::Dragged(starts)
            }
            Some(StepStart::Random(draw)) => StepStart::Random(draw),
            _ if has_best && map.x.len() > TINY_CORPUS => StepStart::Best,
            _ => StepStart::Random(0),
        };
        let once = KMeansOptions { restarts: 1, seed: settings.seed, ..KMeansOptions::new(k) };
        let options = match &start {
            StepStart::Dragged(starts) => KMeansOptions {
                init: Init::Given(starts.iter().map(|&(x, y)| vec![x, y]).collect()),
                ..once
            },
            StepStart::Random(draw) => KMeansOptions {
                init: Init::Chosen(Starts::Random),
                seed: once.seed.wrapping_add(*draw),
                ..once
            },
            StepStart::Best => self.kmeans_options(&*self.space()?)?.0,
        };
        let (run, numbers, restart) = if start == StepStart::Best {
            let space = self.space()?;
            let found = self.found(&space)?;
            let best = &found.clustering;
            (
                best.run().replay(),
                self.described(&space, &found)?.numbers.clone(),
                Some((best.restart, best.restarts)),
            )
        } else {
            (Run::new(points, &options)?, (0..k).collect(), None)
        };
        Ok(Plan { holder, key: (data, start, options), map, run, numbers, restart, has_best })
    }
}
