//! UCI's bag-of-words format: a `docword` file of counts, and a `vocab` file of words.
//!
//! `docword` has three numbers, one a line: the documents, the words, and the entries. Each entry
//! is a line "document word count", with ids from 1. Line n of `vocab` is word n.

use std::collections::HashSet;

use serde::Serialize;

use super::split::lines;
use crate::{Error, Limit, Notice, Result};

/// What is wrong with a line of a bag of words.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LineFault {
    /// The line is not as many whole numbers as it should be.
    #[error("expected {numbers} whole number(s)")]
    NotNumbers { numbers: usize },
    /// The file ends early.
    #[error("the file ends after {found} of its {expected} entries")]
    Truncated { expected: usize, found: usize },
    /// It goes on too long.
    #[error("the header promises only {expected} entries")]
    TooManyEntries { expected: usize },
    /// A document's id is out of range.
    #[error("document {id} is not from 1 to {most}")]
    DocumentId { id: usize, most: usize },
    /// A word's id is out of range.
    #[error("word {id} is not from 1 to {most}")]
    WordId { id: usize, most: usize },
    /// The vocabulary is not as long as the header says.
    #[error("the vocabulary has {found} words, but the counts are of {expected}")]
    VocabularyLength { expected: usize, found: usize },
    /// The vocabulary has a word twice.
    #[error("\"{word}\" is in the vocabulary twice")]
    RepeatedWord { word: String },
}

/// Documents that are only counts of words.
#[derive(Debug, Clone, PartialEq)]
pub struct Bag {
    /// The number of documents.
    pub documents: usize,
    /// The vocabulary.
    pub words: Vec<String>,
    /// Document, word and count, with ids from 0, sorted and without repeats.
    pub entries: Vec<[u32; 3]>,
    /// What reading found worth telling.
    pub notice: Option<Notice>,
}

/// The whole numbers on a line, if it is exactly `N` of them.
fn numbers<const N: usize>(line: &str) -> Option<[u32; N]> {
    let mut fields = line.split_ascii_whitespace();
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = fields.next()?.parse().ok()?;
    }
    fields.next().is_none().then_some(numbers)
}

/// The lines that are not blank, numbered from 1.
fn written(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(lines(text))
        .map(|(number, (_, line))| (number, line.trim_ascii()))
        .filter(|(_, line)| !line.is_empty())
}

impl Bag {
    /// Whether `text` starts as a `docword` file does.
    pub fn is_docword(text: &str) -> bool {
        let mut lines = written(text).map(|(_, line)| line);
        (0..3).all(|_| lines.next().and_then(numbers::<1>).is_some())
            && lines.next().and_then(numbers::<3>).is_some()
    }

    /// Reads the two files, each given as its name and its text.
    pub fn parse((file, counts): (&str, &str), (vocab_file, vocab): (&str, &str)) -> Result<Self> {
        let fault = |file: &str, line, fault| Error::BadLine { file: file.into(), line, fault };
        let (mut lines, mut last_line) = (written(counts), 0);
        let mut header = [0; 3];
        for number in &mut header {
            let (line, text) = lines.next().unwrap_or((last_line + 1, ""));
            let [value] = numbers(text)
                .ok_or_else(|| fault(file, line, LineFault::NotNumbers { numbers: 1 }))?;
            (*number, last_line) = (value as usize, line);
        }
        let [documents, most_words, expected] = header;
        Limit::Documents.check(documents)?;
        Limit::Terms.check(most_words)?;
        Limit::Entries.check(expected)?;

        let mut entries = Vec::new();
        while let Some((line, text)) = lines.next() {
            let found = entries.len();
            let problem = match numbers::<3>(text) {
                _ if found == expected => LineFault::TooManyEntries { expected },
                None if found + 1 < expected && lines.next().is_none() => {
                    LineFault::Truncated { expected, found }
                }
                None => LineFault::NotNumbers { numbers: 3 },
                Some([id, ..]) if !(1..=documents).contains(&(id as usize)) => {
                    LineFault::DocumentId { id: id as usize, most: documents }
                }
                Some([_, id, _]) if !(1..=most_words).contains(&(id as usize)) => {
                    LineFault::WordId { id: id as usize, most: most_words }
                }
                Some([document, word, count]) => {
                    entries.push([document - 1, word - 1, count]);
                    last_line = line;
                    continue;
                }
            };
            return Err(fault(file, line, problem));
        }
        if entries.len() < expected {
            return Err(fault(
                file,
                last_line + 1,
                LineFault::Truncated { expected, found: entries.len() },
            ));
        }
        entries.sort_unstable();
        entries.dedup_by(|next, kept| {
            let same = next[..2] == kept[..2];
            kept[2] = kept[2].saturating_add(if same { next[2] } else { 0 });
            same
        });
        entries.retain(|&[.., count]| count > 0);

        // Copies of UCI's KOS end in a stray word with no line break after it, which no count uses.
        let stray = written(vocab)
            .nth(most_words)
            .filter(|(_, word)| vocab.ends_with(word) && written(vocab).count() == most_words + 1);
        let vocab = &vocab[..vocab.len() - stray.map_or(0, |(_, word)| word.len())];
        let notice = stray.map(|(line, word)| Notice::StrayWord {
            file: vocab_file.into(),
            line,
            word: word.into(),
        });
        let found = written(vocab).count();
        if found != most_words {
            let first_wrong = written(vocab).nth(most_words).map(|(line, _)| line);
            let line = first_wrong
                .unwrap_or_else(|| written(vocab).last().map_or(0, |(line, _)| line) + 1);
            return Err(fault(
                vocab_file,
                line,
                LineFault::VocabularyLength { expected: most_words, found },
            ));
        }
        let mut seen = HashSet::new();
        if let Some((line, word)) = written(vocab).find(|&(_, word)| !seen.insert(word)) {
            return Err(fault(vocab_file, line, LineFault::RepeatedWord { word: word.into() }));
        }
        Ok(Self {
            documents,
            words: written(vocab).map(|(_, word)| word.into()).collect(),
            entries,
            notice,
        })
    }

    /// Each document's entries.
    pub fn rows(&self) -> impl Iterator<Item = &[[u32; 3]]> {
        let mut rest = &self.entries[..];
        (0..self.documents as u32).map(move |document| {
            let length = rest.iter().take_while(|entry| entry[0] == document).count();
            rest.split_off(..length).unwrap_or_default()
        })
    }

    /// A stand-in for each document's text: its commonest words.
    pub fn summaries(&self) -> impl Iterator<Item = String> {
        self.rows().map(|row| {
            let top = crate::ranking::best(
                row.iter().map(|&[_, word, count]| (word as usize, count.into())),
                12,
            );
            top.iter()
                .map(|&(word, count)| format!("{} ×{count}", self.words[word]))
                .collect::<Vec<_>>()
                .join(", ")
        })
    }
}
