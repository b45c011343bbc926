//! One number under the four conventions that a student is most likely to meet.

use serde::Serialize;

use super::{Sample, Subject};
use crate::similarity::Basis;
use crate::text::WordOptions;
use crate::vectorize::{Idf, Tf, Weighting};
use crate::{Options, Preset};

/// A well-known convention.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ConventionName {
    /// Relative frequency times ln(N ÷ df).
    Textbook,
    /// `TfidfVectorizer()`.
    ScikitLearn,
    /// gensim's `TfidfModel`.
    Gensim,
    /// Counts times ln(N ÷ (1 + df)).
    Shifted,
    /// scikit-learn's formula on Unicode words.
    Standard,
}

impl ConventionName {
    /// Simplest first.
    pub(super) const ALL: [Self; 5] =
        [Self::Textbook, Self::ScikitLearn, Self::Gensim, Self::Shifted, Self::Standard];

    /// Those that are shown side by side.
    const SHOWN: &[Self] = Self::ALL.split_at(4).0;

    pub(super) fn options(self) -> Options {
        let textbook = Options::preset(Preset::Textbook);
        match self {
            Self::Textbook => textbook,
            Self::ScikitLearn => Options::preset(Preset::ScikitLearn),
            Self::Gensim => Options::preset(Preset::Gensim),
            Self::Shifted => Options {
                weighting: Weighting { tf: Tf::Count, idf: Idf::Shifted, ..textbook.weighting },
                ..textbook
            },
            Self::Standard => Options::default(),
        }
    }

    /// Its words, but with the stop list that is in use now.
    fn words(self, now: &WordOptions) -> WordOptions {
        WordOptions {
            stop_words: now.stop_words.clone(),
            keep_negators: now.keep_negators,
            ..self.options().words
        }
    }
}

/// A choice in which two conventions differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Difference {
    /// Where words begin and end.
    Tokenizer,
    /// Whether capitals count.
    Lowercase,
    /// The stop list.
    StopWords,
    /// The stemmer.
    Stemmer,
    /// The length of the n-grams.
    Ngrams,
    /// The term frequency.
    Tf,
    /// The inverse document frequency.
    Idf,
    /// The base of the logarithm.
    LogBase,
    /// The norm.
    Norm,
}

impl Difference {
    /// The choices in which `a` and `b` differ, of those that can bear on `subject`.
    pub(super) fn between(a: &Options, b: &Options, subject: &Subject) -> Vec<Self> {
        let (tf, idf, norm) = match *subject {
            Subject::Tf { .. } => (true, false, false),
            Subject::Idf { .. } => (false, true, false),
            Subject::Pair { measure, basis, .. } if basis.under(measure) == Basis::Counts => {
                (false, false, false)
            }
            _ => (true, true, true),
        };
        let (words, weights) = ((&a.words, &b.words), (a.weighting, b.weighting));
        let logarithm = (tf && weights.0.tf == Tf::Log) || (idf && weights.0.idf != Idf::None);
        let differences = [
            (Self::Tokenizer, words.0.tokenizer != words.1.tokenizer),
            (Self::Lowercase, words.0.lowercase != words.1.lowercase),
            (Self::StopWords, words.0.stop_words != words.1.stop_words),
            (Self::Stemmer, words.0.stemmer != words.1.stemmer),
            (Self::Ngrams, words.0.ngrams != words.1.ngrams),
            (Self::Tf, tf && weights.0.tf != weights.1.tf),
            (Self::Idf, idf && weights.0.idf != weights.1.idf),
            (Self::LogBase, logarithm && weights.0.log_base != weights.1.log_base),
            (Self::Norm, norm && weights.0.norm != weights.1.norm),
        ];
        differences
            .into_iter()
            .filter_map(|(difference, differs)| differs.then_some(difference))
            .collect()
    }
}

/// A number under one convention.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Convention {
    /// The well-known convention that it is, or is nearest to.
    pub name: ConventionName,
    /// All its options.
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Options>"))]
    pub options: Options,
    /// Where they differ from those that it is compared with.
    pub differences: Vec<Difference>,
    /// What the term is called under it.
    pub term: Option<String>,
    /// The number; `None` if it drops the word, or the number is undefined.
    pub value: Option<f64>,
}

impl Convention {
    /// The ways of cutting the corpus that [`Self::side_by_side`] needs samples of.
    pub fn ways(now: &WordOptions) -> Vec<WordOptions> {
        [ConventionName::Textbook, ConventionName::ScikitLearn].map(|name| name.words(now)).into()
    }

    /// `subject` under each well-known convention, with its differences from `now`.
    pub fn side_by_side(samples: &[Sample], subject: &Subject, now: &Options) -> Vec<Self> {
        let under = |&name: &ConventionName| {
            let options = Options { words: name.words(&now.words), ..name.options() };
            let sample = samples.iter().find(|sample| sample.words == options.words);
            Self {
                name,
                differences: Difference::between(&options, now, subject),
                term: sample.and_then(|sample| sample.term.clone()),
                value: sample.and_then(|sample| sample.value(subject, options.weighting)),
                options,
            }
        };
        ConventionName::SHOWN.iter().map(under).collect()
    }
}
