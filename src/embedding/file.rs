//! Word vectors as text: a word and its numbers on each line.
//!
//! That is all of GloVe's format. word2vec's, which fastText's `.vec` shares, starts with a line
//! of two numbers: the words and the dimensions.
//!
//! ```
//! use wordglass::embedding::{VectorFormat, VectorReader};
//!
//! let vectors = VectorReader::read(b"3 2\nowl 1 0.5\ncat 1 0\nfog 0 1\n", 2)?;
//! assert_eq!(vectors.to_text(VectorFormat::Glove, 0..2), "owl 1 0.5\ncat 1 0\n");
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::fmt::Write;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::WordVectors;

/// The two text formats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum VectorFormat {
    /// With a first line of sizes.
    #[default]
    Word2vec,
    /// Without.
    Glove,
}

impl WordVectors {
    /// The lines of some rows, after the format's first line if they start at 0. Every number
    /// reads back exactly. A space within a word is written as `_`, as other readers need.
    pub fn to_text(&self, format: VectorFormat, rows: Range<usize>) -> String {
        let mut text = String::new();
        if format == VectorFormat::Word2vec && rows.start == 0 {
            _ = writeln!(text, "{} {}", self.size(), self.table().dimensions());
        }
        for row in rows.start..rows.end.min(self.size()) {
            text += &self.word(row).replace(|c: char| c.is_ascii_whitespace(), "_");
            self.table().row(row).iter().for_each(|value| _ = write!(text, " {value}"));
            text.push('\n');
        }
        text
    }
}
