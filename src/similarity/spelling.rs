//! "Did you mean": the terms nearest to a word by edit distance.

use serde::Serialize;

use super::{Unit, levenshtein};
use crate::ranking::best;
use crate::vectorize::Counts;

/// Longer words than this are not mistyped terms.
const LONGEST: usize = 64;

/// A term that a word may be a slip for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Suggestion {
    /// The term.
    pub term: String,
    /// The edits from the word to it. A Korean syllable counts as its jamo.
    pub distance: usize,
}

/// Up to `count` terms within two edits of `word`, or within one if it is short. The nearest come
/// first, and among equals those in most documents.
///
/// ```
/// use wordglass::{Options, similarity::did_you_mean, tfidf};
///
/// let model = tfidf(&["bright sun", "night sky"], &Options::default())?;
/// assert_eq!(did_you_mean(&model.counts, "brigt", 3)[0].term, "bright");
/// # Ok::<(), wordglass::Error>(())
/// ```
pub fn did_you_mean(counts: &Counts, word: &str, count: usize) -> Vec<Suggestion> {
    let word = Unit::Jamo.prepare(word);
    let length = word.chars().count();
    let most = if length > LONGEST { 0 } else { (length / 2).min(2) };
    let documents = counts.matrix.rows() as f64 + 1.0;
    let near = counts.terms().enumerate().filter_map(|(column, term)| {
        let term = Unit::Jamo.prepare(counts.plain(term));
        let distance = (term.chars().count().abs_diff(length) <= most)
            .then(|| levenshtein(&word, &term, Unit::Codepoint))?;
        let distance = distance.ok().filter(|&distance| distance <= most)?;
        Some((column, f64::from(counts.document_frequency[column]) / documents - distance as f64))
    });
    let suggestion = |(column, score): (usize, f64)| Suggestion {
        term: counts.plain(counts.term(column)).into(),
        distance: -score.floor() as usize,
    };
    best(near, count).into_iter().map(suggestion).collect()
}
