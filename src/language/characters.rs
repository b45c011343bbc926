//! What kind of character is this? One table look-up answers for every tokenizer.

use std::sync::LazyLock;

use super::Kind;

/// Each run of characters of the same kinds: how long it is, and those kinds.
const RUNS: &[(u16, u16)] = &include!(concat!(env!("OUT_DIR"), "/kinds.rs"));

/// The kinds of every character up to the end of the ideographic planes.
pub struct Kinds(Vec<Kind>);

static KINDS: LazyLock<Kinds> = LazyLock::new(|| {
    let cells = |&(length, kinds): &(u16, u16)| std::iter::repeat_n(Kind(kinds), length.into());
    Kinds(RUNS.iter().flat_map(cells).collect())
});

impl Kinds {
    pub fn get() -> &'static Self {
        &KINDS
    }

    /// Past the table there is nothing to tell apart but the variation selectors.
    #[inline]
    pub fn of(&self, character: char) -> Kind {
        let beyond =
            || if ('\u{e0100}'..='\u{e01ef}').contains(&character) { Kind::MARK } else { Kind(0) };
        self.0.get(character as usize).copied().unwrap_or_else(beyond)
    }

    /// The kind of the character at byte `at`, and where the next one starts.
    #[inline(always)]
    pub fn at(&self, text: &str, at: usize) -> Option<(Kind, usize)> {
        let byte = *text.as_bytes().get(at)?;
        if byte.is_ascii() {
            return Some((self.0[usize::from(byte)], at + 1));
        }
        text[at..].chars().next().map(|character| (self.of(character), at + character.len_utf8()))
    }

    /// Where the run of characters from byte `at` that pass `test` ends.
    #[inline(always)]
    pub fn skip(&self, text: &str, mut at: usize, test: impl Fn(Kind) -> bool) -> usize {
        while let Some((kind, next)) = self.at(text, at)
            && test(kind)
        {
            at = next;
        }
        at
    }

    /// The kinds of all the characters of `text` together, but for those of ASCII.
    pub fn beyond_ascii(&self, text: &str) -> Kind {
        if text.is_ascii() {
            return Kind(0);
        }
        text.chars()
            .filter(|character| !character.is_ascii())
            .fold(Kind(0), |kinds, character| kinds.or(self.of(character)))
    }

    /// Whether any character of `text` is of this kind.
    pub fn any(&self, text: &str, kind: Kind) -> bool {
        text.chars().any(|character| self.of(character).is(kind))
    }
}

/// Turns byte offsets of `text`, given in rising order, into UTF-16 offsets.
pub fn utf16_counter(text: &str) -> impl FnMut(usize) -> usize {
    let (mut bytes, mut units) = (0, 0);
    move |to| {
        units += text[std::mem::replace(&mut bytes, to)..to].encode_utf16().count();
        units
    }
}
