//! The documents on the map, and for a few documents the links between them.

use super::{Memory, Space};
use crate::Result;
use crate::arithmetic::Number;
use crate::chart::{Link, MapPoints};
use crate::corpus::Corpus;
use crate::ranking::best_indices;
use crate::reduce::Projection;
use crate::similarity::{Comparison, Measure};
use crate::vectorize::Counts;
use crate::workbench::similarity::shared_words;

pub struct Placed {
    pub points: MapPoints,
    /// The share of the variance along each axis, as the map is turned.
    pub variance: (f64, f64),
}

impl Placed {
    /// The mean of some points. The map is linear, so that is where their centroid falls.
    pub fn middle(&self, points: &[usize]) -> (f64, f64) {
        let mean = |values: &[f64]| {
            f64::total(points.iter().map(|&point| values[point])) / points.len().max(1) as f64
        };
        (mean(&self.points.x), mean(&self.points.y))
    }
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
    Ok(Placed { points, variance })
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
