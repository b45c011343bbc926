//! What one edit may insert, delete or replace.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::decompose_canonical;
use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_segmentation::UnicodeSegmentation;

/// The unit of an edit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Unit {
    /// A character as a reader sees it, after composing the text (NFC).
    #[default]
    Grapheme,
    /// A Unicode code point of the text as typed, as Python counts.
    Codepoint,
    /// Whatever stands between white space, after composing the text.
    Word,
    /// Like `Grapheme`, but a Korean syllable is its two or three letters.
    Jamo,
}

const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

impl Unit {
    /// The text as this unit reads it.
    pub(super) fn prepare(self, text: &str) -> Cow<'_, str> {
        match self {
            _ if text.is_ascii() => text.into(),
            Self::Jamo => spell_out_syllables(text).into(),
            Self::Grapheme | Self::Word if !is_nfc(text) => text.nfc().collect::<String>().into(),
            _ => text.into(),
        }
    }

    /// The units of a prepared text.
    pub(super) fn split<'a>(self, text: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Grapheme | Self::Jamo => Box::new(text.graphemes(true)),
            Self::Codepoint => Box::new(text.split_inclusive(|_| true)),
            Self::Word => Box::new(text.split_whitespace()),
        }
    }
}

/// Writes each syllable as the letters on a keyboard, so ㄱ is one letter whether it starts or
/// ends a syllable.
fn spell_out_syllables(text: &str) -> String {
    let mut letters = String::new();
    for character in text.nfc() {
        if !('가'..='힣').contains(&character) {
            letters.push(character);
            continue;
        }
        decompose_canonical(character, |jamo| {
            let (alphabet, first) = match jamo {
                ..'\u{1161}' => (INITIALS, 0x1100),
                '\u{1161}'..'\u{11a8}' => (VOWELS, 0x1161),
                _ => (FINALS, 0x11a8),
            };
            letters.extend(alphabet.chars().nth(jamo as usize - first));
        });
    }
    letters
}
