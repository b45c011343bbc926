//! Finding groups of like documents.

mod agreement;
mod elbow;
mod hierarchy;
mod kmeans;
mod separation;
mod silhouette;

pub use agreement::{Agreement, Score};
pub use elbow::{Elbow, ElbowCurve, ElbowOptions};
pub use hierarchy::{Linkage, Merge, Merging, Tree};
pub use kmeans::{
    Clustering, Init, KMeans, KMeansOptions, MOST_CLUSTERS, Phase, Points, Run, Starts,
};
pub use separation::{Separation, centroid_gaps};
pub use silhouette::{Silhouette, Silhouettes, silhouette_of};
