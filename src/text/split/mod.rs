//! The tokenizers: each finds the spans of the words in a normalised text.

mod runs;
mod unicode;

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::DropReason;
use super::characters::{Kind, Kinds};
use crate::{Error, Result};
use runs::Class;

/// Where words begin and end.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Tokenizer {
    /// Unicode's word boundaries. Japanese is cut where its script changes.
    Unicode,
    /// Whatever stands between white space, punctuation included.
    Whitespace,
    /// scikit-learn's `\b\w\w+\b`: two or more letters, digits or underscores.
    ScikitLearn,
    /// Single characters, spaces included, for character n-grams.
    Characters,
    /// Each match of a regular expression, in the syntax of Rust's `regex` crate.
    Pattern(String),
}

/// A stretch of text that a tokenizer found.
#[derive(Debug, Clone)]
pub struct Word {
    pub span: Range<usize>,
    /// Set once a step has dropped the word.
    pub dropped: Option<DropReason>,
}

impl Word {
    pub fn kept(span: Range<usize>) -> Self {
        Self { span, dropped: None }
    }

    pub fn dropped(span: Range<usize>, reason: DropReason) -> Self {
        Self { span, dropped: Some(reason) }
    }
}

/// A tokenizer that is ready to run.
pub enum Splitter {
    Builtin(fn(&str, &mut Vec<Word>)),
    Pattern(Regex),
}

impl Splitter {
    pub fn new(tokenizer: &Tokenizer) -> Result<Self> {
        Ok(Self::Builtin(match tokenizer {
            Tokenizer::Unicode => unicode::words,
            Tokenizer::Whitespace => between_spaces,
            Tokenizer::ScikitLearn => scikit_learn_words,
            Tokenizer::Characters => characters,
            Tokenizer::Pattern(pattern) => return compile(pattern).map(Self::Pattern),
        }))
    }

    /// Adds the words of `text` to `words`, in order.
    pub fn split(&self, text: &str, words: &mut Vec<Word>) {
        match self {
            Self::Builtin(split) => split(text, words),
            Self::Pattern(pattern) => matches(pattern, text, words),
        }
    }
}

fn compile(pattern: &str) -> Result<Regex> {
    Regex::new(pattern).map_err(|error| {
        // The lines before the last only repeat the pattern.
        let message = error.to_string();
        let reason = message.lines().last().unwrap_or_default().trim_start_matches("error: ");
        Error::BadPattern { pattern: pattern.into(), reason: reason.into() }
    })
}

static SPACE: LazyLock<Class> = LazyLock::new(|| Class::new(Kind::SPACE));
static PYTHON_WORD: LazyLock<Class> = LazyLock::new(|| Class::new(Kind::PYTHON_WORD));

fn between_spaces(text: &str, words: &mut Vec<Word>) {
    SPACE.runs_between(text, |span| words.push(Word::kept(span)));
}

fn scikit_learn_words(text: &str, words: &mut Vec<Word>) {
    let found = |span: Range<usize>| {
        // The first byte of a character says how many bytes it has.
        let width = text.as_bytes()[span.start].leading_ones().max(1) as usize;
        let dropped = (span.len() == width).then_some(DropReason::OneCharacter);
        words.push(Word { span, dropped });
    };
    PYTHON_WORD.runs(text, found);
}

/// A run of white space is one character, as in scikit-learn.
fn characters(text: &str, words: &mut Vec<Word>) {
    let kinds = Kinds::get();
    let mut start = 0;
    while let Some((_, next)) = kinds.at(text, start) {
        let end = next.max(kinds.skip(text, start, |kind| kind.is(Kind::SPACE)));
        words.push(Word::kept(start..end));
        start = end;
    }
}

/// The matches, and the ordinary words between them, so that a class sees what a pattern misses.
fn matches(pattern: &Regex, text: &str, words: &mut Vec<Word>) {
    let missed = |gap: Range<usize>, words: &mut Vec<Word>| {
        let found = |span: Range<usize>| {
            let span = gap.start + span.start..gap.start + span.end;
            words.push(Word::dropped(span, DropReason::Unmatched));
        };
        PYTHON_WORD.runs(&text[gap.clone()], found);
    };
    let mut end = 0;
    for found in pattern.find_iter(text).filter(|found| !found.is_empty()) {
        missed(end..found.start(), words);
        words.push(Word::kept(found.range()));
        end = found.end();
    }
    missed(end..text.len(), words);
}
