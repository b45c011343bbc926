//! The choices that decide what a word is.

use serde::{Deserialize, Serialize};

use super::{Stemmer, StopList, StopWords, Tokenizer};

/// How a text becomes terms.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct WordOptions {
    /// Where words begin and end.
    pub tokenizer: Tokenizer,
    /// Read capitals as small letters.
    pub lowercase: bool,
    /// Compose the text (Unicode NFC), and read `’` as `'`.
    pub normalize: bool,
    /// Drop the "1." or bullet that starts a line.
    pub drop_list_markers: bool,
    /// Drop Korean particles and Japanese hiragana endings, by rule and without a dictionary.
    pub drop_particles: bool,
    /// Words to drop, whatever their case.
    pub stop_words: StopWords,
    /// Keep words such as "not", even if the stop list has them.
    pub keep_negators: bool,
    /// Cut the words that the stop list leaves down to their stems.
    pub stemmer: Stemmer,
    /// The least and the most words in one term.
    pub ngrams: (usize, usize),
}

impl Default for WordOptions {
    fn default() -> Self {
        Self {
            tokenizer: Tokenizer::Unicode,
            lowercase: true,
            normalize: true,
            drop_list_markers: false,
            drop_particles: false,
            stop_words: StopWords::List(StopList::None),
            keep_negators: false,
            stemmer: Stemmer::None,
            ngrams: (1, 1),
        }
    }
}

impl WordOptions {
    /// Only the cleaning of these options: the terms are whatever stands between white space.
    pub fn only_cleaning(&self) -> Self {
        let Self { lowercase, normalize, drop_list_markers, .. } = *self;
        Self {
            tokenizer: Tokenizer::Whitespace,
            lowercase,
            normalize,
            drop_list_markers,
            ..Self::default()
        }
    }
}
