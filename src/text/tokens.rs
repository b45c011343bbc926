//! The tokens of one text, each with its place in that text.

use serde::Serialize;

use super::normalize::Normalizer;
use super::{Analyzer, Event, WordOptions};
use crate::{EmptiedBy, Limit, Notice, Result};

/// One occurrence of a term.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Token {
    /// The term: normalised, stemmed, and for an n-gram joined by spaces.
    pub text: String,
    /// Where it starts in the text as given, in UTF-16 units, as JavaScript counts.
    pub start: usize,
    /// Where it ends, likewise.
    pub end: usize,
}

/// A word that became no term.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Dropped {
    /// The word, normalised.
    pub text: String,
    /// Where it starts in the text as given, in UTF-16 units.
    pub start: usize,
    /// Where it ends, likewise.
    pub end: usize,
    /// Why it was dropped.
    pub reason: DropReason,
}

/// Why a word was dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DropReason {
    /// The user's pattern does not match it.
    Unmatched,
    /// It numbers the item of a list.
    ListMarker,
    /// scikit-learn's pattern needs two characters.
    OneCharacter,
    /// It is a Korean or Japanese particle or ending.
    Particle,
    /// It is on the stop list.
    StopWord,
}

impl DropReason {
    pub(crate) fn step(self) -> EmptiedBy {
        match self {
            Self::Unmatched => EmptiedBy::Tokenizer,
            Self::ListMarker => EmptiedBy::ListMarkers,
            Self::OneCharacter => EmptiedBy::TwoCharacterRule,
            Self::Particle => EmptiedBy::Particles,
            Self::StopWord => EmptiedBy::StopList,
        }
    }
}

/// What a text was cut into.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Tokens {
    /// The terms in order: all the single words, then all the pairs, and so on.
    pub tokens: Vec<Token>,
    /// The words that were dropped, in order.
    pub dropped: Vec<Dropped>,
    /// What the tokenizer found worth telling.
    pub notices: Vec<Notice>,
}

/// Cuts a text into terms.
///
/// ```
/// use wordglass::text::{StopList, StopWords, WordOptions, tokenize};
///
/// let options = WordOptions { stop_words: StopWords::List(StopList::En), ..Default::default() };
/// let cut = tokenize("The sky is blue.", &options)?;
/// assert_eq!((&*cut.tokens[0].text, cut.tokens[0].start, cut.tokens[0].end), ("sky", 4, 7));
/// assert_eq!(cut.dropped[0].text, "the");
/// # Ok::<(), wordglass::Error>(())
/// ```
pub fn tokenize(text: &str, options: &WordOptions) -> Result<Tokens> {
    Analyzer::new(options)?.tokenize(text)
}

impl Analyzer {
    /// The same as [`tokenize`], for many texts with one set of options.
    pub fn tokenize(&mut self, text: &str) -> Result<Tokens> {
        Limit::TokenizeBytes.check(text.len())?;
        let alignment = Normalizer::new(self.options()).align(text);
        let (mut terms, mut dropped) = (Vec::new(), Vec::new());
        self.analyze(text, |event| match event {
            Event::Term { id, span } => terms.push((id, alignment.original(&span))),
            Event::Dropped { word, span, reason } => {
                let span = alignment.original(&span);
                dropped.push(Dropped {
                    text: word.into(),
                    start: span.start,
                    end: span.end,
                    reason,
                });
            }
        })?;
        let tokens = terms.into_iter().map(|(id, span)| Token {
            text: self.strings.get(id).into(),
            start: span.start,
            end: span.end,
        });
        Ok(Tokens { tokens: tokens.collect(), dropped, notices: self.traps.notices() })
    }
}

/// About the first `characters` of `text`, ending between words if there is a break nearby.
pub(crate) fn clip(text: &str, characters: usize) -> &str {
    let Some((end, _)) = text.char_indices().nth(characters) else { return text };
    let breaks = |character: char| character.is_whitespace() || matches!(character, '。' | '、');
    &text[..text[..end].rfind(breaks).filter(|&at| at > end / 2).unwrap_or(end)]
}
