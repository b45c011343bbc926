//! The documents on the map, and for a few documents the links between them.

use std::sync::Arc;

use ndarray::Array2;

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
}

pub fn place(
    corpus: &Corpus,
    counts: &Counts,
    space: &Space,
    projection: &Projection,
    memory: &mut Memory,
) -> Result<Placed> {
    let principal = projection.coordinates.rows().into_iter().map(|row| (row[0], row[1])).collect();
    let (x, y): (Vec<f64>, Vec<f64>) =
        memory.turn(corpus, &space.documents, principal).into_iter().unzip();
    let spread = |values: &[f64]| f64::total(values.iter().map(|value| value.squared()));
    let per_spread = f64::total(projection.explained_variance_ratio.iter().copied())
        / (spread(&x) + spread(&y)).max(1e-300);
    let variance = (spread(&x) * per_spread, spread(&y) * per_spread);

    let mut points = MapPoints { documents: space.documents.clone(), x, y, ..MapPoints::default() };
    if space.documents.len() <= MapPoints::FEW {
        points.labels =
            space.documents.iter().map(|&document| corpus.snippet(document, 40)).collect();
        points.links = links(counts, space)?;
    }
    Ok(Placed { flat: flat(&points), points, variance })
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
    let cosines = Comparison::new(&space.rows.clone().into(), Measure::Cosine).all_pairs()?;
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
                words: shared_words(counts, space.rows.row(a), space.rows.row(b), 6),
            });
        }
    }
    Ok(links)
}
