//! Where one document ends and the next begins.

use serde::{Deserialize, Serialize};

use crate::language::{detect_language, sentence_spans};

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
pub(super) fn documents(text: &str, split: Split) -> Box<dyn Iterator<Item = (usize, &str)> + '_> {
    match split {
        Split::Sentences => Box::new(sentences(text)),
        _ => Box::new(runs_of_lines(text, split == Split::Paragraphs)),
    }
}

fn runs_of_lines(text: &str, join: bool) -> impl Iterator<Item = (usize, &str)> {
    let is_written = |(_, (_, line)): &(usize, (usize, &str))| !line.trim().is_empty();
    let mut lines = lines(text).enumerate().peekable();
    std::iter::from_fn(move || {
        let (number, (start, line)) = lines.find(is_written)?;
        let mut end = start + line.len();
        while join && let Some((_, (start, line))) = lines.next_if(is_written) {
            end = start + line.len();
        }
        Some((number, text[start..end].trim()))
    })
}

fn sentences(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let language = detect_language(&text.lines().take(200).collect::<Vec<_>>());
    let (mut starts, mut number) = (lines(text).skip(1).peekable(), 0);
    sentence_spans(text, language).into_iter().map(move |span| {
        while starts.next_if(|&(start, _)| start <= span.start).is_some() {
            number += 1;
        }
        (number, &text[span])
    })
}

/// The line, counted from 0, on which each document starts.
pub fn first_lines(text: &str, split: Split) -> Vec<usize> {
    documents(text, split).map(|(line, _)| line).collect()
}
