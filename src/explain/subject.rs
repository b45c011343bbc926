//! The name of every number that can be explained.

use serde::{Deserialize, Serialize};

use crate::similarity::{Basis, Measure};

/// Which number. Documents, clusters, rows and columns are counted from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Subject {
    /// How often a term occurs in a document.
    Count { document: usize, term: String },
    /// The sum of a document's counts.
    Total { document: usize },
    /// The highest of them.
    Highest { document: usize },
    /// A term frequency.
    Tf { document: usize, term: String },
    /// N, the number of documents.
    Documents,
    /// The number of documents that have a term.
    Df { term: String },
    /// An inverse document frequency.
    Idf { term: String },
    /// tf × idf, before the norm.
    Unscaled { document: usize, term: String },
    /// What a document's weights are divided by.
    Norm { document: usize },
    /// A TF-IDF weight.
    Weight { document: usize, term: String },

    /// The similarity of two documents, or the distance between them.
    Pair {
        a: usize,
        b: usize,
        #[serde(default)]
        measure: Measure,
        #[serde(default)]
        basis: Basis,
    },
    /// What one term adds to their dot product.
    Product { a: usize, b: usize, term: String, basis: Basis },
    /// The length of a document's vector.
    Length { document: usize, basis: Basis },
    /// The number of terms that two documents share.
    Shared { a: usize, b: usize },
    /// The number of different terms in a document.
    Terms { document: usize },

    /// A cell of an edit distance table.
    Cell { row: usize, column: usize },

    /// The inertia of a clustering.
    Inertia,
    /// One cluster's part of it.
    ClusterInertia { cluster: usize },
    /// The squared distance from a document to its centroid.
    ToCentroid { document: usize },
    /// A centroid's weight for a term.
    Centroid { cluster: usize, term: String },
    /// A centroid's place along an axis of the map.
    CentroidPlace { cluster: usize, axis: usize },
    /// A document's place along an axis of the map.
    Place { document: usize, axis: usize },
    /// A term's standard deviation, which standardising divides its weights by.
    Spread { term: String },
    /// A term's mean weight.
    Mean { term: String },

    /// The mean silhouette.
    MeanSilhouette,
    /// A document's silhouette.
    Silhouette { document: usize },
    /// Its mean distance to the others in a cluster, which may be its `own`.
    MeanDistance { document: usize, cluster: usize, own: bool },
    /// The distance between two documents, as they are clustered.
    Distance { a: usize, b: usize },
    /// The inertia for each document.
    Intra,
    /// The least squared distance between two centroids.
    Inter,
    /// The first over the second.
    Ratio,
    /// The squared distance between the centroids of two clusters.
    Gap { from: usize, to: usize },
    /// A score of agreement with the known groups.
    Score { score: crate::cluster::Score },
    /// The number of documents of a known group that are in a cluster.
    Overlap { group: String, cluster: usize },
}

impl Subject {
    /// The documents that it is about.
    pub fn documents(&self) -> Vec<usize> {
        use Subject::*;
        match *self {
            Pair { a, b, .. } | Product { a, b, .. } | Shared { a, b } | Distance { a, b } => {
                if a == b { vec![a] } else { vec![a, b] }
            }
            Count { document, .. }
            | Total { document }
            | Highest { document }
            | Tf { document, .. }
            | Unscaled { document, .. }
            | Norm { document }
            | Weight { document, .. }
            | Length { document, .. }
            | Terms { document }
            | ToCentroid { document }
            | Silhouette { document }
            | MeanDistance { document, .. }
            | Place { document, .. } => vec![document],
            _ => Vec::new(),
        }
    }

    /// The term that it is about.
    pub fn term(&self) -> Option<&str> {
        use Subject::*;
        match self {
            Count { term, .. }
            | Tf { term, .. }
            | Df { term }
            | Spread { term }
            | Mean { term }
            | Idf { term }
            | Unscaled { term, .. }
            | Weight { term, .. }
            | Product { term, .. }
            | Centroid { term, .. } => Some(term),
            _ => None,
        }
    }

    /// Whether it is a part of a clustering.
    pub fn is_of_clusters(&self) -> bool {
        use Subject::*;
        matches!(
            self,
            Inertia
                | ClusterInertia { .. }
                | ToCentroid { .. }
                | Centroid { .. }
                | CentroidPlace { .. }
                | Place { .. }
                | Spread { .. }
                | Mean { .. }
                | MeanSilhouette
                | Silhouette { .. }
                | MeanDistance { .. }
                | Distance { .. }
                | Intra
                | Inter
                | Ratio
                | Gap { .. }
                | Score { .. }
                | Overlap { .. }
        )
    }
}
