//! The top of the dendrogram, and the order that clusters give to the documents.

use serde::Serialize;

use super::cards::top_terms;
use crate::Error;
use crate::chart::Branch;
use crate::cluster::Merge;
use crate::workbench::{Outcome, Workbench};

/// A larger tree is drawn only down to this many subtrees, or to a few more than k.
const LEAVES: usize = 30;

/// The part of the tree that is drawn.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Branches {
    /// The leaves from top to bottom, then the merges from lowest to highest.
    pub branches: Vec<Branch>,
    /// The number of clusters that the cut leaves.
    pub k: usize,
    /// Whether every leaf is one document.
    pub whole: bool,
}

impl Workbench {
    /// The top of the dendrogram.
    pub fn branches(&self) -> Outcome<Branches> {
        let (corpus, counts) = (&self.documents()?.corpus, &self.vectors()?.model.counts);
        let (space, _, described) = self.clustered()?;
        let tree =
            self.tree(&space)?.ok_or_else(|| Error::invalid("linkage", "k-means makes no tree"))?;
        let (n, k) = (tree.leaves(), described.cards.len());
        let mut nodes = tree.subtrees((k + 1).next_multiple_of(LEAVES));
        let leaf = |&node: &usize| {
            let points = tree.documents_under(node);
            let document = space.documents[points[0]];
            let label = match points.len() {
                1 => corpus.caption(document, 60),
                _ => top_terms(counts, &space, &points)
                    .into_iter()
                    .take(4)
                    .map(|top| top.term)
                    .collect::<Vec<_>>()
                    .join(", "),
            };
            Branch {
                joins: None,
                height: 0.0,
                cluster: Some(described.labels[points[0]]),
                size: points.len(),
                document,
                label,
            }
        };
        let mut branches: Vec<Branch> = nodes.iter().map(leaf).collect();
        let leaves = branches.len();
        for (index, &Merge { a, b, height, size }) in
            tree.merges.iter().enumerate().skip(n - leaves)
        {
            let [a, b] = [a, b].map(|child| {
                nodes.iter().position(|&node| node == child).expect("a merge follows its parts")
            });
            let cluster = branches[a].cluster.filter(|_| index < n - k);
            branches.push(Branch {
                joins: Some((a, b)),
                height,
                cluster,
                size,
                document: branches[a].document,
                label: String::new(),
            });
            nodes.push(n + index);
        }
        Ok(Branches { branches, k, whole: leaves == n })
    }

    /// Every document: in the order of the tree's leaves, or else cluster by cluster; then those left out.
    pub(in crate::workbench) fn cluster_order(&self) -> Outcome<Vec<usize>> {
        let (vectors, space) = (self.vectors()?, self.space()?);
        let points = match self.tree(&space)? {
            Some(tree) => tree.subtrees(tree.leaves()),
            None => self.clustered()?.2.members.concat(),
        };
        Ok(points
            .into_iter()
            .map(|point| space.documents[point])
            .chain(vectors.model.weights.empty_rows())
            .collect())
    }
}
