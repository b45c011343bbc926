//! Stemmers cut endings off by rule, so that "image" and "images" count as one term.

use nltk_porter::{Mode, PorterStemmer};
use rust_stemmers::Algorithm;
use serde::{Deserialize, Serialize};

/// A stemming algorithm.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stemmer {
    /// Words stay whole.
    None,
    /// Porter's, for English, with NLTK's extensions.
    Porter,
    /// Snowball for English, also called Porter2.
    SnowballEn,
    /// Snowball for Portuguese.
    SnowballPt,
}

pub(crate) type Stem = Box<dyn Fn(&str) -> String + Send + Sync>;

impl Stemmer {
    /// The function from a word to its stem, if there is any stemming to do.
    pub(crate) fn prepare(self) -> Option<Stem> {
        let snowball = |algorithm| -> Stem {
            let stemmer = rust_stemmers::Stemmer::create(algorithm);
            Box::new(move |word| stemmer.stem(&word.to_lowercase()).into_owned())
        };
        match self {
            Self::None => None,
            Self::Porter => {
                let stemmer = PorterStemmer::new(Mode::Nltk);
                Some(Box::new(move |word| stemmer.stem(word)))
            }
            Self::SnowballEn => Some(snowball(Algorithm::English)),
            Self::SnowballPt => Some(snowball(Algorithm::Portuguese)),
        }
    }
}
