//! The kinds of character that the tokenizers tell apart. `build.rs` says which belong to each.

/// A set of the kinds below.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kind(pub(super) u16);

impl Kind {
    /// What Python's `\w` matches. Rust's `\w` also takes combining marks.
    pub const PYTHON_WORD: Self = Self(1);
    /// What Python's `str.split` splits at.
    pub const SPACE: Self = Self(1 << 1);
    /// Common letters and digits, which Unicode's word rules never cut apart.
    pub const PLAIN: Self = Self(1 << 2);
    /// Common characters that are never part of a word.
    pub const GAP: Self = Self(1 << 3);
    /// Punctuation that joins two letters or digits, as in "don't" and "3.14".
    pub const JOINER: Self = Self(1 << 4);
    pub const KANJI: Self = Self(1 << 5);
    pub const HIRAGANA: Self = Self(1 << 6);
    pub const KATAKANA: Self = Self(1 << 7);
    pub const HANGUL: Self = Self(1 << 8);
    /// Letters of the other scripts that are written without spaces.
    pub const UNSPACED: Self = Self(1 << 9);
    /// Accents, vowel signs and variation selectors.
    pub const MARK: Self = Self(1 << 10);
    /// All but the common characters that composing never changes.
    pub const UNSETTLED: Self = Self(1 << 11);
    /// Capitals beyond ASCII, and the unassigned places where a later Unicode may put more.
    pub const CAPITAL: Self = Self(1 << 12);

    pub const KANA: Self = Self::HIRAGANA.or(Self::KATAKANA);
    pub const JAPANESE: Self = Self::KANJI.or(Self::KANA);

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Whether the two sets have a kind in common.
    pub const fn is(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
