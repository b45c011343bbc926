//! Notices: things worth knowing about a result that is nevertheless valid.

use serde::Serialize;

use crate::EmptiedBy;
use crate::text::DictionaryName;

/// A notice names at most this many documents or words; its `count` covers the rest.
pub(crate) const EXAMPLES: usize = 5;

/// A code and its values, worded by the page. Documents are numbered from 0.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Notice {
    /// Some bytes of a file are not text in its encoding, and became U+FFFD.
    UnreadableBytes { file: String, encoding: String },
    /// Rows above a table's header were left out. `text` is the first.
    TitleRows { file: String, count: usize, text: String },
    /// A row was taken for the header by its shape alone.
    GuessedHeader { file: String, text: String },
    /// Other columns than the one that was guessed hold sentences too.
    UnusedColumns { file: String, count: usize, columns: Vec<String> },
    /// Other sheets than the one that was guessed hold cells too.
    OtherSheets { file: String, sheet: String, count: usize, sheets: Vec<String> },
    /// Files that have no reader came with others, and were left out.
    SkippedFiles { count: usize, files: Vec<String> },
    /// A vocab file ends in one unfinished line more than the counts are of, which was left out.
    StrayWord { file: String, line: usize, word: String },
    /// Text without spaces was cut at changes of script or into characters, not into real words.
    UnspacedText,
    /// Text without spaces met a tokenizer that needs them, so whole clauses became terms.
    UnspacedTextUncut,
    /// The page went on without a dictionary, so the result will change when it comes.
    Provisional { dictionary: DictionaryName },
    /// scikit-learn's pattern dropped words of one character.
    ShortWordsDropped { count: usize, words: Vec<String> },
    /// scikit-learn's pattern cut words at their combining marks.
    MarksCutWords,
    /// Documents have no terms left.
    EmptyDocuments { count: usize, documents: Vec<usize>, step: EmptiedBy },
    /// Terms of a supplied vocabulary occur in no document.
    UnusedVocabulary { count: usize, words: Vec<String> },
    /// Terms of a new document are not in the fitted vocabulary.
    UnknownWords { count: usize, words: Vec<String> },
    /// Documents have terms, but the idf of every one is 0.
    ZeroWeights { count: usize, documents: Vec<usize> },
    /// Terms have an idf below 0.
    NegativeIdf { count: usize, words: Vec<String> },
    /// Rows are all zeros, so they have no direction: their similarity is given as 0.
    ZeroVectors { count: usize, documents: Vec<usize> },
    /// Rows of zeros were clustered with the rest, as scikit-learn does.
    ZeroVectorsClustered { count: usize, documents: Vec<usize> },
    /// k-means ran out of iterations before it settled.
    NotConverged { iterations: usize },
    /// k-means stopped while some clusters had no members.
    EmptyClusters { count: usize },
    /// Documents without weights were left out of the clusters and the map.
    LeftOut { count: usize, documents: Vec<usize> },
    /// No term occurs in two documents.
    NothingShared,
    /// Some documents share no term with any other.
    Isolated { count: usize, documents: Vec<usize> },
    /// There were too many documents to compare them all, so a seeded sample was used.
    Sampled { sample: usize, total: usize },
    /// Other seeds gave other clusters.
    SeedsDisagree { differing: usize, tried: usize },
}

/// Counts `items` and builds a notice from the first few, unless there are none.
pub(crate) fn about<T>(
    items: impl IntoIterator<Item = T>,
    notice: impl FnOnce(usize, Vec<T>) -> Notice,
) -> Option<Notice> {
    let mut items = items.into_iter().fuse();
    let first: Vec<T> = items.by_ref().take(EXAMPLES).collect();
    (!first.is_empty()).then(|| notice(first.len() + items.count(), first))
}
