//! A text in pieces, and how it came to be cut so.

use serde::Serialize;

/// Pieces with the reasons for them.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SubwordCut"))]
pub struct Cut {
    /// In the order of the text.
    pub pieces: Vec<CutPiece>,
    /// The decisions, in the order in which they were made.
    pub reasons: Vec<CutReason>,
}

impl Cut {
    /// Each piece as it is written.
    pub fn labels(&self) -> Vec<&str> {
        self.pieces.iter().map(|piece| &*piece.label).collect()
    }
}

/// One token.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CutPiece {
    /// Its characters, with any `</w>`, `##` or `▁`.
    pub label: String,
    /// Whether the vocabulary has it.
    pub known: bool,
    /// Whether the coming step of training merges or drops it.
    pub lit: bool,
}

impl CutPiece {
    pub(super) fn new(label: &str, known: bool) -> Self {
        Self { label: label.into(), known, lit: false }
    }
}

/// One decision in cutting a word.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CutReason {
    /// BPE applies a merge that it learnt.
    Merge {
        /// When it was learnt, counted from 0.
        step: usize,
        /// The first of the two symbols.
        left: String,
        /// The second.
        right: String,
    },
    /// `piece` is the longest of WordPiece's pieces that `rest` starts with.
    Longest {
        /// What is left of the word.
        rest: String,
        /// With any `##` or `▁`.
        piece: String,
    },
    /// There is no piece for `character`. WordPiece then gives up on the word.
    Unknown {
        /// One grapheme.
        character: String,
    },
    /// Unigram's most probable cut has `piece`.
    Probable {
        /// With any `##` or `▁`.
        piece: String,
        /// Its share of all the pieces that the corpus is expected to use.
        probability: f64,
    },
}
