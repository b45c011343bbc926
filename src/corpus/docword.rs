//! UCI's bag-of-words format: a `docword` file of counts, and a `vocab` file of words.
//!
//! `docword` has three numbers, one a line: the documents, the words, and the entries. Each entry
//! is a line "document word count", with ids from 1. Line n of `vocab` is word n.

use serde::Serialize;

use super::split::lines;
use crate::ranking::best;
use crate::text::Interner;
use crate::{Error, Limit, Notice, Result};

/// How many words stand in for a document's text.
const SUMMARY_WORDS: usize = 12;

/// What is wrong with a line of a bag of words.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LineFault {
    /// The line is not as many whole numbers as it should be.
    #[error("expected {numbers} whole number(s)")]
    NotNumbers {
        /// 1 in the header, and 3 after it.
        numbers: usize,
    },
    /// The file ends early.
    #[error("the file ends after {found} of its {expected} entries")]
    Truncated {
        /// What the header states.
        expected: usize,
        /// How many the file has.
        found: usize,
    },
    /// It goes on too long.
    #[error("the header promises only {expected} entries")]
    TooManyEntries {
        /// What the header states.
        expected: usize,
    },
    /// A document's id is out of range.
    #[error("document {id} is not from 1 to {most}")]
    DocumentId {
        /// As the line has it.
        id: usize,
        /// How many the header states.
        most: usize,
    },
    /// A word's id is out of range.
    #[error("word {id} is not from 1 to {most}")]
    WordId {
        /// As the line has it.
        id: usize,
        /// How many the header states.
        most: usize,
    },
    /// The vocabulary is not as long as the header says.
    #[error("the vocabulary has {found} words, but the counts are of {expected}")]
    VocabularyLength {
        /// What the header states.
        expected: usize,
        /// How many the file has.
        found: usize,
    },
    /// The vocabulary has a word twice.
    #[error("\"{word}\" is in the vocabulary twice")]
    RepeatedWord {
        /// As it is spelt there.
        word: String,
    },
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

fn bad_line(file: &str, line: usize, fault: LineFault) -> Error {
    Error::BadLine { file: file.into(), line, fault }
}

/// The numbers of documents and of words that a `docword` file states, and its entries.
fn read_counts(file: &str, text: &str) -> Result<(usize, usize, Vec<[u32; 3]>)> {
    let (mut lines, mut last_line, mut header) = (written(text), 0, [0; 3]);
    for number in &mut header {
        let (line, text) = lines.next().unwrap_or((last_line + 1, ""));
        let wrong = || bad_line(file, line, LineFault::NotNumbers { numbers: 1 });
        let [value] = numbers(text).ok_or_else(wrong)?;
        (*number, last_line) = (value as usize, line);
    }
    let [documents, words, expected] = header;
    Limit::Documents.check(documents)?;
    Limit::Terms.check(words)?;
    Limit::Entries.check(expected)?;

    let mut entries = Vec::new();
    while let Some((line, text)) = lines.next() {
        let found = entries.len();
        let fault = match numbers::<3>(text) {
            _ if found == expected => LineFault::TooManyEntries { expected },
            None if found + 1 < expected && lines.next().is_none() => {
                LineFault::Truncated { expected, found }
            }
            None => LineFault::NotNumbers { numbers: 3 },
            Some([id, ..]) if !(1..=documents).contains(&(id as usize)) => {
                LineFault::DocumentId { id: id as usize, most: documents }
            }
            Some([_, id, _]) if !(1..=words).contains(&(id as usize)) => {
                LineFault::WordId { id: id as usize, most: words }
            }
            Some([document, word, count]) => {
                entries.push([document - 1, word - 1, count]);
                last_line = line;
                continue;
            }
        };
        return Err(bad_line(file, line, fault));
    }
    match entries.len() {
        found if found < expected => {
            Err(bad_line(file, last_line + 1, LineFault::Truncated { expected, found }))
        }
        _ => Ok((documents, words, entries)),
    }
}

/// The `expected` words of a `vocab` file, and a notice if it has a stray one more.
fn read_vocab(file: &str, text: &str, expected: usize) -> Result<(Vec<String>, Option<Notice>)> {
    let mut lines = written(text);
    let words: Vec<(usize, &str)> = lines.by_ref().take(expected).collect();
    let beyond = lines.next();
    let found = words.len() + beyond.into_iter().chain(lines).count();
    // Copies of UCI's KOS end in a stray word with no line break after it, which no count uses.
    let stray = beyond.filter(|(_, word)| found == expected + 1 && text.ends_with(word));
    if found != expected && stray.is_none() {
        let after_last = words.last().map_or(0, |&(line, _)| line) + 1;
        let line = beyond.map_or(after_last, |(line, _)| line);
        return Err(bad_line(file, line, LineFault::VocabularyLength { expected, found }));
    }
    let mut seen = Interner::with_capacity(expected);
    if let Some((_, &(line, word))) =
        (0..).zip(&words).find(|&(id, (_, word))| seen.intern(word) != id)
    {
        return Err(bad_line(file, line, LineFault::RepeatedWord { word: word.into() }));
    }
    let notice =
        |(line, word): (_, &str)| Notice::StrayWord { file: file.into(), line, word: word.into() };
    Ok((words.into_iter().map(|(_, word)| word.into()).collect(), stray.map(notice)))
}

impl Bag {
    /// Whether `text` starts as a `docword` file does.
    pub(super) fn is_docword(text: &str) -> bool {
        let mut lines = written(text).map(|(_, line)| line);
        (0..3).all(|_| lines.next().and_then(numbers::<1>).is_some())
            && lines.next().and_then(numbers::<3>).is_some()
    }

    /// Reads the two files, each given as its name and its text. Entries that repeat add up.
    pub(super) fn parse(docword: (&str, &str), vocab: (&str, &str)) -> Result<Self> {
        let (documents, size, mut entries) = read_counts(docword.0, docword.1)?;
        entries.sort_unstable();
        entries.dedup_by(|next, kept| {
            let same = next[..2] == kept[..2];
            kept[2] = kept[2].saturating_add(if same { next[2] } else { 0 });
            same
        });
        entries.retain(|&[.., count]| count > 0);
        let (words, notice) = read_vocab(vocab.0, vocab.1, size)?;
        Ok(Self { documents, words, entries, notice })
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
    pub(super) fn summaries(&self) -> impl Iterator<Item = String> {
        self.rows().map(|row| {
            let counts = row.iter().map(|&[_, word, count]| (word as usize, count.into()));
            let shown = |(word, count): (usize, f64)| format!("{} ×{count}", self.words[word]);
            best(counts, SUMMARY_WORDS).into_iter().map(shown).collect::<Vec<_>>().join(", ")
        })
    }
}
