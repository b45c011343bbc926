//! Subwords: learn a small vocabulary of pieces, from which any word can be put together.
//!
//! BPE and WordPiece start from characters and merge; Unigram starts from many pieces and prunes.
//! The smallest piece is a grapheme, so none is ever a broken character.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::subword::{Algorithm, Training, Words};
//!
//! let text = "low ".repeat(5) + &"lower ".repeat(2) + &"newest ".repeat(6) + &"widest ".repeat(3);
//! let words = Words::of(&[text], &Default::default())?;
//! let model = Training::new(words, Algorithm::Bpe, Some(10))?.fit()?;
//! assert_eq!(model.merges()[..3], [("e", "s"), ("es", "t"), ("est", "</w>")]);
//! assert_eq!(model.cut("lowest")?.labels(), ["low", "est</w>"]);
//! # Ok::<(), wordglass::Error>(())
//! ```

mod cut;
mod merges;
mod merging;
mod model;
mod pairs;
mod unigram;
mod words;

use serde::{Deserialize, Serialize};

pub use cut::{Cut, CutPiece, CutReason};
pub use merges::{Candidate, Merges};
pub use model::{Learnt, MOST_PIECES, Model, Training};
pub use unigram::{Round, Rounds, Verdict};
pub use words::{Reading, Words};

/// BPE's symbol for the end of a word.
const END: &str = "</w>";
/// WordPiece's mark on a piece that does not start its word.
const CONTINUES: &str = "##";
/// Unigram's symbol for the start of a word.
const START: &str = "▁";

/// One step of a stepper visits about this many characters.
const STEP_UNITS: usize = 1 << 15;
/// How many of the contenders in each decision are remembered.
const CONTENDERS: usize = 8;
/// No place, no pair or no piece.
const NONE: u32 = u32::MAX;

/// A way to learn pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SubwordAlgorithm"))]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    /// Byte-pair encoding: merge the most frequent pair.
    #[default]
    Bpe,
    /// Merge the pair that is most frequent for the frequency of its parts.
    WordPiece,
    /// SentencePiece's model: drop the pieces that the text misses least.
    Unigram,
}
