//! Sentences. A full stop need not end one: it also marks an abbreviation, or stands in a number.
//!
//! The `sentencex` crate has the rules and the lists of abbreviations.
//!
//! ```
//! use wordglass::{Language, language::sentences};
//!
//! let found = sentences("Dr. Lee paid $3.50. She left.", Language::En)?;
//! assert_eq!(found.iter().map(|it| &*it.text).collect::<Vec<_>>(), ["Dr. Lee paid $3.50.", "She left."]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::ops::Range;

use sentencex::languages::{English, Japanese, Language as Rules, Portuguese};
use serde::Serialize;

use super::{Kind, Kinds, utf16_counter, without_list_marker};
use crate::{Language, Limit, Result};

/// Text is wrapped at more than this many columns, so a shorter line was ended on purpose.
const WRAPPED: usize = 50;
/// The rules look back and ahead, so a longer stretch is given to them in pieces of this many bytes.
const PIECE: usize = 8 << 10;

/// The stretches between the line breaks that no sentence runs across. One does run on in wrapped
/// prose: after a long line, in a paragraph that ends as a sentence does.
fn blocks(text: &str) -> Vec<Range<usize>> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let (mut blocks, mut start, mut end) = (Vec::new(), 0, 0);
    for paragraph in lines.chunk_by(|a, b| !a.trim().is_empty() && !b.trim().is_empty()) {
        let last = paragraph[paragraph.len() - 1].trim_end();
        let is_prose = last.ends_with(|mark: char| !mark.is_alphanumeric());
        for (index, line) in paragraph.iter().enumerate() {
            end += line.len();
            let is_long = line.trim().chars().nth(WRAPPED).is_some();
            if !paragraph
                .get(index + 1)
                .is_some_and(|&next| is_prose && is_long && without_list_marker(next) == next)
            {
                blocks.push(std::mem::replace(&mut start, end)..end);
            }
        }
    }
    blocks
}

/// The rules take a digit or a small letter after a stop to mean that the sentence goes on. After a
/// Korean or Japanese word it does not, unless a bracket is still open.
fn after_asian_stops(sentence: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut last) = (Vec::new(), 0, 0_usize, [' '; 2]);
    for (at, next) in sentence.char_indices() {
        let [word, stop] = last;
        let korean = next == ' '
            && stop == '.'
            && Kinds::get().of(word).is(Kind::HANGUL)
            && at - start > "가.".len();
        if depth == 0 && (korean || (stop == '。' && next.is_alphanumeric())) {
            parts.push(&sentence[std::mem::replace(&mut start, at)..at]);
        }
        match next {
            '「' | '『' | '（' | '(' | '“' => depth += 1,
            '」' | '』' | '）' | ')' | '”' => depth = depth.saturating_sub(1),
            _ => {}
        }
        last = [stop, next];
    }
    parts.push(&sentence[start..]);
    parts
}

/// Abbreviations that the rules lack, and that something always follows.
const NEVER_LAST: [&str; 10] =
    ["e.g.", "i.e.", "vs.", "cf.", "av.", "p.", "ex.", "pág.", "prof.", "profa."];

/// Whether the rules cut too soon: after one of those or a Portuguese initial, or between a Korean or Japanese
/// quotation and the particle that quotes it.
fn goes_on(before: &str, rest: &str, language: Language) -> bool {
    match language {
        _ if rest.starts_with(' ')
            && NEVER_LAST.contains(
                &&*before.rsplit([' ', '(']).next().unwrap_or_default().to_lowercase(),
            ) =>
        {
            true
        }
        Language::En => false,
        Language::Pt => {
            rest.starts_with(' ')
                && matches!(
                    before.as_bytes(),
                    [b'A'..=b'Z', b'.'] | [.., b' ' | b'.', b'A'..=b'Z', b'.']
                )
        }
        Language::Ko | Language::Ja => {
            let quotes = |particle| rest.strip_prefix(' ').unwrap_or(rest).starts_with(particle);
            before.ends_with(['」', '』', '”', '"'])
                && ["と", "って", "を", "라고", "라며", "하고 ", "고 ", "며 "]
                    .into_iter()
                    .any(quotes)
        }
    }
}

/// The bytes of each sentence, without the white space around it.
pub(crate) fn sentence_spans(text: &str, language: Language) -> Vec<Range<usize>> {
    crate::starter::needs_whole_module();
    let rules: &dyn Rules = match language {
        Language::En => &English {},
        Language::Pt => &Portuguese {},
        Language::Ko | Language::Ja => &Japanese {},
    };
    let mut spans: Vec<Range<usize>> = Vec::new();
    for Range { start: opening, end } in blocks(text) {
        // The stop of a list's "1." ends nothing.
        let rest = without_list_marker(&text[opening..end]);
        let (mut start, first) =
            (if rest.trim().is_empty() { opening } else { end - rest.len() }, spans.len());
        while start < end {
            let stop =
                (end.min(start + PIECE)..=end).find(|&at| text.is_char_boundary(at)).unwrap_or(end);
            let found = rules
                .segment(&text[start..stop])
                .into_iter()
                .flat_map(after_asian_stops)
                .map(str::trim)
                .filter(|it| !it.is_empty());

            spans.extend(found.map(|it| {
                let at = it.as_ptr().addr() - text.as_ptr().addr();
                at..at + it.len()
            }));
            // The last sentence of a piece may go on in the next.
            let unfinished = spans.pop_if(|last| stop < end && last.start > start + PIECE / 2);

            start = unfinished.map_or(stop, |last| last.start);
        }
        if let Some(span) = spans.get_mut(first) {
            span.start = end - text[opening..end].trim_start().len();
        }
    }
    spans.dedup_by(|next, before| {
        let joins = goes_on(&text[before.clone()], &text[before.end..next.end], language);
        before.end = if joins { next.end } else { before.end };
        joins
    });
    spans
}

/// What a full stop, a question mark or an exclamation mark does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StopRole {
    /// It ends the sentence.
    End,
    /// It stands in a number, or after one that counts.
    Number,
    /// It is inside a word, such as an address.
    Inside,
    /// It follows an abbreviation or an initial.
    Abbreviation,
    /// The sentence goes on after it, as after a quotation or a pause.
    GoesOn,
}

/// A run of such marks.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Stop {
    /// Where it starts in the whole text, in UTF-16 units.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// What it does.
    pub role: StopRole,
}

/// One sentence.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Sentence {
    /// As it is written.
    pub text: String,
    /// Where it starts, in UTF-16 units.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// Every mark in it that could have ended it.
    pub stops: Vec<Stop>,
}

fn is_stop(character: char) -> bool {
    matches!(character, '.' | '?' | '!' | '。' | '．' | '？' | '！')
}

fn stops(sentence: &str) -> Vec<(Range<usize>, StopRole)> {
    let words_end = sentence.rfind(char::is_alphanumeric).unwrap_or(0);
    let (mut stops, mut done) = (Vec::new(), 0);
    while let Some(start) = sentence[done..].find(is_stop).map(|at| done + at) {
        let (before, after) = (&sentence[..start], sentence[start..].trim_start_matches(is_stop));
        done = sentence.len() - after.len();
        let lone = matches!(&sentence[start..done], "." | "．");
        let word = before.rsplit(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
        let role = match () {
            _ if start >= words_end => StopRole::End,
            _ if lone && before.ends_with(char::is_numeric) => StopRole::Number,
            _ if done == start + 1 && after.starts_with(char::is_alphanumeric) => StopRole::Inside,
            _ if lone && after.starts_with([' ', ',', '\n']) && (1..=5).contains(&word.len()) => {
                StopRole::Abbreviation
            }
            _ => StopRole::GoesOn,
        };
        stops.push((start..done, role));
    }
    stops
}

/// Cuts a text into sentences.
pub fn sentences(text: &str, language: Language) -> Result<Vec<Sentence>> {
    Limit::TokenizeBytes.check(text.len())?;
    let mut units = utf16_counter(text);
    let describe = |span: Range<usize>| {
        let (start, sentence) = (units(span.start), &text[span.clone()]);
        let stop = |(within, role): (Range<usize>, StopRole)| Stop {
            start: units(span.start + within.start),
            end: units(span.start + within.end),
            role,
        };
        let stops = stops(sentence).into_iter().map(stop).collect();
        Sentence { text: sentence.into(), start, end: units(span.end), stops }
    };
    Ok(sentence_spans(text, language).into_iter().map(describe).collect())
}
