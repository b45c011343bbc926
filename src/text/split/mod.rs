//! The tokenizers: each finds the spans of the words in a normalised text.

mod runs;
pub mod treebank;
pub mod unicode;

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::{DictionaryName, DropReason};
use crate::language::{Kind, Kinds};
use crate::{Error, Language, Result};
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
    /// The Penn Treebank's words, as in NLTK: "don't" is "do" and "n't".
    Treebank,
    /// NLTK's `WordPunctTokenizer`: runs of letters, and runs of punctuation.
    WordPunct,
    /// Keras's `text_to_word_sequence`: ASCII punctuation parts words, but for the apostrophe.
    Keras,
    /// Korean morphemes. It needs the Korean dictionary.
    MorphemesKo,
    /// Japanese morphemes. It needs the Japanese dictionary.
    MorphemesJa,
    /// Single characters, spaces included, for character n-grams.
    Characters,
    /// Each match of a regular expression, in the syntax of Rust's `regex` crate.
    Pattern(String),
}

impl Tokenizer {
    /// The one for the morphemes of `language`, if it has any.
    pub fn morphemes(language: Language) -> Option<Self> {
        match language {
            Language::Ko => Some(Self::MorphemesKo),
            Language::Ja => Some(Self::MorphemesJa),
            Language::En | Language::Pt => None,
        }
    }

    /// The dictionary that it cuts by, if any.
    pub fn dictionary(&self) -> Option<DictionaryName> {
        match self {
            Self::MorphemesKo => Some(DictionaryName::Korean),
            Self::MorphemesJa => Some(DictionaryName::Japanese),
            _ => None,
        }
    }
}

/// A stretch of text that a tokenizer found.
#[derive(Debug, Clone)]
pub struct Word {
    pub span: Range<usize>,
    /// Set once a step has dropped the word.
    pub dropped: Option<DropReason>,
    /// The number of its note, counted from 1; 0 if it has none.
    pub note: u32,
}

impl Word {
    pub fn kept(span: Range<usize>) -> Self {
        Self { span, dropped: None, note: 0 }
    }

    pub fn dropped(span: Range<usize>, reason: DropReason) -> Self {
        Self { span, dropped: Some(reason), note: 0 }
    }
}

/// A tokenizer that is ready to run.
pub enum Splitter {
    Builtin(fn(&str, &mut Vec<Word>)),
    Pattern(Regex),
    Treebank,
    Morphemes(DictionaryName),
}

impl Splitter {
    pub fn new(tokenizer: &Tokenizer) -> Result<Self> {
        Ok(Self::Builtin(match tokenizer {
            Tokenizer::Unicode => unicode::words,
            Tokenizer::Whitespace => between_spaces,
            Tokenizer::ScikitLearn => scikit_learn_words,
            Tokenizer::WordPunct => words_and_punctuation,
            Tokenizer::Keras => keras_words,
            Tokenizer::Characters => characters,
            Tokenizer::Treebank => return Ok(Self::Treebank),
            Tokenizer::MorphemesKo => return Ok(Self::Morphemes(DictionaryName::Korean)),
            Tokenizer::MorphemesJa => return Ok(Self::Morphemes(DictionaryName::Japanese)),
            Tokenizer::Pattern(pattern) => return compile(pattern).map(Self::Pattern),
        }))
    }
}

pub fn compile(pattern: &str) -> Result<Regex> {
    crate::starter::needs_whole_module();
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
        words.push(Word { span, dropped, note: 0 });
    };
    PYTHON_WORD.runs(text, found);
}

fn words_and_punctuation(text: &str, words: &mut Vec<Word>) {
    let kinds = Kinds::get();
    SPACE.runs_between(text, |Range { mut start, end }| {
        while start < end {
            let mut stop = PYTHON_WORD.skip(kinds, text, start);
            if stop == start {
                stop = kinds.skip(text, start, |kind| !kind.is(Kind::PYTHON_WORD.or(Kind::SPACE)));
            }
            words.push(Word::kept(std::mem::replace(&mut start, stop)..stop));
        }
    });
}

fn keras_words(text: &str, words: &mut Vec<Word>) {
    let parts = |sign: char| {
        matches!(sign, ' ' | '\t' | '\n') || (sign.is_ascii_punctuation() && sign != '\'')
    };
    let mut start = 0;
    for word in text.split(parts) {
        words.extend((!word.is_empty()).then(|| Word::kept(start..start + word.len())));
        start += word.len() + 1;
    }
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
pub fn matches(pattern: &Regex, text: &str, words: &mut Vec<Word>) {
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
