//! From thousands of columns to a few.

mod lanczos;
mod pca;
mod tsne;

pub use pca::{Pca, PcaOptions, Projection};
pub use tsne::{EXAGGERATED_STEPS, Embedding, Tsne, TsneOptions};
