//! What kind of character is this? One table look-up answers for every tokenizer.

use std::sync::LazyLock;

use regex_syntax::hir::{Class, HirKind};

/// A set of the kinds below.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kind(u16);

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

const CLASSES: [(Kind, &str); 13] = [
    (Kind::PYTHON_WORD, r"[\p{L}\p{N}_]"),
    (Kind::SPACE, r"[\s\x1c-\x1f]"),
    (Kind::PLAIN, r"[0-9A-Za-zÀ-ÖØ-öø-ɏ가-힣]"),
    (Kind::GAP, r"[[[:ascii:]--[0-9A-Za-z_.,:;']]\u{a0}«»–—“”…\u{3000}、。「」『』（）！？・]"),
    (Kind::JOINER, r"[.,:;']"),
    (Kind::KANJI, r"[[\p{Han}〆]&&\p{Alphabetic}]"),
    (Kind::HIRAGANA, r"[\p{Hiragana}&&\p{L}]"),
    (Kind::KATAKANA, r"[[\p{Katakana}ーｰﾞﾟ]&&\p{L}]"),
    (Kind::HANGUL, r"[가-힣]"),
    (Kind::UNSPACED, r"[[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]&&\p{L}]"),
    (Kind::MARK, r"\p{M}"),
    (
        Kind::UNSETTLED,
        r"[^\x00-ÿ‐-‘‚-‧※℃Ⅰ-ⅻ←-⋿①-⓿─-♯\u{3000}-〜ぁ-ゖァ-ーㄱ-ㅣ一-鿿가-힣！-ﾝ￥\u{40000}-\u{10ffff}]",
    ),
    (Kind::CAPITAL, r"[\p{Changes_When_Lowercased}\p{Cn}--A-Z--\u{20000}-\u{10ffff}]"),
];

/// The kinds of every character up to the end of the ideographic planes.
pub struct Kinds(Vec<Kind>);

static KINDS: LazyLock<Kinds> = LazyLock::new(|| {
    let mut table = vec![Kind(0); 0x4_0000];
    for (kind, class) in CLASSES {
        let parsed = regex_syntax::parse(class).map(|hir| hir.into_kind());
        let Ok(HirKind::Class(Class::Unicode(class))) = parsed else {
            unreachable!("{class} is a character class");
        };
        for range in class.iter() {
            let cells = table.get_mut(range.start() as usize..=range.end() as usize);
            cells.into_iter().flatten().for_each(|cell| *cell = cell.or(kind));
        }
    }
    Kinds(table)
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
