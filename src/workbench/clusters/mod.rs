//! What the Clusters view asks: the elbow curve, and the clusters with their map.

mod cards;
mod continuity;
mod embedding;
mod map;
mod membership;
mod plan;
mod quality;
mod reading;
mod seeds;
mod space;
mod steps;
mod trace;
mod tree;

use serde::{Deserialize, Serialize};

pub use cards::{ClusterCard, TopTerm};
pub(super) use continuity::{MOST_TURNED, Memory, partners};
pub use embedding::{TsneFrame, TsneQuestion};
pub use map::AxisTerms;
pub use membership::{Candidate, Membership, Pull};
pub(super) use plan::Practice;
pub use plan::{StepData, StepStart, StepsQuestion};
pub use quality::{Known, Quality, SilhouetteCurve};
pub use reading::{CloudWeight, DistinctiveTerm, Reading, ReadingQuestion};
pub(super) use space::Space;
pub use steps::Frame;
pub use tree::Branches;

use super::{Excerpt, Excerpts, Outcome, Range, Work, Workbench};
use crate::Notice;
use crate::chart::MapPoints;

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
    /// The terms behind each axis of the map.
    pub axis_terms: (AxisTerms, AxisTerms),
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

impl Workbench {
    /// The clusters and their map.
    pub fn clusters(&self) -> Outcome<Clusters> {
        let placed = self.placed(&*self.space()?)?;
        let (space, found, described) = self.clustered()?;
        let ((options, k_source), clustering) = (self.kmeans_options(&space)?, &found.clustering);
        let start = || Ok(seeds::OtherSeeds::new(&space, &options, clustering));
        let dissent = found.dissent.drive((), self.clock(Work::Clustering), start, Ok)?;
        Ok(Clusters {
            k_source,
            most_k: clustering.run().points().distinct(),
            inertia: clustering.inertia,
            restarts: clustering.restarts,
            restart: clustering.restart,
            agreeing: clustering.agreeing,
            points: placed.points.clone(),
            axis_terms: placed.axis_terms.clone(),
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
        let (corpus, (space, _, described)) = (&self.documents()?.corpus, self.clustered()?);
        let members = described.members.get(cluster).map_or(&[][..], Vec::as_slice);
        let excerpts = members[range.within(members.len())]
            .iter()
            .map(|&point| Excerpt::of(corpus, space.documents[point]));
        Ok(Excerpts { excerpts: excerpts.collect() })
    }
}
