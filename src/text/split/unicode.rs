//! Unicode's word boundaries (UAX #29), with Japanese cut where its script changes.
//!
//! The rules give each kanji and hiragana a word of its own. Keeping each run of one script
//! together comes much closer to real words, and needs no dictionary.

use std::cell::LazyCell;
use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

use super::Word;
use super::runs::Class;
use crate::language::{Kind, Kinds};

/// Everyday Chinese characters that Japanese hardly uses.
const CHINESE: &[char] = &[
    '我', '你', '她', '们', '們', '这', '這', '很', '吗', '嗎', '么', '麼', '个', '说', '說', '没',
    '为', '是',
];

/// Japanese compounds are seldom longer than this; Chinese clauses usually are.
const LONGEST_COMPOUND: usize = 8;

static CLASSES: LazyLock<[Class; 2]> = LazyLock::new(|| [Kind::GAP, Kind::PLAIN].map(Class::new));

pub fn words(text: &str, words: &mut Vec<Word>) {
    let (kinds, [gap, plain]) = (Kinds::get(), *CLASSES);
    let chinese = LazyCell::new(|| is_chinese(text));
    gap.runs_between(text, |stretch| {
        // Nearly every word is plain letters and perhaps a full stop, which needs none of the rules.
        let end = plain.skip(kinds, text, stretch.start);
        if end < stretch.end && kinds.skip(text, end, |kind| kind.is(Kind::JOINER)) < stretch.end {
            by_script(&text[..stretch.end], stretch.start, &|| *chinese, words);
        } else if end > stretch.start {
            words.push(Word::kept(stretch.start..end));
        }
    });
}

/// Adds the words of `text` from `start` on.
#[inline(never)]
fn by_script(text: &str, mut start: usize, is_chinese: &dyn Fn() -> bool, words: &mut Vec<Word>) {
    let kinds = Kinds::get();
    while let Some((kind, next)) = kinds.at(text, start) {
        let end;
        if kind.is(Kind::JAPANESE) {
            let single = kind.is(Kind::KANJI) && is_chinese();
            let run = if single { Kind::MARK } else { kind.and(Kind::JAPANESE).or(Kind::MARK) };
            end = kinds.skip(text, next, |kind| kind.is(run));
            words.push(Word::kept(start..end));
        } else {
            end = kinds.skip(text, start, |kind| !kind.is(Kind::JAPANESE));
            for (offset, word) in text[start..end].unicode_word_indices() {
                words.push(Word::kept(start + offset..start + offset + word.len()));
            }
        }
        start = end;
    }
}

/// Chinese has no changes of script to cut at, so it is cut into characters.
fn is_chinese(text: &str) -> bool {
    let kinds = Kinds::get();
    let mut runs = text.split(|character| !kinds.of(character).is(Kind::KANJI));
    !kinds.any(text, Kind::KANA)
        && (text.contains(CHINESE) || runs.any(|run| run.chars().count() > LONGEST_COMPOUND))
}
