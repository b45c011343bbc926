//! Lower case and Unicode composition.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{Kind, Kinds};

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
