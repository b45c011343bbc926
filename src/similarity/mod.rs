//! How alike are two documents, or two words?

mod alignment;
mod edit_distance;
mod measure;
mod pairwise;
mod spelling;
mod units;

pub use alignment::{Edit, EditTable, Operation};
pub use edit_distance::{edit_distances, levenshtein};
pub use measure::{Basis, Measure, chord_of, cosine_of, jaccard_of};
pub use pairwise::{Comparison, Neighbour, zero_vectors};
pub use spelling::{Suggestion, did_you_mean};
pub use units::Unit;
