//! Dictionaries.

use serde::{Deserialize, Serialize};

/// A dictionary that can be loaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DictionaryName {
    /// mecab-ko-dic, for Korean morphemes.
    #[error("korean")]
    Korean,
    /// IPADIC, for Japanese morphemes.
    #[error("japanese")]
    Japanese,
    /// The weights of the English part-of-speech tagger.
    #[error("english-tags")]
    EnglishTags,
    /// WordNet's English lemmas.
    #[error("wordnet")]
    Wordnet,
}
