//! Hierarchical clustering: start with every document alone, and merge the two nearest clusters
//! until one is left.
//!
//! The merges make a tree, the *dendrogram*. Undoing its last k − 1 merges leaves k clusters.
//!
//! ```
//! use wordglass::cluster::{Linkage, Merging};
//! use wordglass::{Stepper, matrix::Matrix};
//!
//! let data = Matrix::from_rows("data", &[[0.0], [1.0], [5.0]])?;
//! let tree = Merging::new(&data, Linkage::Complete)?.fit()?;
//! assert_eq!(tree.merges[1].height, 5.0);
//! assert_eq!(tree.cut(2), [0, 0, 1]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use serde::{Deserialize, Serialize};

use crate::matrix::Matrix;
use crate::similarity::{Comparison, Measure};
use crate::{Error, Limit, Result, Stepper};

/// How far apart two clusters are, given the Euclidean distances between their documents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Linkage {
    /// As far as their nearest pair.
    Single,
    /// As far as their farthest pair.
    Complete,
    /// The mean over all their pairs.
    Average,
    /// By how much merging them would raise the inertia.
    #[default]
    Ward,
}

/// One merge: a row of SciPy's linkage matrix. Of n documents, merge i makes cluster n + i.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Merge {
    /// The lower of the two clusters.
    pub a: usize,
    /// The higher.
    pub b: usize,
    /// How far apart they were.
    pub height: f64,
    /// The documents in the two together.
    pub size: usize,
}

/// A dendrogram.
#[derive(Debug, Clone, PartialEq)]
pub struct Tree {
    /// Lowest first.
    pub merges: Vec<Merge>,
}

impl Tree {
    /// The number of documents.
    pub fn leaves(&self) -> usize {
        self.merges.len() + 1
    }

    /// The `k` subtrees that are left without the last k − 1 merges, in the order of the drawing.
    pub fn subtrees(&self, k: usize) -> Vec<usize> {
        let n = self.leaves();
        self.descend(2 * n - 2, 2 * n - k.clamp(1, n))
    }

    /// The documents under a node, in the order of the drawing.
    pub fn documents_under(&self, node: usize) -> Vec<usize> {
        self.descend(node, self.leaves())
    }

    /// The highest nodes under `top` that are numbered below `bound`, from left to right.
    fn descend(&self, top: usize, bound: usize) -> Vec<usize> {
        let (mut found, mut waiting) = (Vec::new(), vec![top]);
        while let Some(node) = waiting.pop() {
            if node < bound {
                found.push(node);
            } else {
                let Merge { a, b, .. } = self.merges[node - self.leaves()];
                waiting.extend([b, a]);
            }
        }
        found
    }

    /// The cluster of each document when there are `k`, numbered in the order of their first documents.
    pub fn cut(&self, k: usize) -> Vec<usize> {
        let mut groups: Vec<_> =
            self.subtrees(k).into_iter().map(|node| self.documents_under(node)).collect();
        groups.sort_by_cached_key(|documents| documents.iter().copied().min());
        let mut labels = vec![0; self.leaves()];
        for (cluster, documents) in groups.into_iter().enumerate() {
            documents.into_iter().for_each(|document| labels[document] = cluster);
        }
        labels
    }
}

/// Hierarchical clustering in progress. Each step measures one document against those after it.
pub struct Merging {
    comparison: Comparison,
    linkage: Linkage,
    measured: usize,
    /// The upper triangle of the table of distances, row after row.
    distances: Vec<f64>,
    row: Vec<f64>,
}

impl Merging {
    /// Checks that there are not too many rows.
    pub fn new(data: &Matrix, linkage: Linkage) -> Result<Self> {
        let n = data.shape().0;
        Limit::PairwiseDocuments.check(n)?;
        if n == 0 {
            return Err(Error::NoDocuments);
        }
        let (comparison, distances) =
            (Comparison::new(data, Measure::Euclidean), Vec::with_capacity(n * (n - 1) / 2));
        Ok(Self { comparison, linkage, measured: 0, distances, row: vec![0.0; n] })
    }
}

impl Stepper for Merging {
    type Output = Tree;

    fn step(&mut self) -> Result<()> {
        if !self.is_done() {
            self.comparison.fill_row(self.measured, self.measured + 1, &mut self.row);
            self.measured += 1;
            self.distances.extend_from_slice(&self.row[self.measured..]);
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.measured == self.row.len()
    }

    fn progress(&self) -> f64 {
        self.distances.len() as f64 / self.distances.capacity().max(1) as f64
    }

    fn fit(mut self) -> Result<Tree> {
        self.run()?;
        let method = match self.linkage {
            Linkage::Single => kodama::Method::Single,
            Linkage::Complete => kodama::Method::Complete,
            Linkage::Average => kodama::Method::Average,
            Linkage::Ward => kodama::Method::Ward,
        };
        let found = kodama::linkage(&mut self.distances, self.row.len(), method);
        let merge = |step: &kodama::Step<f64>| Merge {
            a: step.cluster1,
            b: step.cluster2,
            height: step.dissimilarity,
            size: step.size,
        };
        Ok(Tree { merges: found.steps().iter().map(merge).collect() })
    }
}
