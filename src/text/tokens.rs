//! The tokens of one text, each with its place in that text.

use std::ops::Range;

use serde::Serialize;

use super::clean::Edit;
use super::cutter::Note;
use super::{Analyzer, Event, WordOptions};
use crate::language::{Normalizer, utf16_counter};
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
    /// Its tag, where words are tagged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Tells the order of fused morphemes, which share one span.
    #[serde(skip)]
    pub(crate) order: u32,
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
    /// Its tag, where words are tagged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Tells the order of fused morphemes, which share one span.
    #[serde(skip)]
    pub(crate) order: u32,
}

/// Why a word was dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DropReason {
    /// It is HTML.
    Markup,
    /// It is a web or e-mail address.
    Address,
    /// The user's pattern strips it.
    Stripped,
    /// The user's tokenizer does not match it.
    Unmatched,
    /// It numbers the item of a list.
    ListMarker,
    /// scikit-learn's pattern needs two characters.
    OneCharacter,
    /// It is a Korean or Japanese particle or ending.
    Particle,
    /// Its part of speech is not kept.
    Tag,
    /// It is too short.
    Short,
    /// It is on the stop list.
    StopWord,
}

impl DropReason {
    pub(crate) fn step(self) -> EmptiedBy {
        match self {
            Self::Markup | Self::Address | Self::Stripped => EmptiedBy::Cleaning,
            Self::Tag => EmptiedBy::Tags,
            Self::Short => EmptiedBy::MinLength,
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
/// use wordglass::language::{StopList, StopWords};
/// use wordglass::text::{WordOptions, tokenize};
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
        let edits = self.edits(text);
        let alignment = Normalizer::new(self.options()).align(text, &edits);
        let (mut terms, mut dropped) = (Vec::new(), stripped(text, &edits));
        let tag = |note: Option<&Note>| note.and_then(|note| note.tag).map(String::from);
        let order = |note: Option<&Note>| note.map_or(0, |note| note.part);
        self.analyze_edited(text, &edits, |event| match event {
            Event::Term { id, span, note } => {
                terms.push((id, alignment.original(&span), tag(note), order(note)))
            }
            Event::Dropped { word, span, reason, note } => {
                let Range { start, end } = alignment.original(&span);
                let text = note.and_then(|note| note.form.as_deref()).unwrap_or(word).into();
                dropped.push(Dropped {
                    text,
                    start,
                    end,
                    reason,
                    tag: tag(note),
                    order: order(note),
                });
            }
        })?;
        dropped.sort_by_key(|word| word.start);
        let tokens = terms.into_iter().map(|(id, Range { start, end }, tag, order)| Token {
            order,
            text: self.terms.strings.get(id).into(),
            start,
            end,
            tag,
        });
        Ok(Tokens { tokens: tokens.collect(), dropped, notices: self.traps.notices() })
    }
}

/// The stretches that cleaning takes out.
fn stripped(text: &str, edits: &[Edit]) -> Vec<Dropped> {
    let mut advance = utf16_counter(text);
    let describe = |Edit { span, reason, .. }: &Edit| {
        let reason = (*reason)?;
        Some(Dropped {
            text: text[span.clone()].into(),
            start: advance(span.start),
            end: advance(span.end),
            reason,
            tag: None,
            order: 0,
        })
    };
    edits.iter().filter_map(describe).collect()
}

/// About the first `characters` of `text`, ending between words if there is a break nearby.
pub(crate) fn clip(text: &str, characters: usize) -> &str {
    let Some((end, _)) = text.char_indices().nth(characters) else { return text };
    let breaks = |character: char| character.is_whitespace() || matches!(character, '。' | '、');
    &text[..text[..end].rfind(breaks).filter(|&at| at > end / 2).unwrap_or(end)]
}
