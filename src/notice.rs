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
    UnreadableBytes {
        /// The name that it was opened under.
        file: String,
        /// What it was read as.
        encoding: String,
    },
    /// Rows above a table's header were left out.
    TitleRows {
        /// The name that it was opened under.
        file: String,
        /// How many rows.
        count: usize,
        /// The cells of the first, on one line.
        text: String,
    },
    /// A row was taken for the header by its shape alone.
    GuessedHeader {
        /// The name that it was opened under.
        file: String,
        /// The row's cells, on one line.
        text: String,
    },
    /// Other columns than the one that was guessed hold sentences too.
    UnusedColumns {
        /// The name that it was opened under.
        file: String,
        /// How many such columns.
        count: usize,
        /// The headings of the first few, or their numbers from 1.
        columns: Vec<String>,
    },
    /// Other sheets than the one that was guessed hold cells too.
    OtherSheets {
        /// The name that it was opened under.
        file: String,
        /// The one that was read.
        sheet: String,
        /// How many others.
        count: usize,
        /// The names of the first few.
        sheets: Vec<String>,
    },
    /// Files that have no reader came with others, and were left out.
    SkippedFiles {
        /// How many were left out.
        count: usize,
        /// The names of the first few.
        files: Vec<String>,
    },
    /// A vocab file ends in one unfinished line more than the counts are of, which was left out.
    StrayWord {
        /// The name that it was opened under.
        file: String,
        /// Counted from 1.
        line: usize,
        /// What is on that line.
        word: String,
    },
    /// Text without spaces was cut at changes of script or into characters, not into real words.
    UnspacedText,
    /// Text without spaces met a tokenizer that needs them, so whole clauses became terms.
    UnspacedTextUncut,
    /// The page went on without a dictionary, so the result will change when it comes.
    Provisional {
        /// The one that is awaited.
        dictionary: DictionaryName,
    },
    /// scikit-learn's pattern dropped words of one character.
    ShortWordsDropped {
        /// How many in all.
        count: usize,
        /// The first few.
        words: Vec<String>,
    },
    /// scikit-learn's pattern cut words at their combining marks.
    MarksCutWords,
    /// Documents have no terms left.
    EmptyDocuments {
        /// How many in all.
        count: usize,
        /// The first few.
        documents: Vec<usize>,
        /// What took their last word.
        step: EmptiedBy,
    },
    /// Terms of a supplied vocabulary occur in no document.
    UnusedVocabulary {
        /// How many in all.
        count: usize,
        /// The first few.
        words: Vec<String>,
    },
    /// Terms of a new document are not in the fitted vocabulary.
    UnknownWords {
        /// How many in all.
        count: usize,
        /// The first few.
        words: Vec<String>,
    },
    /// Documents have terms, but the idf of every one is 0.
    ZeroWeights {
        /// How many in all.
        count: usize,
        /// The first few.
        documents: Vec<usize>,
    },
    /// Terms have an idf below 0.
    NegativeIdf {
        /// How many in all.
        count: usize,
        /// The first few.
        words: Vec<String>,
    },
    /// Rows are all zeros, so they have no direction: their similarity is given as 0.
    ZeroVectors {
        /// How many in all.
        count: usize,
        /// The first few.
        documents: Vec<usize>,
    },
    /// Rows of zeros were clustered with the rest, as scikit-learn does.
    ZeroVectorsClustered {
        /// How many in all.
        count: usize,
        /// The first few.
        documents: Vec<usize>,
    },
    /// k-means ran out of iterations before it settled.
    NotConverged {
        /// How many it made.
        iterations: usize,
    },
    /// k-means stopped while some clusters had no members.
    EmptyClusters {
        /// How many clusters.
        count: usize,
    },
    /// Documents without weights were left out of the clusters and the map.
    LeftOut {
        /// How many in all.
        count: usize,
        /// The first few.
        documents: Vec<usize>,
    },
    /// No term occurs in two documents.
    NothingShared,
    /// Some documents share no term with any other.
    Isolated {
        /// How many in all.
        count: usize,
        /// The first few.
        documents: Vec<usize>,
    },
    /// There were too many documents to compare them all, so a seeded sample was used.
    Sampled {
        /// How many documents were compared.
        sample: usize,
        /// How many there are.
        total: usize,
    },
    /// Other seeds gave other clusters.
    SeedsDisagree {
        /// How many seeds gave other clusters.
        differing: usize,
        /// Out of how many.
        tried: usize,
    },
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
