//! What each cluster is like: its heaviest terms and its most typical documents.

use serde::Serialize;

use super::Space;
use crate::cluster::Run;
use crate::corpus::Corpus;
use crate::matrix::Sparse;
use crate::ranking::{best, best_indices};
use crate::vectorize::Counts;
use crate::workbench::Excerpt;

const TERMS: usize = 6;
const MEMBERS: usize = 6;

/// A term that weighs much in a cluster.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TopTerm {
    /// The term.
    pub term: String,
    /// Its mean weight in the cluster's documents.
    pub weight: f64,
    /// That, as a share of the heaviest term's.
    pub share: f64,
    /// How many of the cluster's documents have it.
    pub support: usize,
}

/// One cluster.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ClusterCard {
    /// The number of its documents.
    pub size: usize,
    /// Its heaviest terms.
    pub terms: Vec<TopTerm>,
    /// The documents nearest its centroid.
    pub members: Vec<Excerpt>,
}

/// Clusters under the numbers that the page gives them.
pub struct Described {
    /// The page's number for each of k-means' own.
    pub numbers: Vec<usize>,
    /// The cluster of each point.
    pub labels: Vec<usize>,
    /// The points of each cluster, nearest the centroid first.
    pub members: Vec<Vec<usize>>,
    pub cards: Vec<ClusterCard>,
}

pub fn describe(
    corpus: &Corpus,
    counts: &Counts,
    space: &Space,
    numbers: Vec<usize>,
    run: &Run,
) -> Described {
    let labels: Vec<usize> = run.labels().iter().map(|&label| numbers[label]).collect();
    let mut members = vec![Vec::new(); run.sizes().len()];
    for point in
        best_indices((0..labels.len()).map(|point| (point, -run.share(point))), labels.len())
    {
        members[labels[point]].push(point);
    }
    let card = |points: &Vec<usize>| ClusterCard {
        size: points.len(),
        terms: top_terms(counts, space, points),
        members: points
            .iter()
            .take(MEMBERS)
            .map(|&point| Excerpt::of(corpus, space.documents[point]))
            .collect(),
    };
    Described { numbers, labels, cards: members.iter().map(card).collect(), members }
}

/// For each column: its sum over some rows, and how many of them have it.
pub fn sums(matrix: &Sparse, rows: impl Iterator<Item = usize>) -> Vec<(f64, usize)> {
    let mut totals = vec![(0.0, 0); matrix.columns()];
    for (term, value) in rows.flat_map(|row| matrix.row(row).iter()) {
        totals[term] = (totals[term].0 + value, totals[term].1 + 1);
    }
    totals
}

pub fn top_terms(counts: &Counts, space: &Space, points: &[usize]) -> Vec<TopTerm> {
    let totals = sums(&space.weights, points.iter().copied());
    let heaviest =
        best(totals.iter().map(|&(sum, _)| sum).enumerate().filter(|&(_, sum)| sum > 0.0), TERMS);
    let describe = |&(term, sum): &(usize, f64)| TopTerm {
        term: counts.term(term).into(),
        weight: sum / points.len() as f64,
        share: sum / heaviest[0].1,
        support: totals[term].1,
    };
    heaviest.iter().map(describe).collect()
}
