//! From a text to its terms: clean, normalise, cut, tag, filter, stem, join into n-grams.
//!
//! Every term and every dropped word keeps its place in the text as it was given.

mod analyzer;
mod characters;
mod clean;
mod cutter;
mod detect;
mod dictionaries;
mod equivalents;
mod funnel;
mod interner;
mod kind;
mod list_markers;
mod morphology;
mod normalize;
mod options;
mod particles;
mod sentences;
mod sequences;
mod split;
mod stem;
mod stop_words;
mod tags;
mod terms;
mod tokens;
mod traps;

pub(crate) use analyzer::{Analyzer, Event};
pub use detect::{detect_language, detect_languages};
pub use dictionaries::{Dictionaries, DictionaryName};
pub use funnel::Funnel;
pub(crate) use interner::Interner;
pub(crate) use list_markers::without_list_marker;
pub use morphology::{Carried, Morpheme, morphemes};
pub(crate) use normalize::fold;
pub use options::WordOptions;
pub(crate) use sentences::sentence_spans;
pub use sentences::{Sentence, Stop, StopRole, sentences};
pub use sequences::{Sequences, Sequencing};
pub use split::Tokenizer;
pub use stem::{Stemmer, lemmatize, stem};
pub use stop_words::{StopList, StopWords};
pub(crate) use tags::{KeptTags, first_tag};
pub use tags::{PartOfSpeech, TagFilter, TagSet, Tagged, perceptron, tag, tag_words};
pub(crate) use tokens::clip;
pub use tokens::{DropReason, Dropped, Token, Tokens, tokenize};
pub(crate) use traps::Traps;
