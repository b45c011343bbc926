//! From thousands of columns to a few.

mod lanczos;
mod pca;

pub use pca::{Pca, PcaOptions, Projection};
