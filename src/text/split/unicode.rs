//! Unicode's word boundaries (UAX #29), with Japanese cut where its script changes.
//!
//! The rules give each kanji and hiragana a word of its own. Keeping each run of one script
//! together comes much closer to real words, and needs no dictionary.

use unicode_segmentation::UnicodeSegmentation;

use super::Word;
use crate::text::characters::{Kind, Kinds};

/// Everyday Chinese characters that Japanese hardly uses.
const CHINESE: &[char] = &[
    '我', '你', '她', '们', '們', '这', '這', '很', '吗', '嗎', '么', '麼', '个', '说', '說', '没',
    '为', '是',
];

/// Japanese compounds are seldom longer than this; Chinese clauses usually are.
const LONGEST_COMPOUND: usize = 8;

pub fn words(text: &str, words: &mut Vec<Word>) {
    let kinds = Kinds::get();
    let mut chinese = None;
    let mut end = 0;
    loop {
        let start = kinds.skip(text, end, |kind| kind.is(Kind::GAP.or(Kind::JOINER)));
        let Some((kind, next)) = kinds.at(text, start) else { return };

        if kind.is(Kind::JAPANESE) {
            let single = kind.is(Kind::KANJI) && *chinese.get_or_insert_with(|| is_chinese(text));
            let run = if single { Kind::MARK } else { kind.and(Kind::JAPANESE).or(Kind::MARK) };
            end = kinds.skip(text, next, |kind| kind.is(run));
            words.push(Word::kept(start..end));
            continue;
        }

        // Nearly every word is plain letters and then a gap, which needs none of the rules.
        end = kinds.skip(text, start, |kind| kind.is(Kind::PLAIN));
        if end > start && surely_ends_word(kinds, text, end) {
            words.push(Word::kept(start..end));
            continue;
        }

        end = kinds.skip(text, start, |kind| !kind.is(Kind::GAP.or(Kind::JAPANESE)));
        for (offset, word) in text[start..end].unicode_word_indices() {
            words.push(Word::kept(start + offset..start + offset + word.len()));
        }
    }
}

#[inline(always)]
fn surely_ends_word(kinds: &Kinds, text: &str, at: usize) -> bool {
    let apart = Kind::GAP.or(Kind::JAPANESE);
    match kinds.at(text, at) {
        Some((kind, next)) if kind.is(Kind::JOINER) => {
            kinds.at(text, next).is_none_or(|(kind, _)| kind.is(apart.or(Kind::JOINER)))
        }
        next => next.is_none_or(|(kind, _)| kind.is(apart)),
    }
}

/// Chinese has no changes of script to cut at, so it is cut into characters.
fn is_chinese(text: &str) -> bool {
    let kinds = Kinds::get();
    let mut runs = text.split(|character| !kinds.of(character).is(Kind::KANJI));
    !kinds.any(text, Kind::KANA)
        && (text.contains(CHINESE) || runs.any(|run| run.chars().count() > LONGEST_COMPOUND))
}
