//! How our four languages are written: their characters, commonest words, sentences and lists.
//!
//! Both reading a corpus and cutting its text need this, so it lies below the two.

mod characters;
mod detect;
mod kind;
mod list_markers;
mod normalize;
mod sentences;
mod stop_words;

use serde::{Deserialize, Serialize};

pub(crate) use characters::{Kinds, utf16_counter};
pub use detect::{detect_language, detect_languages};
pub(crate) use kind::Kind;
pub(crate) use list_markers::without_list_marker;
pub(crate) use normalize::{Normalizer, fold};
pub(crate) use sentences::sentence_spans;
pub use sentences::{Sentence, Stop, StopRole, sentences};
pub use stop_words::{StopList, StopWords};
pub(crate) use stop_words::{StopSet, is_negator};

/// A language, by its ISO 639-1 code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// English.
    En,
    /// Korean.
    Ko,
    /// Japanese.
    Ja,
    /// Portuguese.
    Pt,
}

impl Language {
    /// The top-level domain of a country that writes it, which is how chardetng takes a hint.
    pub(crate) const fn country(self) -> &'static str {
        match self {
            Self::En => "uk",
            Self::Ko => "kr",
            Self::Ja => "jp",
            Self::Pt => "br",
        }
    }
}
