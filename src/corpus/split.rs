//! Where one document ends and the next begins.

use serde::{Deserialize, Serialize};

/// What counts as one document in plain text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Split {
    /// Each line that is not blank.
    #[default]
    Lines,
    /// Each run of lines between blank ones.
    Paragraphs,
    /// Each sentence.
    Sentences,
}

/// Each line with its byte offset, whether lines end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(move |line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
}

/// Each document, with the number of its first line.
pub(super) fn documents(text: &str, split: Split) -> impl Iterator<Item = (usize, &str)> {
    let is_written = |(_, (_, line)): &(usize, (usize, &str))| !line.trim().is_empty();
    let mut lines = lines(text).enumerate().peekable();
    std::iter::from_fn(move || {
        let (number, (start, line)) = lines.find(is_written)?;
        let mut end = start + line.len();
        while split == Split::Paragraphs
            && let Some((_, (start, line))) = lines.next_if(is_written)
        {
            end = start + line.len();
        }
        Some((number, text[start..end].trim()))
    })
}

/// The line, counted from 0, on which each document starts.
pub fn first_lines(text: &str, split: Split) -> Vec<usize> {
    documents(text, split).map(|(line, _)| line).collect()
}
