//! From a text to its terms: normalise, split, filter, stem, join into n-grams.
//!
//! Every term and every dropped word keeps its place in the text as it was given.

mod analyzer;
mod characters;
mod detect;
mod dictionaries;
mod interner;
mod list_markers;
mod normalize;
mod options;
mod particles;
mod split;
mod stem;
mod stop_words;
mod tokens;
mod traps;

pub(crate) use analyzer::{Analyzer, Event};
pub use detect::detect_language;
pub use dictionaries::DictionaryName;
pub(crate) use interner::Interner;
pub(crate) use list_markers::without_list_marker;
pub(crate) use normalize::fold;
pub use options::WordOptions;
pub use split::Tokenizer;
pub use stem::Stemmer;
pub use stop_words::{StopList, StopWords};
pub(crate) use tokens::clip;
pub use tokens::{DropReason, Dropped, Token, Tokens, tokenize};
pub(crate) use traps::Traps;
