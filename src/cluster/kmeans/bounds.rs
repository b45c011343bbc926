//! Which documents cannot have changed cluster, and so need no measuring. This changes no result.
//!
//! A centroid that moves by d changes its dot product with a document x by at most d × |x|. Late in
//! a run the moves are small, and for most documents no other centroid can have caught up with
//! their own. The idea is Elkan's.
//!
//! Where that leaves doubt, a rough measure in single precision mostly settles it. The time of a
//! pass goes in waiting for memory, so half the bytes make it twice as fast.

use wide::f32x4;

use super::Points;
use super::centroids::Centroids;
use crate::matrix::Panel;

/// Past this many bounds, their memory costs more than they save.
const MOST: usize = 4_000_000;

/// With fewer values than this to a row, measuring is as quick as asking whether to.
const SHORTEST: usize = 12;

/// A lead this small, next to the squared lengths, may be rounding error.
const DOUBT: f64 = 1e-9;

/// Single precision may take a product this small for 0.
const TINY: f64 = 1e-30;

#[derive(Debug, Clone)]
pub struct Bounds {
    /// How far each centroid has travelled since the start.
    travelled: Vec<f64>,
    /// For each document and other centroid: their dot product when last measured, less what the
    /// travel until then could have added. So the travel until now gives the most that it can be.
    highest: Vec<f64>,
    /// Likewise for the least that each document's dot product with its own centroid can be.
    lowest: Vec<f64>,
    /// The centroids' sums, and the cluster whose sum each document is in there.
    rough_sums: Panel<f32x4>,
    members: Vec<usize>,
    rough_dots: Vec<f32>,
    /// The length of the longest centroid.
    longest: f64,
}

impl Bounds {
    /// None where they would not pay.
    pub fn new(points: &Points, k: usize) -> Option<Self> {
        let (rows, documents) = (points.rows(), points.rows().rows());
        (documents * k <= MOST && rows.values().len() >= SHORTEST * documents).then(|| Self {
            travelled: vec![0.0; k],
            highest: vec![0.0; documents * k],
            lowest: vec![f64::NEG_INFINITY; documents],
            rough_sums: Panel::zeros(k, rows.columns()),
            members: Vec::new(),
            rough_dots: vec![0.0; k.next_multiple_of(4)],
            longest: 0.0,
        })
    }

    /// Takes note that the centroids have moved by these distances.
    pub fn follow(&mut self, points: &Points, centroids: &Centroids, moves: &[f64]) {
        self.travelled.iter_mut().zip(moves).for_each(|(travelled, moved)| *travelled += moved);
        self.longest = centroids.squared_lengths().iter().copied().fold(0.0, f64::max).sqrt();
        let before = std::mem::replace(&mut self.members, centroids.members().to_vec());
        if before.is_empty() {
            for column in 0..points.rows().columns() {
                let sums = self
                    .rough_sums
                    .column_mut(column)
                    .iter_mut()
                    .zip(centroids.sums().column(column));
                sums.for_each(|(rough, &sum)| *rough = sum as f32);
            }
        }
        for (document, (&from, &to)) in before.iter().zip(&self.members).enumerate() {
            for &column in if from == to { &[] } else { points.rough(document).0 } {
                let (rough, sums) = (
                    self.rough_sums.column_mut(column as usize),
                    centroids.sums().column(column as usize),
                );
                (rough[from], rough[to]) = (sums[from] as f32, sums[to] as f32);
            }
        }
    }

    /// Takes note of a document's cluster, and of its dot products, which are right to within `error`.
    pub fn measured(&mut self, document: usize, length: f64, own: usize, dots: &[f64], error: f64) {
        self.lowest[document] = dots[own] - error + length * self.travelled[own];
        let highest = &mut self.highest[document * dots.len()..][..dots.len()];
        for ((highest, dot), travelled) in highest.iter_mut().zip(dots).zip(&self.travelled) {
            *highest = dot + error - length * travelled;
        }
        highest[own] = f64::NEG_INFINITY;
    }

    /// For a document that was put in another cluster without being measured.
    pub fn forget(&mut self, document: usize) {
        self.lowest[document] = f64::NEG_INFINITY;
    }

    /// Whether a document's own centroid is surely still its nearest. `dots` is room to work in.
    pub fn stays(
        &mut self,
        points: &Points,
        centroids: &Centroids,
        document: usize,
        dots: &mut [f64],
    ) -> bool {
        let Some(&own) = self.members.get(document) else { return false };
        let (length, squares) =
            (points.rows().squared_lengths()[document].sqrt(), centroids.squared_lengths());
        if self.leads(document, length, own, squares) {
            return true;
        }
        let row = points.rough(document);
        self.rough_sums.products(row, 0, &mut self.rough_dots);
        for ((dot, &rough), scale) in dots.iter_mut().zip(&self.rough_dots).zip(centroids.scales())
        {
            *dot = f64::from(rough) * scale;
        }
        // Each product and each addition rounds once, by a share of at most |x| × |c|.
        let error =
            (row.0.len() + 2) as f64 * f64::from(f32::EPSILON) * length * self.longest + TINY;
        self.measured(document, length, own, dots, error);
        dots.iter().all(|dot| dot.is_finite()) && self.leads(document, length, own, squares)
    }

    fn leads(&self, document: usize, length: f64, own: usize, squares: &[f64]) -> bool {
        let farthest = squares[own] - 2.0 * (self.lowest[document] - length * self.travelled[own])
            + DOUBT * (squares[own] + length * length);
        let highest = &self.highest[document * squares.len()..][..squares.len()];
        (highest.iter().zip(&self.travelled).zip(squares)).all(|((highest, travelled), square)| {
            square - 2.0 * (highest + length * travelled) > farthest
        })
    }
}
