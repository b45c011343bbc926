//! All the options of TF-IDF in one place, and the presets that fill them in.

use serde::{Deserialize, Serialize};

use crate::arithmetic::LogBase;
use crate::text::{Tokenizer, WordOptions};
use crate::vectorize::{ColumnOrder, Idf, Norm, TermOptions, Tf, Weighting};

/// A whole convention, from tokens to norm.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    /// scikit-learn's formula on Unicode words, which suit every language.
    #[default]
    Standard,
    /// Exactly `TfidfVectorizer()`, traps included.
    ScikitLearn,
    /// gensim's `TfidfModel` on `str.split`.
    Gensim,
    /// Relative frequency times ln(N ÷ df), on `str.split`.
    Textbook,
}

/// How documents become vectors. In JavaScript the three parts are one flat object.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Options {
    /// What a term is.
    #[serde(flatten)]
    pub words: WordOptions,
    /// Which terms get a column.
    #[serde(flatten)]
    pub terms: TermOptions,
    /// How counts become weights.
    #[serde(flatten)]
    pub weighting: Weighting,
}

impl Options {
    /// The options of a preset.
    pub fn preset(preset: Preset) -> Self {
        let words = |tokenizer, lowercase| WordOptions {
            tokenizer,
            lowercase,
            normalize: false,
            ..Default::default()
        };
        let split = |order, tf, log_base, norm| Self {
            words: words(Tokenizer::Whitespace, false),
            terms: TermOptions { order, ..Default::default() },
            weighting: Weighting { tf, idf: Idf::Plain, log_base, norm },
        };
        match preset {
            Preset::Standard => Self::default(),
            Preset::ScikitLearn => {
                Self { words: words(Tokenizer::ScikitLearn, true), ..Self::default() }
            }
            Preset::Gensim => split(ColumnOrder::Gensim, Tf::Count, LogBase::Two, Norm::L2),
            Preset::Textbook => split(ColumnOrder::FirstSeen, Tf::Relative, LogBase::E, Norm::None),
        }
    }
}
