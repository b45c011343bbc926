//! Latent Dirichlet allocation, and ways to read and judge its topics.
//!
//! LSA, the other topic model, is in [`crate::reduce`], beside PCA.

mod assignment;
mod coherence;
mod lda;
mod likelihood;
mod sampler;

pub use assignment::{Assignment, Occurrence, pull, relevance, smoothed};
pub use coherence::{COHERENCE_WORDS, WordPair, coherence, word_pairs};
pub use lda::{Lda, LdaOptions, MOST_SWEEPS, MOST_TOPICS};
pub use likelihood::Likelihood;
