//! From a text to its terms: clean, normalise, cut, tag, filter, stem, join into n-grams.
//!
//! Every term and every dropped word keeps its place in the text as it was given.

mod analyzer;
mod clean;
mod cutter;
mod dictionaries;
mod equivalents;
mod funnel;
mod interner;
mod morphology;
mod normalize;
mod options;
mod particles;
mod sequences;
mod split;
mod stem;
mod tags;
mod terms;
mod tokens;
mod traps;

pub(crate) use analyzer::{Analyzer, Event};
pub use dictionaries::{Dictionaries, DictionaryName};
pub use funnel::Funnel;
pub(crate) use interner::Interner;
pub use morphology::{Carried, Morpheme, morphemes};
pub use options::WordOptions;
pub use sequences::{Sequences, Sequencing};
pub use split::Tokenizer;
pub use stem::{Stemmer, lemmatize, stem};
pub(crate) use tags::{KeptTags, first_tag};
pub use tags::{PartOfSpeech, TagFilter, TagSet, Tagged, perceptron, tag, tag_words};
pub(crate) use tokens::clip;
pub use tokens::{DropReason, Dropped, Token, Tokens, tokenize};
pub(crate) use traps::Traps;
