//! Finding groups of like documents.

mod elbow;
mod kmeans;

pub use elbow::{Elbow, ElbowCurve, ElbowOptions};
pub use kmeans::{
    Clustering, Init, KMeans, KMeansOptions, MOST_CLUSTERS, Phase, Points, Run, Starts,
};
