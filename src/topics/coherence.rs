//! UMass coherence: whether a topic's likeliest words really occur together.
//!
//! For each pair of them it takes the documents with the likelier word, and the logarithm of the
//! share that has the other too. The coherence is the mean: 0 at best, and lower the worse.
//!
//! ```
//! use wordglass::matrix::Matrix;
//! use wordglass::topics::{coherence, word_pairs};
//!
//! let counts = Matrix::from_rows("counts", &[[1.0, 1.0], [3.0, 0.0]])?.to_sparse();
//! // Of the two documents with the first word, one has the second.
//! let found = coherence(&word_pairs(&counts, &[0, 1])).unwrap();
//! assert!((found - 0.5_f64.ln()).abs() < 1e-9);
//! # Ok::<(), wordglass::Error>(())
//! ```

use super::Assignment;
use crate::arithmetic::Number;
use crate::matrix::Sparse;

/// How many of a topic's words are judged.
pub const COHERENCE_WORDS: usize = 10;

/// gensim adds this share of the documents, so that a pair that never meets has a logarithm.
const NEVER: f64 = 1e-12;

/// Two of a topic's words.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct WordPair {
    /// Their columns, the likelier first.
    pub terms: [usize; 2],
    /// The number of documents with both.
    pub together: f64,
    /// The number with the first.
    pub first: f64,
    /// ln(together ÷ first).
    pub score: f64,
}

/// Every pair of `terms`, which come likeliest first and each occur somewhere.
pub fn word_pairs(counts: &Sparse, terms: &[usize]) -> Vec<WordPair> {
    let by_term = counts.transposed();
    // With a bit for each document, two words' documents are intersected 64 at a time.
    let as_bits = |&term: &usize| {
        let mut bits = vec![0_u64; counts.rows().div_ceil(64)];
        for (document, _) in by_term.row(term).iter() {
            bits[document / 64] |= 1 << (document % 64);
        }
        bits
    };
    let documents: Vec<_> = terms.iter().map(as_bits).collect();
    let pair = |(a, b): (usize, usize)| {
        let both = documents[a].iter().zip(&documents[b]).map(|(a, b)| (a & b).count_ones());
        let together = f64::from(both.sum::<u32>());
        let first = by_term.row(terms[a]).columns.len() as f64;
        let score = ((together + NEVER * counts.rows() as f64) / first).ln();
        WordPair { terms: [terms[a], terms[b]], together, first, score }
    };
    (0..terms.len()).flat_map(|a| (a + 1..terms.len()).map(move |b| (a, b))).map(pair).collect()
}

/// The mean score of the pairs, if there are any.
pub fn coherence(pairs: &[WordPair]) -> Option<f64> {
    let total = f64::total(pairs.iter().map(|pair| pair.score));
    (!pairs.is_empty()).then(|| total / pairs.len() as f64)
}

impl Assignment {
    /// The pairs of a topic's likeliest words.
    pub fn word_pairs(&self, topic: usize) -> Vec<WordPair> {
        let top = self.top_terms(topic, 1.0, COHERENCE_WORDS);
        word_pairs(&self.counts, &top.into_iter().map(|(term, _)| term).collect::<Vec<_>>())
    }
}
