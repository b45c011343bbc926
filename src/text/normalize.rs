//! Lower case and Unicode composition, and the way back from the result to the original.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_segmentation::UnicodeSegmentation;

use super::WordOptions;
use super::characters::{Kind, Kinds};

/// Makes every spelling of a word the same: lower case, composed, with a straight apostrophe.
pub fn fold(text: &str) -> Cow<'_, str> {
    Normalizer { lowercase: true, compose: true }.apply(text)
}

/// Rewrites a whole text before it is split, as scikit-learn does.
#[derive(Debug, Clone, Copy)]
pub struct Normalizer {
    pub lowercase: bool,
    pub compose: bool,
}

impl Normalizer {
    pub fn new(options: &WordOptions) -> Self {
        Self { lowercase: options.lowercase, compose: options.normalize }
    }

    pub fn apply(self, text: &str) -> Cow<'_, str> {
        let mut text = Cow::Borrowed(text);
        // Unicode's tables are slow, and most text has nothing in it that they would change.
        let kinds = Kinds::get();
        if text.is_ascii() || text.chars().all(|c| c.is_ascii() || kinds.of(c).is(Kind::SETTLED)) {
            return if self.lowercase { text.to_ascii_lowercase().into() } else { text };
        }
        if self.lowercase {
            text = text.to_lowercase().into();
        }
        if self.compose && !is_nfc(&text) {
            text = text.nfc().collect::<String>().into();
        }
        if self.compose && text.contains('’') {
            text = text.replace('’', "'").into();
        }
        text
    }

    /// Pairs the places in the normalised text with those in `original`.
    pub fn align(self, original: &str) -> Alignment {
        let mut places = vec![(0, 0)];
        let (mut normalised, mut given) = (0, 0);
        let mut advance = |piece: &str| {
            normalised += if piece.is_ascii() { piece.len() } else { self.apply(piece).len() };
            given += piece.encode_utf16().count();
            places.push((normalised, given));
        };
        for grapheme in original.graphemes(true) {
            // Characters map one by one, unless composing merges or reorders them.
            let lowered = Self { compose: false, ..self }.apply(grapheme);
            if self.compose && !is_nfc(&lowered) {
                advance(grapheme);
            } else {
                grapheme.split_inclusive(|_| true).for_each(&mut advance);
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
