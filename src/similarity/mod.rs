//! How alike are two documents, or two words?

mod alignment;
mod edit_distance;
mod measure;
mod pairwise;
mod units;

pub use alignment::{Edit, EditTable, Operation};
pub use edit_distance::levenshtein;
pub use measure::{Measure, cosine_of};
pub use pairwise::{Comparison, Neighbour, zero_vectors};
pub use units::Unit;
