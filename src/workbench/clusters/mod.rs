//! What the Clusters view asks: the elbow curve, and the clusters with their map.

mod cards;
mod continuity;
mod map;
mod plan;
mod seeds;
mod steps;
mod trace;

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use cards::{ClusterCard, TopTerm};
pub(super) use continuity::{MOST_TURNED, Memory, partners};
pub(super) use plan::Practice;
pub use plan::{StepData, StepStart, StepsQuestion};
pub use steps::Frame;

use super::stage::Stage;
use super::{ClusterSpace, Excerpt, Excerpts, Outcome, Range, Work, Workbench};
use crate::chart::MapPoints;
use crate::cluster::{
    Clustering, Elbow, ElbowCurve, ElbowOptions, Init, KMeans, KMeansOptions, Points,
};
use crate::explain::{Explanation, Groups, Subject, Vectors};
use crate::matrix::Sparse;
use crate::notice::about;
use crate::reduce::{Pca, PcaOptions, Projection};
use crate::vectorize::TfIdf;
use crate::{Error, Notice, Result};

/// On a few short sentences most starts end in a poor grouping, and each costs next to nothing.
const TINY_CORPUS: usize = 40;
const TINY_RESTARTS: usize = 100;

/// Who decided k.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum KSource {
    /// The reader.
    Chosen,
    /// The bend in the elbow curve.
    Elbow,
    /// Nobody: the curve has no bend, so k starts small.
    Small,
}

/// The clusters and their map.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Clusters {
    /// Who decided k.
    pub k_source: KSource,
    /// The largest k that these documents allow.
    pub most_k: usize,
    /// The sum of the squared distances from the documents to their centroids.
    pub inertia: f64,
    /// The number of runs.
    pub restarts: usize,
    /// Which run was the best, counted from 0.
    pub restart: usize,
    /// How many runs ended with these same clusters.
    pub agreeing: usize,
    /// The documents on the map.
    pub points: MapPoints,
    /// The share of the variance along each axis of the map.
    pub variance: (f64, f64),
    /// The share that the map keeps in all.
    pub variance_kept: f64,
    /// The cluster of each point.
    pub labels: Vec<usize>,
    /// Where each cluster's centroid falls on the map.
    pub centroids: Vec<(f64, f64)>,
    /// What each cluster is like.
    pub cards: Vec<ClusterCard>,
    /// What is worth knowing about them.
    pub notices: Vec<Notice>,
}

/// Which of a cluster's documents to list, nearest the centroid first.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MembersQuestion {
    /// The cluster.
    pub cluster: usize,
    /// Which of its documents.
    pub range: Range,
}

/// The documents that take part in clustering.
pub(super) struct Space {
    /// A document without weights would become a centroid at the origin and swallow all the rest.
    pub documents: Vec<usize>,
    rows: Sparse,
    points: Arc<Points>,
    notices: Vec<Notice>,
    projection: Stage<(), Projection>,
    map: Stage<(), map::Placed>,
    elbow: Stage<(ClusterSpace, ElbowOptions), ElbowCurve>,
    found: Stage<(ClusterSpace, KMeansOptions), Found>,
    stepped: plan::Stepped,
}

/// A clustering, and what has been made of it.
struct Found {
    clustering: Clustering,
    /// How many other seeds give other groups.
    dissent: Stage<(), Option<Notice>>,
    described: Stage<(), cards::Described>,
}

impl Space {
    fn new(model: &TfIdf) -> Result<Self> {
        let weights = &model.weights;
        let documents: Vec<usize> =
            (0..weights.rows()).filter(|&row| !weights.row(row).is_empty()).collect();
        if documents.is_empty() {
            return Err(Error::NoWeights);
        }
        let rows = if documents.len() == weights.rows() {
            weights.clone()
        } else {
            weights.select(&documents)
        };

        let shared = |term: &u32| model.counts.document_frequency[*term as usize] > 1;
        let alone: Vec<_> = documents
            .iter()
            .copied()
            .filter(|&row| !weights.row(row).columns.iter().any(shared))
            .collect();
        let sharing = match alone.len() {
            _ if documents.len() == 1 => None,
            all if all == documents.len() => Some(Notice::NothingShared),
            _ => about(alone, |count, documents| Notice::Isolated { count, documents }),
        };
        let left_out =
            about(weights.empty_rows(), |count, documents| Notice::LeftOut { count, documents });
        let notices = left_out.into_iter().chain(sharing).collect();

        let (points, (projection, map, elbow, found, stepped)) =
            (Points::new(&rows.clone().into()), Default::default());
        Ok(Self { documents, rows, points, notices, projection, map, elbow, found, stepped })
    }
}

impl Workbench {
    pub(super) fn space(&self) -> Outcome<Rc<Space>> {
        let vectors = self.vectors()?;
        Ok(vectors.space.get((), || Space::new(&vectors.model))?)
    }

    /// What k-means is given.
    fn points(&self, space: &Space, which: ClusterSpace) -> Outcome<Arc<Points>> {
        Ok(match which {
            ClusterSpace::Vectors => space.points.clone(),
            ClusterSpace::Map => self.placed(space)?.flat.clone(),
        })
    }

    fn restarts(&self, space: &Space) -> Option<usize> {
        self.settings
            .clusters
            .restarts
            .or((space.documents.len() <= TINY_CORPUS).then_some(TINY_RESTARTS))
    }

    pub(super) fn elbow_options(&self, space: &Space) -> ElbowOptions {
        let settings = &self.settings.clusters;
        ElbowOptions {
            max_k: settings.max_k,
            seed: settings.seed,
            restarts: self.restarts(space),
            init: settings.starts,
        }
    }

    /// The elbow curve.
    pub fn elbow(&self) -> Outcome<ElbowCurve> {
        let (space, settings) = (self.space()?, &self.settings.clusters);
        let options = self.elbow_options(&space);
        let points = self.points(&space, settings.space)?;
        let start = || Elbow::new(points, &options);
        Ok((*space.elbow.drive(
            (settings.space, options.clone()),
            self.clock(Work::Elbow),
            start,
            Ok,
        )?)
        .clone())
    }

    pub(super) fn kmeans_options(&self, space: &Space) -> Outcome<(KMeansOptions, KSource)> {
        let settings = &self.settings.clusters;
        let (k, source) = match settings.k {
            Some(k) => (k, KSource::Chosen),
            None => self.elbow()?.suggested_k.map_or((2, KSource::Small), |k| (k, KSource::Elbow)),
        };
        let usual = KMeansOptions::new(k.min(self.points(space, settings.space)?.distinct()));
        let restarts = self.restarts(space).unwrap_or(usual.restarts);
        Ok((
            KMeansOptions {
                seed: settings.seed,
                restarts,
                init: Init::Chosen(settings.starts),
                ..usual
            },
            source,
        ))
    }

    fn found(&self, space: &Space) -> Outcome<Rc<Found>> {
        let (which, (options, _)) = (self.settings.clusters.space, self.kmeans_options(space)?);
        let points = self.points(space, which)?;
        let finish = |clustering| {
            Ok(Found { clustering, dissent: Stage::default(), described: Stage::default() })
        };
        space.found.drive(
            (which, options.clone()),
            self.clock(Work::Clustering),
            || KMeans::new(points, &options),
            finish,
        )
    }

    /// Explains a part of the inertia of the best run, or of the run that is being stepped through.
    pub(super) fn explain_clusters(
        &self,
        subject: &Subject,
        steps: Option<&StepsQuestion>,
    ) -> Outcome<Explanation> {
        if let Some(steps) = steps {
            return self.explain_step(subject, steps);
        }
        let (vectors, space) = (self.vectors()?, self.space()?);
        let found = self.found(&space)?;
        let groups = Groups {
            run: found.clustering.run(),
            documents: &space.documents,
            numbers: &self.described(&space, &found)?.numbers,
            vectors: (self.settings.clusters.space == ClusterSpace::Vectors)
                .then(|| Vectors::new(&vectors.model)),
        };
        Ok(groups.explain(subject)?)
    }

    fn described(&self, space: &Space, found: &Found) -> Outcome<Rc<cards::Described>> {
        let (corpus, vectors) = (&self.documents()?.corpus, self.vectors()?);
        Ok(found.described.get((), || {
            let numbers =
                self.memory.borrow_mut().number(corpus, &space.documents, &found.clustering);
            Ok(cards::describe(
                corpus,
                &vectors.model.counts,
                space,
                numbers,
                found.clustering.run(),
            ))
        })?)
    }

    fn placed(&self, space: &Space) -> Outcome<Rc<map::Placed>> {
        let start = || Pca::new(&space.rows.clone().into(), &PcaOptions::default());
        let projection = space.projection.drive((), self.clock(Work::Mapping), start, Ok)?;
        let (corpus, vectors) = (&self.documents()?.corpus, self.vectors()?);
        let place = || {
            map::place(
                corpus,
                &vectors.model.counts,
                space,
                &projection,
                &mut self.memory.borrow_mut(),
            )
        };
        Ok(space.map.get((), place)?)
    }

    /// The clusters and their map.
    pub fn clusters(&self) -> Outcome<Clusters> {
        let space = self.space()?;
        let (options, k_source) = self.kmeans_options(&space)?;
        let (placed, found) = (self.placed(&space)?, self.found(&space)?);
        let start = || Ok(seeds::OtherSeeds::new(&space, &options, &found.clustering));
        let dissent = found.dissent.drive((), self.clock(Work::Clustering), start, Ok)?;
        let (described, clustering) = (self.described(&space, &found)?, &found.clustering);
        Ok(Clusters {
            k_source,
            most_k: clustering.run().points().distinct(),
            inertia: clustering.inertia,
            restarts: clustering.restarts,
            restart: clustering.restart,
            agreeing: clustering.agreeing,
            points: placed.points.clone(),
            variance: placed.variance,
            variance_kept: placed.variance.0 + placed.variance.1,
            labels: described.labels.clone(),
            centroids: described
                .members
                .iter()
                .map(|members| trace::middle(&placed.points, members))
                .collect(),
            cards: described.cards.clone(),
            notices: space
                .notices
                .iter()
                .chain(&clustering.notices)
                .chain(&*dissent)
                .cloned()
                .collect(),
        })
    }

    /// Some of a cluster's documents.
    pub fn members(
        &self,
        MembersQuestion { cluster, range }: MembersQuestion,
    ) -> Outcome<Excerpts> {
        let (corpus, space) = (&self.documents()?.corpus, self.space()?);
        let described = self.described(&space, &*self.found(&space)?)?;
        let members = described.members.get(cluster).map_or(&[][..], Vec::as_slice);
        let excerpts = members[range.within(members.len())]
            .iter()
            .map(|&point| Excerpt::of(corpus, space.documents[point]));
        Ok(Excerpts { excerpts: excerpts.collect() })
    }
}
