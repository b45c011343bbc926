//! From thousands of columns to a few.

mod lanczos;
mod lsa;
mod pca;
mod tsne;

pub use lsa::{Factors, Lsa, LsaOptions, fold_in};
pub use pca::{Pca, PcaOptions, Projection};
pub use tsne::{EXAGGERATED_STEPS, Embedding, Tsne, TsneOptions};
