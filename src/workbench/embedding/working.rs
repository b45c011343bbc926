//! The working of any cosine in the view.

use serde::{Deserialize, Serialize};

use super::{VectorSource, WindowMatrix};
use crate::Error;
use crate::embedding::{Blend, CosineParts};
use crate::matrix::Row;
use crate::ranking::best_indices;
use crate::workbench::{Outcome, Workbench};

/// So many products are listed, the largest first.
const LISTED: usize = 8;

/// Which cosine.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CosineQuestion {
    /// Of two words.
    Words {
        /// Among which vectors.
        source: VectorSource,
        /// One word.
        a: String,
        /// The other.
        b: String,
    },
    /// Of b − a + c and a word.
    Analogy {
        /// Among which vectors.
        source: VectorSource,
        /// a, b and c.
        words: [String; 3],
        /// The word that their sum is compared with.
        b: String,
    },
    /// Of the mean vectors of a text and a document.
    Means {
        /// Among which vectors.
        source: VectorSource,
        /// As it was typed.
        text: String,
        /// Its index.
        document: usize,
    },
    /// Of their TF-IDF vectors.
    Tfidf {
        /// As it was typed.
        text: String,
        /// Its index.
        document: usize,
    },
    /// Of two words' rows of co-occurrence counts.
    Rows {
        /// Of which words, and how they are counted.
        matrix: WindowMatrix,
        /// One word.
        a: String,
        /// The other.
        b: String,
    },
}

/// One term of a dot product.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CosineTerm {
    /// The dimension, by number or by word.
    pub label: String,
    /// The two values in it.
    pub values: (f64, f64),
    /// Their product.
    pub product: f64,
}

/// A cosine, down to its products.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CosineWorking {
    /// The dot product, the lengths and the result.
    pub cosine: CosineParts,
    /// The largest products.
    pub terms: Vec<CosineTerm>,
    /// How many others are not 0, and their sum.
    pub others: (usize, f64),
}

fn working(a: &[f64], b: &[f64], label: impl Fn(usize) -> String) -> CosineWorking {
    let pairs = a.iter().copied().zip(b.iter().copied());
    let sizes =
        pairs.clone().map(|(a, b)| (a * b).abs()).enumerate().filter(|&(_, size)| size > 0.0);
    let term =
        |at: usize| CosineTerm { label: label(at), values: (a[at], b[at]), product: a[at] * b[at] };
    let terms: Vec<_> = best_indices(sizes.clone(), LISTED).into_iter().map(term).collect();
    let cosine = CosineParts::of(pairs);
    let rest = cosine.dot - terms.iter().map(|term| term.product).sum::<f64>();
    CosineWorking { cosine, others: (sizes.count() - terms.len(), rest), terms }
}

fn of_blends(a: Option<Blend>, b: Option<Blend>) -> Option<CosineWorking> {
    let [a, b] = [a?, b?]
        .map(|blend| blend.values().iter().map(|&value| f64::from(value)).collect::<Vec<_>>());
    Some(working(&a, &b, |at| (at + 1).to_string()))
}

fn of_rows(a: Row, b: Row, columns: usize, label: impl Fn(usize) -> String) -> CosineWorking {
    working(&a.to_dense(columns), &b.to_dense(columns), label)
}

impl Workbench {
    /// Why a cosine is what it is.
    pub fn vector_cosine(&self, question: CosineQuestion) -> Outcome<CosineWorking> {
        let found = match question {
            CosineQuestion::Words { source, a, b } => {
                let vectors = &self.vector_space(source)?.vectors;
                of_blends(vectors.of_word(&a), vectors.of_word(&b))
            }
            CosineQuestion::Analogy { source, words, b } => {
                let vectors = &self.vector_space(source)?.vectors;
                of_blends(
                    vectors.analogy(words.each_ref().map(String::as_str)).ok(),
                    vectors.of_word(&b),
                )
            }
            CosineQuestion::Means { source, text, document } => {
                let vectors = &self.vector_space(source)?.vectors;
                let both =
                    [self.text_words(source, &text)?, self.document_words(source, document)?];
                let [a, b] = both.map(|words| vectors.mean(words.iter().map(String::as_str)));
                of_blends(Some(a), Some(b))
            }
            CosineQuestion::Tfidf { text, document } => {
                let model = &self.vectors()?.model;
                let (query, all) = (model.transform(&[text])?.weights, &model.weights);
                let label = |term| model.counts.term(term).into();
                (document < all.rows())
                    .then(|| of_rows(query.row(0), all.row(document), all.columns(), label))
            }
            CosineQuestion::Rows { matrix, a, b } => {
                let (counts, lexicon) =
                    (self.window_counts(matrix)?, self.vector_lexicon(matrix.training)?);
                let [a, b] =
                    [a, b].map(|word| lexicon.find(&word).map(|row| counts.row(row as usize)));
                let label = |column| matrix.counting.label(&lexicon, column);
                a.zip(b).map(|(a, b)| of_rows(a, b, counts.columns(), label))
            }
        };
        Ok(found.ok_or(Error::NoSuchNumber)?)
    }
}
