//! How to read a file. Whatever is not given is guessed.

use serde::{Deserialize, Serialize};

use super::Split;
use crate::Language;

/// How to read a file.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    /// The file's name or path. Its extension gives the format; without one, the content does.
    pub name: String,
    /// The language that the text is probably in, which helps to tell a short file's encoding.
    pub language: Option<Language>,
    /// The encoding, by any of its WHATWG labels.
    pub encoding: Option<String>,
    /// What counts as one document in plain text.
    pub split: Split,
    /// Whether plain text is one document, named after its file. It is when several come together.
    pub whole: Option<bool>,
    /// The character between cells, or `"none"` for a single column.
    pub separator: Option<String>,
    /// The name of a workbook's sheet.
    pub sheet: Option<String>,
    /// The row of headings.
    pub header: Option<Header>,
    /// The column of the documents.
    pub text_column: Option<Column>,
    /// The column of their labels.
    pub label_column: Option<Column>,
    /// The column of their names.
    pub name_column: Option<Column>,
    /// The bytes were pasted or fetched, so they are in no folder, and "Copy as Python" has no
    /// file to open.
    pub in_memory: bool,
}

/// Where a table's headings are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged, expecting = "expected true, false or the number of a line")]
pub enum Header {
    /// In the first row, or nowhere.
    First(bool),
    /// On this line, counted from 1. What is above it is a title.
    Line(usize),
}

/// A column of a table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged, expecting = "expected a heading, a column's index or false")]
pub enum Column {
    /// Counted from 0.
    Index(usize),
    /// By its heading, in any letter case.
    Heading(String),
    /// `false` for none, and `true` to have it guessed.
    Wanted(bool),
}
