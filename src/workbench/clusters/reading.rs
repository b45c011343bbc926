//! Reading one cluster: what sets it apart, its centroid's profile, and the words for its cloud.

use serde::{Deserialize, Serialize};

use super::cards::sums;
use crate::chart::Spike;
use crate::ranking::best;
use crate::workbench::{Outcome, Workbench};

const DISTINCTIVE: usize = 10;
const CLOUD: usize = 60;

/// What decides the size of a word in the cloud.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CloudWeight {
    /// Its mean weight in the cluster.
    Weight,
    /// Its total count in the cluster.
    Count,
    /// How far its mean weight in the cluster is above that in the rest.
    Distinctive,
}

/// Which cluster to read.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReadingQuestion {
    /// The cluster; past the last one, the last.
    pub cluster: usize,
    /// What its cloud is by.
    pub cloud: CloudWeight,
}

/// A term that weighs more in a cluster than elsewhere.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct DistinctiveTerm {
    /// The term.
    pub term: String,
    /// Its mean weight in the cluster.
    pub inside: f64,
    /// Its mean weight in the other documents.
    pub outside: f64,
    /// The difference, as a share of the largest.
    pub share: f64,
}

/// One cluster in depth.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Reading {
    /// Which.
    pub cluster: usize,
    /// Its most distinctive terms.
    pub distinctive: Vec<DistinctiveTerm>,
    /// Its mean weight for each term, in the order of the columns.
    pub profile: Vec<Spike>,
    /// Its words with their weights, heaviest first.
    pub cloud: Vec<(String, f64)>,
}

impl Workbench {
    /// One cluster in depth.
    pub fn reading(&self, ReadingQuestion { cluster, cloud }: ReadingQuestion) -> Outcome<Reading> {
        let (counts, (space, _, described)) = (&self.vectors()?.model.counts, self.clustered()?);
        let cluster = cluster.min(described.members.len() - 1);
        let members = &described.members[cluster];
        let (own, all) =
            (sums(&space.weights, members.iter().copied()), space.weights.column_sums());
        let inside = |term: usize| own[term].0 / members.len().max(1) as f64;
        let outside = |term: usize| {
            (all[term] - own[term].0) / (space.documents.len() - members.len()).max(1) as f64
        };
        let highest = |score: &dyn Fn(usize) -> f64, count| {
            best(
                (0..all.len()).map(|term| (term, score(term))).filter(|&(_, score)| score > 1e-12),
                count,
            )
        };

        let distinctive = highest(&|term| inside(term) - outside(term), CLOUD);
        let words = match cloud {
            CloudWeight::Weight => highest(&inside, CLOUD),
            CloudWeight::Distinctive => distinctive.clone(),
            CloudWeight::Count => {
                let totals =
                    sums(&counts.matrix, members.iter().map(|&point| space.documents[point]));
                highest(&|term| totals[term].0, CLOUD)
            }
        };
        let describe = |&(term, lead): &(usize, f64)| DistinctiveTerm {
            term: counts.term(term).into(),
            inside: inside(term),
            outside: outside(term),
            share: lead / distinctive[0].1,
        };
        Ok(Reading {
            cluster,
            distinctive: distinctive.iter().take(DISTINCTIVE).map(describe).collect(),
            profile: Spike::gather(all.len(), false, |term| {
                (counts.term(term), inside(term), true)
            }),
            cloud: words
                .into_iter()
                .map(|(term, weight)| (counts.term(term).into(), weight))
                .collect(),
        })
    }
}
