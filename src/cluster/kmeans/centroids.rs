//! Centroids, kept as the sums of their members.
//!
//! After the first few rounds hardly any document changes cluster. Keeping sums means that only
//! those documents cost anything when the centroids move. Columns here are the points' places.

use super::Points;
use crate::arithmetic::Number;
use crate::matrix::{Panel, Row};

/// Lengths that are kept up by their changes gather rounding error. Once one value in so many has
/// changed, measuring them afresh costs little more.
const MEASURE_AFRESH: usize = 16;

#[derive(Debug, Clone)]
pub struct Centroids {
    sums: Panel,
    /// What turns each sum into a mean.
    scales: Vec<f64>,
    /// The squared length of each sum, and of each centroid.
    squared_sums: Vec<f64>,
    squared_lengths: Vec<f64>,
    /// The cluster whose sum each document is in; empty while the centroids are at their starts.
    members: Vec<usize>,
}

impl Centroids {
    pub fn new(k: usize, columns: usize) -> Self {
        let (scales, squared_lengths) = (vec![1.0; k], vec![0.0; k]);
        let (squared_sums, members) = Default::default();
        Self { sums: Panel::zeros(k, columns), scales, squared_sums, squared_lengths, members }
    }

    /// Puts one centroid at its start.
    pub fn place(&mut self, cluster: usize, cells: impl Iterator<Item = (usize, f64)> + Clone) {
        self.sums.add(cluster, 1.0, cells.clone());
        self.squared_lengths[cluster] = f64::total(cells.map(|(_, value)| value * value));
    }

    pub fn get(&self, cluster: usize, column: usize) -> f64 {
        self.sums.get(cluster, column) * self.scales[cluster]
    }

    pub fn sums(&self) -> &Panel {
        &self.sums
    }

    pub fn scales(&self) -> &[f64] {
        &self.scales
    }

    pub fn members(&self) -> &[usize] {
        &self.members
    }

    pub fn squared_lengths(&self) -> &[f64] {
        &self.squared_lengths
    }

    /// The centroid nearest to `row`; ties go to the lower. It leaves their dot products in `dots`.
    pub fn nearest(&self, row: Row, dots: &mut [f64]) -> usize {
        self.sums.products((row.columns, row.values), 0, dots);
        let mut nearest = (f64::INFINITY, 0);
        let centroids = dots.iter_mut().zip(&self.scales).zip(&self.squared_lengths);
        for (cluster, ((dot, scale), length)) in centroids.enumerate() {
            *dot *= scale;
            // The row's own length adds the same to every distance, so it can be left out.
            let distance = length - 2.0 * *dot;
            if distance < nearest.0 {
                nearest = (distance, cluster);
            }
        }
        nearest.1
    }

    /// The squared distance from `row` to a centroid, from the differences themselves: slower
    /// than by the dot product, but it keeps its digits when the two are close.
    pub fn exact_distance(&self, row: Row, cluster: usize) -> f64 {
        let (mut inside, mut covered) = (0.0, 0.0);
        for (column, value) in row.iter() {
            let sum = self.sums.get(cluster, column);
            inside += (value - sum * self.scales[cluster]).squared();
            covered += sum * sum;
        }
        let outside = self.squared_lengths[cluster] - covered * self.scales[cluster].squared();
        let distance = inside + outside.max(0.0);
        if distance > 1e-28 * self.squared_lengths[cluster] { distance } else { 0.0 }
    }

    /// Moves each centroid to the mean of its `members`, of which it has `sizes`.
    pub fn move_to_means(&mut self, points: &Points, members: Vec<usize>, sizes: &[usize]) {
        let before = std::mem::replace(&mut self.members, members);
        self.scales = sizes.iter().map(|&size| 1.0 / size as f64).collect();
        if before.is_empty() {
            return self.add_up_afresh(points);
        }
        let mut changes = 0;
        for (index, (&from, &to)) in before.iter().zip(&self.members).enumerate() {
            if from != to {
                let row = points.placed(index);
                self.squared_sums[from] += self.sums.add(from, -1.0, row.iter());
                self.squared_sums[to] += self.sums.add(to, 1.0, row.iter());
                changes += row.columns.len();
            }
        }
        if changes * MEASURE_AFRESH >= self.sums.size() {
            self.squared_sums = self.sums.squared_lengths();
        }
        self.scale();
    }

    /// Also clears the rounding error that adding and taking away documents leaves behind.
    pub fn add_up_afresh(&mut self, points: &Points) {
        self.sums.clear();
        for (index, &cluster) in self.members.iter().enumerate() {
            self.sums.add(cluster, 1.0, points.placed(index).iter());
        }
        self.squared_sums = self.sums.squared_lengths();
        self.scale();
    }

    fn scale(&mut self) {
        let lengths = self.squared_sums.iter().zip(&self.scales);
        self.squared_lengths = lengths.map(|(length, scale)| length * scale.squared()).collect();
    }
}
