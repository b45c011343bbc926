//! Word vectors: words that keep the same company end up close together.
//!
//! [`Word2Vec`] learns them by predicting words from their neighbours, and with [`Subwords`] it is
//! FastText. [`Cooccurring`] counts the neighbours instead: the counts are HAL's vectors as they
//! stand, and [`Glove`] fits vectors to them. [`Training`] runs any of the four.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::embedding::{EmbeddingOptions, Training};
//! use wordglass::text::{Sequencing, WordOptions};
//!
//! let documents = vec!["owls hunt mice", "cats hunt mice"];
//! let corpus = Sequencing::new(documents, &WordOptions::default(), None)?.fit()?;
//! let vectors = Training::new(&corpus, &EmbeddingOptions::default())?.fit()?;
//! assert_eq!(vectors.words().collect::<Vec<_>>(), ["hunt", "mice", "owls", "cats"]);
//! # Ok::<(), wordglass::Error>(())
//! ```

mod blend;
mod cooccurrence;
mod file;
mod glove;
mod lexicon;
mod loss;
mod options;
mod reader;
mod subwords;
mod table;
mod training;
mod vectors;
mod word2vec;

pub use blend::{Blend, CosineParts};
pub use cooccurrence::{Cooccurring, Nearness, Sides, WindowCounting};
pub use file::VectorFormat;
pub use glove::{Glove, GloveCell, GloveWeights};
pub use lexicon::Lexicon;
pub use loss::{LOSS_POINTS, LossPoint};
pub use options::{Architecture, EmbeddingMethod, EmbeddingOptions, EmbeddingRecipe, Objective};
pub use reader::{VectorFault, VectorReader};
pub use subwords::Subwords;
pub use table::Table;
pub use training::Training;
pub use vectors::{NearWord, WordVectors, respelt};
pub use word2vec::{Example, Network, Prediction, Question, Word2Vec};
