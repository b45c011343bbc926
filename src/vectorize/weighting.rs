//! The formulas of TF-IDF.
//!
//! A term matters to a document if the document uses it often (tf) and few others use it (idf):
//!
//! weight = tf × idf ÷ the length of the document's vector
//!
//! Books and libraries agree on that much, and differ in every factor.
//!
//! ```
//! use wordglass::vectorize::{Idf, Tf, Weighting};
//!
//! let textbook = Weighting { tf: Tf::Relative, idf: Idf::Plain, ..Weighting::default() };
//! // A term that is 2 of a document's 8 words, and is in 1 of 4 documents.
//! assert_eq!(textbook.term_frequency(2.0, 8.0, 3.0), 0.25);
//! assert_eq!(textbook.inverse_document_frequency(1.0, 4.0), 4f64.ln());
//! ```

use serde::{Deserialize, Serialize};

use crate::arithmetic::{LogBase, Number};

/// One choice for each factor of a weight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Weighting {
    /// How a count becomes a term frequency.
    pub tf: Tf,
    /// How a document frequency becomes an inverse document frequency.
    pub idf: Idf,
    /// The base of every logarithm in `tf` and `idf`.
    pub log_base: LogBase,
    /// What each document's weights are divided by.
    pub norm: Norm,
}

impl Default for Weighting {
    fn default() -> Self {
        Self { tf: Tf::Count, idf: Idf::Smooth, log_base: LogBase::E, norm: Norm::L2 }
    }
}

/// The term frequency of a term that occurs. One that does not always has 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Tf {
    /// The count itself.
    Count,
    /// count ÷ the sum of the document's counts
    Relative,
    /// 1
    Binary,
    /// 1 + log(count)
    Log,
    /// 0.5 + 0.5 × count ÷ the document's highest count
    Augmented,
}

/// The inverse document frequency of a term that is in df of N documents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Idf {
    /// log((1 + N) ÷ (1 + df)) + 1
    Smooth,
    /// log(N ÷ df) + 1
    PlusOne,
    /// log(N ÷ df)
    Plain,
    /// log(N ÷ (1 + df)), which is below 0 for a term in every document
    Shifted,
    /// log((N − df) ÷ df), but at least 0
    Probabilistic,
    /// 1
    None,
}

/// The length of a document's vector.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Norm {
    /// The square root of the sum of squares.
    L2,
    /// The sum of absolute values.
    L1,
    /// Weights are not divided.
    None,
}

impl Weighting {
    /// Plain counts.
    pub const COUNTS: Self =
        Self { tf: Tf::Count, idf: Idf::None, log_base: LogBase::E, norm: Norm::None };

    /// The term frequency, from a count above 0 and the sum and the highest of the document's counts.
    #[inline]
    pub fn term_frequency<N: Number>(self, count: N, total: N, highest: N) -> N {
        match self.tf {
            Tf::Count => count,
            Tf::Relative => count / total,
            Tf::Binary => N::from(1.0),
            Tf::Log => N::from(1.0) + count.logarithm(self.log_base),
            Tf::Augmented => N::from(0.5) + N::from(0.5) * (count / highest),
        }
    }

    /// The inverse document frequency of a term that is in `df` of `documents` documents.
    ///
    /// Where the formula would divide by a `df` of 0, the term gets no weight.
    pub fn inverse_document_frequency<N: Number>(self, df: N, documents: N) -> N {
        let one = || N::from(1.0);
        let log = |ratio: N| ratio.logarithm(self.log_base);
        match self.idf {
            Idf::None => one(),
            Idf::Smooth => log((one() + documents) / (one() + df)) + one(),
            Idf::Shifted => log(documents / (one() + df)),
            _ if df.value() == 0.0 => N::from(0.0),
            Idf::PlusOne => log(documents / df) + one(),
            Idf::Plain => log(documents / df),
            Idf::Probabilistic => log(one().greater((documents - df.clone()) / df)),
        }
    }
}

impl Norm {
    /// What a document's weights are divided by, if anything.
    #[inline]
    pub fn length<N: Number>(self, weights: impl Iterator<Item = N>) -> Option<N> {
        match self {
            Self::L2 => Some(N::total(weights.map(N::squared)).root()),
            Self::L1 => Some(N::total(weights.map(N::absolute))),
            Self::None => None,
        }
    }
}
