//! How much Wordglass takes on.
//!
//! WebAssembly aborts when memory runs out, so every size is checked before it is allocated.

use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// A quantity that has a ceiling.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    /// Bytes of text in a corpus, after any unpacking.
    CorpusBytes,
    /// Documents in a corpus.
    Documents,
    /// Columns of a table in a file.
    Columns,
    /// Cells of a table in a file.
    TableCells,
    /// Bytes of documents that a Python script holds itself.
    ScriptBytes,
    /// Cells of a sparse matrix that are not zero.
    Entries,
    /// Distinct terms.
    Terms,
    /// Bytes in all the distinct terms together, which long n-grams can multiply.
    TermBytes,
    /// Bytes in the distinct words that subwords are learnt from. Each can take a hundred more.
    SubwordBytes,
    /// Cells of any dense array.
    DenseCells,
    /// Bytes in one call of `tokenize`.
    TokenizeBytes,
    /// Documents in a whole pairwise matrix.
    PairwiseDocuments,
    /// Units on each side of an edit distance.
    EditUnits,
    /// Units on each side of an alignment.
    AlignmentUnits,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::CorpusBytes | Self::TermBytes => 128 << 20,
            Self::Documents => 500_000,
            Self::Columns => 16_384,
            Self::ScriptBytes | Self::SubwordBytes => 8 << 20,
            Self::Entries | Self::TableCells => 20_000_000,
            Self::Terms => 2_000_000,
            Self::DenseCells => 25_000_000,
            Self::TokenizeBytes => 1 << 20,
            Self::PairwiseDocuments | Self::AlignmentUnits => 5_000,
            Self::EditUnits => 200_000,
        }
    }

    /// Refuses a size above the limit.
    pub fn check(self, size: usize) -> Result<()> {
        if size > self.most() {
            return Err(Error::TooLarge { limit: self, most: self.most() });
        }
        Ok(())
    }

    /// What is counted, and what to do when there is too much of it.
    pub(crate) const fn advice(self) -> &'static str {
        match self {
            Self::CorpusBytes => "bytes of text in a corpus; use a part of it",
            Self::Documents => "documents; use a sample of them",
            Self::Columns => "columns in a table; keep only the texts, labels and names",
            Self::TableCells => "cells in a table; keep only the texts, labels and names",
            Self::ScriptBytes => "bytes of documents in a script; save them as CSV, and open that",
            Self::Entries => "entries in a matrix; use fewer documents or shorter n-grams",
            Self::Terms => "terms; use fewer documents or shorter n-grams",
            Self::TermBytes => "bytes of distinct terms; use shorter n-grams",
            Self::SubwordBytes => "bytes of distinct words; train on a sample",
            Self::DenseCells => {
                "cells in a dense array; read it with `row`, or keep fewer terms with `maxFeatures`"
            }
            Self::TokenizeBytes => "bytes in one call of `tokenize`; pass one document at a time",
            Self::PairwiseDocuments => "documents in a pairwise matrix; use `neighbours`",
            Self::EditUnits => "units on each side of an edit distance; compare by word",
            Self::AlignmentUnits => "units on each side of an alignment; use `levenshtein`",
        }
    }
}

/// Refuses a dense array of this shape if it has too many cells.
pub(crate) fn check_dense(rows: usize, columns: usize) -> Result<()> {
    Limit::DenseCells.check(rows.saturating_mul(columns))
}
