//! "Copy as Python": a short script that gives the same numbers as the page.
//!
//! It uses scikit-learn or gensim where they have the convention, and NumPy where they do not.
//! Where Python cannot give the same numbers, a comment says why. The user's text only ever enters
//! a script as a string literal.

mod clusters;
mod documents;
pub mod embedding;
pub mod language_model;
mod literal;
mod results;
mod script;
mod topics;
mod vectors;
mod weighing;
mod words;

pub use clusters::{ClusterData, ClusterScript};
pub use documents::Documents;
pub use results::edit_distance;
pub use script::Script;
pub use vectors::Pipeline;
