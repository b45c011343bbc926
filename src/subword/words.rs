//! What the trainers learn from: each distinct word once, with its count and its characters.
//!
//! A word is a run of letters and digits, or any one other character. A character is a grapheme.

use std::ops::Range;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::STEP_UNITS;
use crate::text::{Analyzer, Event, Interner, WordOptions};
use crate::{EmptiedBy, Error, Limit, Result, Stepper};

/// A longer run is cut, which bounds the work on any one word.
pub(super) const LONGEST_WORD: usize = 64;

/// The distinct words of a corpus, in the order in which they were first seen.
#[derive(Debug)]
pub struct Words {
    cleaning: WordOptions,
    strings: Interner,
    counts: Vec<u32>,
    pub(super) alphabet: Interner,
    /// The characters of one word after another, by their numbers in the alphabet.
    units: Vec<u32>,
    /// Where each word starts among the units, and then where the last one ends.
    starts: Vec<usize>,
}

impl Words {
    /// Reads `documents`, with only the cleaning of `options`.
    pub fn of(documents: &[impl AsRef<str>], options: &WordOptions) -> Result<Arc<Self>> {
        Reading::new(documents.iter().collect(), options)?.fit()
    }

    /// Each word with its count.
    pub fn counted(&self) -> impl ExactSizeIterator<Item = (&str, u32)> {
        self.counts.iter().enumerate().map(|(word, &count)| (self.strings.get(word as u32), count))
    }

    /// Whether the corpus has this word.
    pub fn contains(&self, word: &str) -> bool {
        self.strings.find(word).is_some()
    }

    /// The words of any text, cleaned and split as the corpus was.
    pub fn split(&self, text: &str) -> Result<Vec<String>> {
        Limit::TokenizeBytes.check(text.len())?;
        let mut words = Vec::new();
        for token in Analyzer::new(&self.cleaning)?.tokenize(text)?.tokens {
            let mut rest = &*token.text;
            while !rest.is_empty() {
                let (word, after) = rest.split_at(first_word(rest).len());
                words.push(word.to_owned());
                rest = after;
            }
        }
        Ok(words)
    }

    /// A number of pieces to learn that leaves common words whole and rare ones in parts.
    pub(super) fn suitable_pieces(&self) -> usize {
        let round = [10, 20, 50, 100, 200, 500, 1000, 2000, 4000];
        round.into_iter().find(|pieces| 2 * pieces >= self.units.len()).unwrap_or(8000)
    }

    pub(super) fn len(&self) -> usize {
        self.counts.len()
    }

    /// A word's characters and its count.
    pub(super) fn spelling(&self, word: usize) -> (&[u32], u32) {
        (&self.units[self.starts[word]..self.starts[word + 1]], self.counts[word])
    }

    /// The words from `first` on that make one step's work.
    pub(super) fn batch(&self, first: usize) -> Range<usize> {
        let most = self.starts[first] + STEP_UNITS;
        first..self.starts.partition_point(|&start| start < most).min(self.len())
    }

    fn add(&mut self, word: &str, count: u32) -> Result<()> {
        let id = self.strings.intern(word) as usize;
        if id == self.len() {
            Limit::SubwordBytes.check(self.strings.bytes())?;
            self.units.extend(word.graphemes(true).map(|unit| self.alphabet.intern(unit)));
            self.starts.push(self.units.len());
            self.counts.push(0);
        }
        self.counts[id] += count;
        Ok(())
    }
}

/// Whether a character can share a word with others.
pub(super) fn is_letter(character: &str) -> bool {
    character.starts_with(char::is_alphanumeric)
}

/// The word that `text`, which has no white space, starts with.
fn first_word(text: &str) -> &str {
    let letters = text.graphemes(true).take(LONGEST_WORD).take_while(|unit| is_letter(unit));
    match letters.map(str::len).sum() {
        0 => text.graphemes(true).next().unwrap_or_default(),
        end => &text[..end],
    }
}

/// Counts what stands between white space, and then splits each distinct such chunk only once.
pub struct Reading<Text> {
    documents: Vec<Text>,
    read: usize,
    analyzer: Analyzer,
    chunk_counts: Vec<u32>,
    emptied: EmptiedBy,
    /// The chunk to split next, and the byte of it.
    cursor: (usize, usize),
    words: Words,
}

impl<Text: AsRef<str>> Reading<Text> {
    /// Checks the options and the size of the corpus.
    pub fn new(documents: Vec<Text>, options: &WordOptions) -> Result<Self> {
        if documents.is_empty() {
            return Err(Error::NoDocuments);
        }
        Limit::Documents.check(documents.len())?;
        let lengths = documents.iter().map(|text| text.as_ref().len());
        Limit::CorpusBytes.check(lengths.fold(0, usize::saturating_add))?;
        let cleaning = options.only_cleaning();
        let (strings, counts, alphabet, units) = Default::default();
        Ok(Self {
            documents,
            read: 0,
            analyzer: Analyzer::new(&cleaning)?,
            chunk_counts: Vec::new(),
            emptied: EmptiedBy::Tokenizer,
            cursor: (0, 0),
            words: Words { cleaning, strings, counts, alphabet, units, starts: vec![0] },
        })
    }

    /// Counts the chunks of the next document, and gives its length.
    fn count_next(&mut self) -> Result<usize> {
        let (text, counts) = (self.documents[self.read].as_ref(), &mut self.chunk_counts);
        let emptied = self.analyzer.analyze(text, |event| {
            if let Event::Term { id, .. } = event {
                counts.resize(counts.len().max(id as usize + 1), 0);
                counts[id as usize] += 1;
            }
        })?;
        self.emptied = self.emptied.max(emptied.unwrap_or(self.emptied));
        self.read += 1;
        Ok(text.len())
    }

    /// Takes the next word off the chunks, and gives its length.
    fn split_next(&mut self) -> Result<usize> {
        let (chunk, at) = self.cursor;
        let rest = &self.analyzer.terms.strings.get(chunk as u32)[at..];
        let word = first_word(rest);
        self.words.add(word, self.chunk_counts[chunk])?;
        self.cursor = if word == rest { (chunk + 1, 0) } else { (chunk, at + word.len()) };
        Ok(word.len())
    }
}

impl<Text: AsRef<str>> Stepper for Reading<Text> {
    type Output = Arc<Words>;

    fn step(&mut self) -> Result<()> {
        let mut bytes = 0;
        while bytes < STEP_UNITS && !self.is_done() {
            let counting = self.read < self.documents.len();
            bytes += 1 + if counting { self.count_next()? } else { self.split_next()? };
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.read == self.documents.len() && self.cursor.0 == self.chunk_counts.len()
    }

    fn progress(&self) -> f64 {
        let split = self.cursor.0 as f64 / self.chunk_counts.len().max(1) as f64;
        (self.read as f64 / self.documents.len() as f64 + split) / 2.0
    }

    fn fit(mut self) -> Result<Arc<Words>> {
        self.run()?;
        if self.words.counts.is_empty() {
            return Err(Error::NoTerms { step: self.emptied });
        }
        Ok(Arc::new(self.words))
    }
}
