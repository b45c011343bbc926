//! Reads a file of word vectors as it arrives, in either [`VectorFormat`](super::VectorFormat).

use encoding_rs::{Decoder, UTF_8};
use serde::Serialize;

use super::{Table, WordVectors};
use crate::limits::check_dense;
use crate::text::Interner;
use crate::{Error, Limit, Result};

/// No line of a file of vectors is longer than this many bytes.
const LONGEST_LINE: usize = 1 << 20;

/// The squares of numbers up to this size add up within an `f32`.
const LARGEST_VALUE: f32 = 1e15;

/// Why a file cannot be read as word vectors. Lines are numbered from 1.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum VectorFault {
    /// It is binary or packed.
    #[error("it is not text; unpack it, or save the vectors in a text format")]
    NotText,
    /// It has no words.
    #[error("it holds no vectors")]
    Empty,
    /// A line has a word and nothing else, as when commas part the numbers.
    #[error("line {line} is not a word and its numbers with spaces between them")]
    NoNumbers {
        /// Where the fault is.
        line: usize,
    },
    /// A line has too few numbers or too many.
    #[error("line {line} has {found} numbers, not {expected}")]
    Width {
        /// Where the fault is.
        line: usize,
        /// How many fields follow the word.
        found: usize,
        /// The length of a vector, which the first line sets.
        expected: usize,
    },
    /// Something that should be a number is not.
    #[error("line {line} has \"{value}\" where a number such as -0.25 should be")]
    NotNumber {
        /// Where the fault is.
        line: usize,
        /// The start of what stands there.
        value: String,
    },
    /// It ends before the words that its first line promises.
    #[error("it ends after {found} of its {expected} words")]
    Truncated {
        /// How many lines of vectors it has.
        found: usize,
        /// How many it promises.
        expected: usize,
    },
    /// Its vectors do not fit in memory.
    #[error("only {most} words of this length fit; ask for no more than that")]
    TooMany {
        /// How many words would fit.
        most: usize,
    },
}

impl VectorFault {
    /// The fault as an error of the API.
    pub fn error(self) -> Error {
        Error::invalid("file", self.to_string())
    }
}

/// Reads a file piece by piece, and wants no more of it once it has enough words.
pub struct VectorReader {
    most: usize,
    decoder: Decoder,
    /// The text after the last whole line.
    rest: String,
    line: usize,
    /// The number of words that the first line gives, if it does.
    promised: Option<usize>,
    words: Interner,
    table: Option<Table>,
    /// The number of lines whose word was already there. The first vector stays.
    pub repeated: usize,
    /// The number of words with bytes that are not UTF-8, which became U+FFFD.
    pub damaged: usize,
}

impl VectorReader {
    /// A reader of the first `most` words.
    pub fn new(most: usize) -> Self {
        let (rest, line, promised, words, table, repeated, damaged) = Default::default();
        let decoder = UTF_8.new_decoder();
        Self { most, decoder, rest, line, promised, words, table, repeated, damaged }
    }

    /// The first `most` words of a whole file.
    pub fn read(bytes: &[u8], most: usize) -> Result<WordVectors> {
        let mut reader = Self::new(most);
        bytes
            .chunks(LONGEST_LINE)
            .try_for_each(|piece| reader.feed(piece))
            .map_err(VectorFault::error)?;
        reader.finish().map_err(VectorFault::error)
    }

    /// The number of words so far.
    pub fn words(&self) -> usize {
        self.words.len()
    }

    /// Whether it has all the words that it wants.
    pub fn is_full(&self) -> bool {
        self.words() >= self.most
    }

    /// Takes the next bytes, which may end anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), VectorFault> {
        if self.is_full() {
            return Ok(());
        }
        let mut text = std::mem::take(&mut self.rest);
        text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        _ = self.decoder.decode_to_string(bytes, &mut text, false);
        // A CR at the very end may be the first half of a CRLF.
        let whole = text.strip_suffix('\r').unwrap_or(&text).rfind(['\n', '\r']);
        self.rest = text.split_off(whole.map_or(0, |at| at + 1));
        text.lines().flat_map(|line| line.split('\r')).try_for_each(|line| self.take_line(line))?;
        if self.rest.len() > LONGEST_LINE && !self.is_full() {
            return Err(VectorFault::NotText);
        }
        Ok(())
    }

    fn take_line(&mut self, text: &str) -> Result<(), VectorFault> {
        self.line += 1;
        if self.is_full() {
            return Ok(());
        }
        // Only ASCII spaces part the fields: published files have words with no-break spaces in them.
        let (line, fields) = (self.line, text.split_ascii_whitespace().collect::<Vec<_>>());
        if fields.is_empty() {
            return Ok(());
        }
        let binary = |text: &str| text.contains(|c: char| c.is_ascii_control() || c == '\u{fffd}');
        let or_binary = |fault| {
            if fields[1..].iter().any(|f| binary(f)) || text.contains('\0') {
                VectorFault::NotText
            } else {
                fault
            }
        };
        self.take_fields(&fields, line).map_err(or_binary)
    }

    /// The first line sets the length of the vectors, and may be nothing but the sizes.
    fn take_fields(&mut self, fields: &[&str], line: usize) -> Result<(), VectorFault> {
        let table = match (&mut self.table, fields) {
            (Some(table), _) => table,
            (None, [_]) => return Err(VectorFault::NoNumbers { line }),
            (empty, _) => {
                let sizes = sizes(fields);
                let dimensions = sizes.map_or(fields.len() - 1, |(_, dimensions)| dimensions);
                let refusal = |_| too_many(dimensions);
                let table = empty.insert(Table::zeros(0, dimensions).map_err(refusal)?);
                if let Some((words, _)) = sizes {
                    self.promised = Some(words);
                    return check_dense(words.min(self.most), dimensions).map_err(refusal);
                }
                table
            }
        };
        let (word, values) = word_and_values(fields, table.dimensions(), line)?;
        if self.words.find(&word).is_some() {
            self.repeated += 1;
            return Ok(());
        }
        let room = Limit::Terms.check(table.rows() + 1);
        room.and(Limit::TermBytes.check(self.words.bytes()))
            .map_err(|_| VectorFault::TooMany { most: table.rows() })?;
        table.push(&values).map_err(|_| too_many(values.len()))?;
        self.damaged += usize::from(word.contains('\u{fffd}'));
        self.words.intern(&word);
        Ok(())
    }

    /// Ends the file, and gives the vectors. The counts of what was met stay to be read.
    pub fn finish(&mut self) -> Result<WordVectors, VectorFault> {
        let last = std::mem::take(&mut self.rest);
        self.take_line(&last)?;
        let found = self.words() + self.repeated;
        if let Some(expected) = self.promised.filter(|&words| found < words && !self.is_full()) {
            return Err(VectorFault::Truncated { found, expected });
        }
        let table = self.table.take().filter(|table| table.rows() > 0).ok_or(VectorFault::Empty)?;
        WordVectors::new(std::mem::take(&mut self.words).into(), table)
            .map_err(|_| VectorFault::NotText)
    }
}

fn too_many(dimensions: usize) -> VectorFault {
    VectorFault::TooMany { most: Limit::DenseCells.most() / dimensions }
}

/// The words and the dimensions, if that is what a line gives.
fn sizes(fields: &[&str]) -> Option<(usize, usize)> {
    let [words, dimensions] = fields else { return None };
    let dimensions = dimensions.parse().ok().filter(|size| (1..=LONGEST_LINE).contains(size));
    words.parse().ok().zip(dimensions)
}

/// A few words of published files have spaces in them, so the numbers are counted from the end.
fn word_and_values(
    fields: &[&str],
    expected: usize,
    line: usize,
) -> Result<(String, Vec<f32>), VectorFault> {
    let found = fields.len() - 1;
    let (word, numbers) = fields.split_at(fields.len().saturating_sub(expected));
    if found < expected || word[1..].iter().any(|part| part.parse::<f32>().is_ok()) {
        return Err(VectorFault::Width { line, found, expected });
    }
    let number = |field: &&str| {
        let wrong = || VectorFault::NotNumber { line, value: field.chars().take(30).collect() };
        field.parse().ok().filter(|value: &f32| value.abs() <= LARGEST_VALUE).ok_or_else(wrong)
    };
    Ok((word.join(" "), numbers.iter().map(number).collect::<Result<_, _>>()?))
}
