//! The documents on the map, and for a few documents the links between them.

use std::sync::Arc;

use ndarray::{Array2, ArrayView2};
use serde::Serialize;

use super::{Memory, Space};
use crate::Result;
use crate::arithmetic::Number;
use crate::chart::{Link, MapPoints};
use crate::cluster::Points;
use crate::corpus::Corpus;
use crate::ranking::best_indices;
use crate::reduce::Projection;
use crate::similarity::{Comparison, Measure};
use crate::vectorize::Counts;
use crate::workbench::similarity::shared_words;

pub struct Placed {
    pub points: MapPoints,
    /// The same places, ready to be clustered.
    pub flat: Arc<Points>,
    /// The share of the variance along each axis, as the map is turned.
    pub variance: (f64, f64),
    /// How far a weight of 1 for each term moves a document along each axis.
    pub axes: Vec<(f64, f64)>,
    /// Where that would put the mean document, which is the map's origin.
    centre: (f64, f64),
    pub axis_terms: (AxisTerms, AxisTerms),
}

/// The terms that move a document farthest along an axis of the map.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AxisTerms {
    /// Towards the left or the bottom.
    pub low: Vec<String>,
    /// Towards the right or the top.
    pub high: Vec<String>,
}

impl AxisTerms {
    fn new(counts: &Counts, loadings: impl Iterator<Item = f64> + Clone) -> Self {
        let end = |sign: f64| {
            let towards = loadings.clone().map(|loading| sign * loading).enumerate();
            counts.names(&best_indices(towards.filter(|&(_, loading)| loading > 1e-9), 5))
        };
        Self { low: end(-1.0), high: end(1.0) }
    }
}

fn along(axes: &[(f64, f64)], cells: impl Iterator<Item = (usize, f64)>) -> (f64, f64) {
    cells.fold((0.0, 0.0), |(x, y), (term, value)| {
        (x + value * axes[term].0, y + value * axes[term].1)
    })
}

impl Placed {
    /// Where a vector falls on the map.
    pub fn project(&self, cells: &[(usize, f64)]) -> (f64, f64) {
        let (x, y) = along(&self.axes, cells.iter().copied());
        (x - self.centre.0, y - self.centre.1)
    }
}

pub fn place(
    corpus: &Corpus,
    counts: &Counts,
    space: &Space,
    projection: &Projection,
    memory: &mut Memory,
) -> Result<Placed> {
    let pairs = |values: ArrayView2<f64>| {
        values.rows().into_iter().map(|row| (row[0], row[1])).collect::<Vec<_>>()
    };
    let principal = pairs(projection.coordinates.view());
    let turn = memory.turn(corpus, &space.documents, &principal);
    let (x, y): (Vec<f64>, Vec<f64>) = principal.into_iter().map(|place| turn.apply(place)).unzip();
    let axes: Vec<_> =
        pairs(projection.components.t()).into_iter().map(|loadings| turn.apply(loadings)).collect();
    let means = space.points.rows().column_sums().into_iter().map(|sum| sum / x.len() as f64);
    let centre = along(&axes, means.enumerate());
    let axis_terms = (
        AxisTerms::new(counts, axes.iter().map(|axis| axis.0)),
        AxisTerms::new(counts, axes.iter().map(|axis| axis.1)),
    );
    let spread = |values: &[f64]| f64::total(values.iter().map(|value| value.squared()));
    let per_spread = f64::total(projection.explained_variance_ratio.iter().copied())
        / (spread(&x) + spread(&y)).max(1e-300);
    let variance = (spread(&x) * per_spread, spread(&y) * per_spread);

    let mut points = MapPoints { documents: space.documents.clone(), x, y, ..MapPoints::default() };
    if space.documents.len() <= MapPoints::FEW {
        points.labels =
            space.documents.iter().map(|&document| corpus.caption(document, 40)).collect();
        points.links = links(counts, space)?;
    }
    Ok(Placed { flat: flat(&points), points, variance, axes, centre, axis_terms })
}

/// The places of a map as points to cluster. Places that differ only by the rounding of PCA are
/// made the same, so that they do not count as distinct.
pub fn flat(map: &MapPoints) -> Arc<Points> {
    let size =
        map.x.iter().chain(&map.y).fold(f64::MIN_POSITIVE, |size, value| size.max(value.abs()));
    let grid = (size.log2().ceil() - 30.0).exp2().max(f64::MIN_POSITIVE);
    let place =
        |(point, axis): (usize, usize)| ([&map.x, &map.y][axis][point] / grid).round() * grid;
    Points::new(&Array2::from_shape_fn((map.x.len(), 2), place).into())
}

/// The strongest links that join the documents without making a loop (Kruskal's algorithm). So
/// each document that shares anything has a link, and there are never more links than documents.
fn links(counts: &Counts, space: &Space) -> Result<Vec<Link>> {
    let cosines =
        Comparison::new(&space.weights.clone().into(), Measure::Cosine).all_pairs()?.to_dense();
    let n = cosines.nrows();
    let mut groups: Vec<usize> = (0..n).collect();
    let mut links = Vec::new();
    for pair in
        best_indices(cosines.iter().copied().enumerate().filter(|&(_, cosine)| cosine > 0.0), n * n)
    {
        let (a, b) = (pair / n, pair % n);
        let (kept, merged) = (groups[a], groups[b]);
        if kept != merged {
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            links.push(Link {
                ends: (a, b),
                words: shared_words(counts, space.weights.row(a), space.weights.row(b), 6),
            });
        }
    }
    Ok(links)
}
