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
        self.apply_knowing(text, Kinds::get().beyond_ascii(text))
    }

    /// Unicode's tables are slow, and most text has nothing in it that they would change. So the
    /// kinds that are `present` say which steps can be skipped.
    pub fn apply_knowing(self, text: &str, present: Kind) -> Cow<'_, str> {
        let mut text = match self.lowercase {
            true if present.is(Kind::CAPITAL) => lower(text).into(),
            true => text.to_ascii_lowercase().into(),
            false => Cow::Borrowed(text),
        };
        if self.compose && present.is(Kind::UNSETTLED) {
            if !is_nfc(&text) {
                text = text.nfc().collect::<String>().into();
            }
            if text.contains('’') {
                text = text.replace('’', "'").into();
            }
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

/// `to_lowercase`, which looks up only the capitals. A sigma needs the letters around it too.
fn lower(text: &str) -> String {
    if text.contains('Σ') {
        return text.to_lowercase();
    }
    let (kinds, mut lowered) = (Kinds::get(), String::with_capacity(text.len()));
    let mut done = 0;
    for (at, capital) in
        text.char_indices().filter(|&(_, character)| kinds.of(character).is(Kind::CAPITAL))
    {
        lowered.push_str(&text[done..at]);
        lowered.extend(capital.to_lowercase());
        done = at + capital.len_utf8();
    }
    lowered.push_str(&text[done..]);
    lowered.make_ascii_lowercase();
    lowered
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
