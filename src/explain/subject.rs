//! The name of every number that can be explained.

use serde::{Deserialize, Serialize};

use crate::similarity::{Basis, Measure};

/// Which number. Documents, clusters, rows and columns are counted from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Subject {
    /// How often a term occurs in a document.
    Count {
        /// Its index.
        document: usize,
        /// As the page shows it.
        term: String,
    },
    /// The sum of a document's counts.
    Total {
        /// Its index.
        document: usize,
    },
    /// The highest of them.
    Highest {
        /// Its index.
        document: usize,
    },
    /// A term frequency.
    Tf {
        /// Its index.
        document: usize,
        /// As the page shows it.
        term: String,
    },
    /// N, the number of documents.
    Documents,
    /// The number of documents that have a term.
    Df {
        /// As the page shows it.
        term: String,
    },
    /// An inverse document frequency.
    Idf {
        /// As the page shows it.
        term: String,
    },
    /// tf × idf, before the norm.
    Unscaled {
        /// Its index.
        document: usize,
        /// As the page shows it.
        term: String,
    },
    /// What a document's weights are divided by.
    Norm {
        /// Its index.
        document: usize,
    },
    /// A TF-IDF weight.
    Weight {
        /// Its index.
        document: usize,
        /// As the page shows it.
        term: String,
    },

    /// The similarity of two documents, or the distance between them.
    Pair {
        /// The index of one document.
        a: usize,
        /// That of the other.
        b: usize,
        /// How they are compared.
        #[serde(default)]
        measure: Measure,
        /// Whether by weights or by counts.
        #[serde(default)]
        basis: Basis,
    },
    /// What one term adds to their dot product.
    Product {
        /// The index of one document.
        a: usize,
        /// That of the other.
        b: usize,
        /// As the page shows it.
        term: String,
        /// Whether by weights or by counts.
        basis: Basis,
    },
    /// The length of a document's vector.
    Length {
        /// Its index.
        document: usize,
        /// Whether by weights or by counts.
        basis: Basis,
    },
    /// The number of terms that two documents share.
    Shared {
        /// The index of one document.
        a: usize,
        /// That of the other.
        b: usize,
    },
    /// The number of different terms in a document.
    Terms {
        /// Its index.
        document: usize,
    },

    /// A cell of an edit distance table.
    Cell {
        /// How many units of the first text are dealt with.
        row: usize,
        /// How many of the second.
        column: usize,
    },

    /// The inertia of a clustering.
    Inertia,
    /// One cluster's part of it.
    ClusterInertia {
        /// The number that the page knows it by.
        cluster: usize,
    },
    /// The squared distance from a document to its centroid.
    ToCentroid {
        /// Its index.
        document: usize,
    },
    /// A centroid's weight for a term.
    Centroid {
        /// The number that the page knows it by.
        cluster: usize,
        /// As the page shows it.
        term: String,
    },
    /// A centroid's place along an axis of the map.
    CentroidPlace {
        /// The number that the page knows it by.
        cluster: usize,
        /// 0 across, and 1 up.
        axis: usize,
    },
    /// A document's place along an axis of the map.
    Place {
        /// Its index.
        document: usize,
        /// 0 across, and 1 up.
        axis: usize,
    },
    /// A term's standard deviation, which standardising divides its weights by.
    Spread {
        /// As the page shows it.
        term: String,
    },
    /// A term's mean weight.
    Mean {
        /// As the page shows it.
        term: String,
    },

    /// The mean silhouette.
    MeanSilhouette,
    /// A document's silhouette.
    Silhouette {
        /// Its index.
        document: usize,
    },
    /// Its mean distance to the others in a cluster.
    MeanDistance {
        /// Its index.
        document: usize,
        /// The number that the page knows it by.
        cluster: usize,
        /// Whether the document is in that cluster.
        own: bool,
    },
    /// The distance between two documents, as they are clustered.
    Distance {
        /// The index of one document.
        a: usize,
        /// That of the other.
        b: usize,
    },
    /// The inertia for each document.
    Intra,
    /// The least squared distance between two centroids.
    Inter,
    /// The first over the second.
    Ratio,
    /// The squared distance between the centroids of two clusters.
    Gap {
        /// The lower of their numbers.
        from: usize,
        /// The higher.
        to: usize,
    },
    /// A score of agreement with the known groups.
    Score {
        /// Which of them.
        score: crate::cluster::Score,
    },
    /// The number of documents of a known group that are in a cluster.
    Overlap {
        /// Its label.
        group: String,
        /// The number that the page knows it by.
        cluster: usize,
    },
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
