//! The silhouette: how much nearer a document is to its own cluster than to the next.
//!
//! With a its mean distance to the others in its cluster, and b the least of its mean distances to
//! another cluster, its silhouette is (b − a) ÷ max(a, b): near 1 if it is well placed, near 0 on
//! a border, below 0 if it would fit better elsewhere. A document alone in its cluster has 0.
//!
//! ```
//! use wordglass::{Stepper, cluster::Silhouettes, matrix::Matrix};
//!
//! let data = Matrix::from_rows("data", &[[0.0], [2.0], [10.0]])?;
//! let found = Silhouettes::new(&data, vec![vec![0, 0, 1]], 0)?.fit()?;
//! assert_eq!(found[0].samples, [0.8, 0.75, 0.0]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use serde::Serialize;

use crate::arithmetic::Number;
use crate::corpus::numbered;
use crate::matrix::Matrix;
use crate::random::Random;
use crate::similarity::{Comparison, Measure};
use crate::{Error, Limit, Notice, Result, Stepper};

/// The silhouette of a document, from its mean distances to its own cluster and to the next.
pub fn silhouette_of<N: Number>(own: N, next: N) -> N {
    (next.clone() - own.clone()) / own.greater(next)
}

/// The silhouettes of one clustering.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Silhouette {
    /// The mean of the samples.
    pub mean: f64,
    /// The silhouette of each of `rows`.
    pub samples: Vec<f64>,
    /// Every row; or, of more than 5,000, a seeded sample that is compared only within itself.
    pub rows: Vec<usize>,
    /// Says so if it is a sample.
    pub notices: Vec<Notice>,
}

/// One clustering of the sampled rows.
struct Labelling {
    labels: Vec<u32>,
    sizes: Vec<f64>,
    samples: Vec<f64>,
    /// For each cluster, the sum of the distances from each row to its members among the earlier rows.
    earlier: Vec<f64>,
}

impl Labelling {
    /// Adds the silhouette of the next row, given its distance to each later one.
    fn add_row(&mut self, later: &[f64]) {
        let (row, rows) = (self.samples.len(), self.labels.len());
        // Neighbours are often in one cluster, and four sums a cluster keep them from queueing.
        let mut sums = vec![[0.0; 4]; self.sizes.len()];
        for (index, (&label, distance)) in self.labels[row + 1..].iter().zip(later).enumerate() {
            sums[label as usize][index % 4] += distance;
        }
        let own = self.labels[row] as usize;
        let sum =
            |cluster: usize| self.earlier[cluster * rows + row] + sums[cluster].iter().sum::<f64>();
        let others = (0..sums.len()).filter(|&cluster| cluster != own);
        let next =
            others.map(|cluster| sum(cluster) / self.sizes[cluster]).fold(f64::INFINITY, f64::min);
        let silhouette = silhouette_of(sum(own) / (self.sizes[own] - 1.0), next);
        self.samples.push(if silhouette.is_finite() { silhouette } else { 0.0 });

        let theirs = &mut self.earlier[own * rows + row + 1..];
        theirs.iter_mut().zip(later).for_each(|(sum, distance)| *sum += distance);
    }
}

/// The silhouettes of several clusterings in progress. They share the distances, one row a step.
pub struct Silhouettes {
    comparison: Comparison,
    rows: Vec<usize>,
    total: usize,
    labellings: Vec<Labelling>,
    measured: usize,
    distances: Vec<f64>,
}

impl Silhouettes {
    /// Each of `clusterings` gives every row a cluster, numbered from 0. `seed` picks any sample.
    pub fn new(data: &Matrix, clusterings: Vec<Vec<usize>>, seed: u32) -> Result<Self> {
        let (total, most) = (data.shape().0, Limit::PairwiseDocuments.most());
        if clusterings
            .iter()
            .any(|labels| labels.len() != total || labels.iter().any(|&label| label >= total))
        {
            return Err(Error::invalid(
                "labels",
                format!("expected one for each of the {total} rows"),
            ));
        }
        let mut comparison = Comparison::new(data, Measure::Euclidean);
        let mut rows: Vec<usize> = (0..total).collect();
        if total > most {
            rows = Random::new(seed).sample(total, most);
            comparison = comparison.select(&rows);
        }
        let labelling = |labels: Vec<usize>| {
            let (labels, clusters) = numbered(rows.iter().map(|&row| labels[row]));
            let mut sizes = vec![0.0; clusters.len()];
            labels.iter().for_each(|&label| sizes[label] += 1.0);
            let labels = labels.into_iter().map(|label| label as u32).collect();
            Labelling {
                labels,
                earlier: vec![0.0; sizes.len() * rows.len()],
                sizes,
                samples: Vec::new(),
            }
        };
        let labellings = clusterings.into_iter().map(labelling).collect();
        Ok(Self {
            comparison,
            total,
            labellings,
            measured: 0,
            distances: vec![0.0; rows.len()],
            rows,
        })
    }
}

impl Stepper for Silhouettes {
    type Output = Vec<Silhouette>;

    fn step(&mut self) -> Result<()> {
        if !self.is_done() {
            self.measured += 1;
            self.comparison.fill_row(self.measured - 1, self.measured, &mut self.distances);
            for labelling in &mut self.labellings {
                labelling.add_row(&self.distances[self.measured..]);
            }
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.measured == self.rows.len() || self.labellings.is_empty()
    }

    fn progress(&self) -> f64 {
        1.0 - (1.0 - self.measured as f64 / self.rows.len().max(1) as f64).squared()
    }

    fn fit(mut self) -> Result<Vec<Silhouette>> {
        self.run()?;
        let (sample, total) = (self.rows.len(), self.total);
        let finish = |Labelling { samples, .. }| Silhouette {
            mean: f64::total(samples.iter().copied()) / sample.max(1) as f64,
            samples,
            rows: self.rows.clone(),
            notices: (sample < total)
                .then_some(Notice::Sampled { sample, total })
                .into_iter()
                .collect(),
        };
        Ok(self.labellings.into_iter().map(finish).collect())
    }
}
