//! Normalising a text that cleaning has edited, and the way back from the result to the original.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::is_nfc;
use unicode_segmentation::UnicodeSegmentation;

use super::WordOptions;
use super::clean::{Edit, stretches};
use crate::language::{Kind, Kinds, Normalizer};

impl Normalizer {
    pub(super) fn new(options: &WordOptions) -> Self {
        Self { lowercase: options.lowercase, compose: options.normalize }
    }

    /// The text after its `edits`, and the kinds of character that it has beyond ASCII.
    pub(super) fn apply_edited<'a>(self, text: &'a str, edits: &[Edit]) -> (Cow<'a, str>, Kind) {
        if edits.is_empty() {
            let present = Kinds::get().beyond_ascii(text);
            return (self.apply_knowing(text, present), present);
        }
        let read =
            |(written, replacement): (_, Option<_>)| self.apply(replacement.unwrap_or(written));
        let text: String = stretches(text, edits).map(read).collect();
        let present = Kinds::get().beyond_ascii(&text);
        (text.into(), present)
    }

    /// Normalises all but the capitals. The few whose small letters are longer or shorter go too.
    pub(super) fn keeping_capitals(self, text: &str) -> String {
        let resizes =
            |letter: char| letter.to_lowercase().map(char::len_utf8).ne([letter.len_utf8()]);
        let mut text = Cow::Borrowed(text);
        if self.lowercase
            && !text.is_ascii()
            && text.contains(|letter| Kinds::get().of(letter).is(Kind::CAPITAL) && resizes(letter))
        {
            let read = |letter: char| {
                if resizes(letter) { letter.to_lowercase().to_string() } else { letter.into() }
            };
            text = text.chars().map(read).collect::<String>().into();
        }
        Self { lowercase: false, ..self }.apply(&text).into()
    }

    /// `normalised` with the capitals that `text` had, and with every character at the same offset.
    pub(super) fn twin(self, text: &str, edits: &[Edit], normalised: &str) -> String {
        let read = |(written, replacement): (_, Option<_>)| {
            self.keeping_capitals(replacement.unwrap_or(written))
        };
        let cased: String = stretches(text, edits).map(read).collect();
        // A few letters compose only in lower case.
        let aligned = cased == normalised
            || cased.chars().map(char::len_utf8).eq(normalised.chars().map(char::len_utf8));
        if aligned { cased } else { normalised.into() }
    }

    /// Pairs the places in the edited and normalised text with those in `original`.
    pub(super) fn align(self, original: &str, edits: &[Edit]) -> Alignment {
        let mut places = vec![(0, 0)];
        let (mut normalised, mut given) = (0, 0);
        let mut advance = |written: &str, read: &str| {
            normalised += if read.is_ascii() { read.len() } else { self.apply(read).len() };
            given += written.encode_utf16().count();
            places.push((normalised, given));
        };
        for (stretch, replacement) in stretches(original, edits) {
            if let Some(replacement) = replacement {
                advance(stretch, replacement);
                continue;
            }
            for grapheme in stretch.graphemes(true) {
                // Characters map one by one, unless composing merges or reorders them.
                if self.compose
                    && !grapheme.is_ascii()
                    && !is_nfc(&Self { compose: false, ..self }.apply(grapheme))
                {
                    advance(grapheme, grapheme);
                } else {
                    grapheme
                        .split_inclusive(|_| true)
                        .for_each(|character| advance(character, character));
                }
            }
        }
        Alignment(places)
    }
}

/// Byte offsets in a normalised text, each with its UTF-16 offset in the original.
pub struct Alignment(Vec<(usize, usize)>);

impl Alignment {
    /// The smallest span of the original that covers `span` of the normalised text.
    pub fn original(&self, span: &Range<usize>) -> Range<usize> {
        let start = self.0.partition_point(|&(byte, _)| byte <= span.start) - 1;
        let end = self.0.partition_point(|&(byte, _)| byte < span.end).min(self.0.len() - 1);
        self.0[start].1..self.0[end].1
    }
}
