//! Stemmers cut endings off by rule, so that "image" and "images" count as one term.
//!
//! ```
//! use wordglass::text::{Stemmer, stem};
//!
//! assert_eq!(stem("having", Stemmer::Porter)?, "have");
//! assert_eq!(stem("having", Stemmer::Lancaster)?, "hav");
//! # Ok::<(), wordglass::Error>(())
//! ```

mod lancaster;
mod wordnet;

use nltk_porter::{Mode, PorterStemmer};
use rust_stemmers::Algorithm;
use serde::{Deserialize, Serialize};

pub(super) use wordnet::WordNet;
pub use wordnet::lemmatize;

use crate::{Error, Result};

/// A stemming algorithm.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stemmer {
    /// Words stay whole.
    None,
    /// Porter's, for English, with NLTK's extensions.
    Porter,
    /// Lancaster, for English, which cuts the most.
    Lancaster,
    /// Snowball for English, also called Porter2.
    SnowballEn,
    /// Snowball for Portuguese.
    SnowballPt,
    /// English lemmas, by each word's part of speech. It needs WordNet and the tagger.
    Wordnet,
}

pub(crate) type Stem = Box<dyn Fn(&str) -> String + Send + Sync>;

impl Stemmer {
    /// The function from a word to its stem, if there is any stemming to do.
    pub(crate) fn prepare(self) -> Option<Stem> {
        let snowball = |algorithm| -> Stem {
            crate::starter::needs_whole_module();
            let stemmer = rust_stemmers::Stemmer::create(algorithm);
            Box::new(move |word| stemmer.stem(&word.to_lowercase()).into_owned())
        };
        match self {
            Self::None | Self::Wordnet => None,
            Self::Lancaster => Some(Box::new(lancaster::stem)),
            Self::Porter => {
                let stemmer = PorterStemmer::new(Mode::Nltk);
                Some(Box::new(move |word| stemmer.stem(word)))
            }
            Self::SnowballEn => Some(snowball(Algorithm::English)),
            Self::SnowballPt => Some(snowball(Algorithm::Portuguese)),
        }
    }
}

/// The stem of one word.
pub fn stem(word: &str, algorithm: Stemmer) -> Result<String> {
    let expected = r#"expected "porter", "lancaster", "snowball-en" or "snowball-pt""#;
    Ok(algorithm.prepare().ok_or_else(|| Error::invalid("algorithm", expected))?(word))
}
