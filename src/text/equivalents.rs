//! The user's own equivalences: "US", "U.S." and "United States" can all count as "USA".
//!
//! A spelling with capitals matches only those capitals, so that "US" leaves "us" alone. One in
//! small letters matches any case. It must cover whole words, and they then become one.

use std::collections::HashMap;

use super::clean::Cleaner;
use super::cutter::{Note, Notes};
use super::split::Word;
use crate::language::Normalizer;

struct Spelling {
    text: String,
    any_case: bool,
    term: String,
}

/// The spellings by their first letter in lower case, the longest first.
pub struct Equivalents(HashMap<char, Vec<Spelling>>);

fn initial(text: &str) -> Option<char> {
    text.chars().next()?.to_lowercase().next()
}

impl Spelling {
    /// The length of this spelling at the start of `text`, if it is there.
    fn length_in(&self, text: &str) -> Option<usize> {
        let found = text.get(..self.text.len())?;
        let letters = found.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        let same = match self.any_case {
            true => letters.flat_map(char::to_lowercase).eq(self.text.chars()),
            false => letters.eq(self.text.chars()),
        };
        same.then_some(found.len())
    }
}

impl Equivalents {
    /// Every spelling of a group counts as its last. They are spelt anew as the text is.
    pub fn new(groups: &[Vec<String>], cleaner: &Cleaner, normalizer: Normalizer) -> Self {
        let mut spellings: HashMap<char, Vec<Spelling>> = HashMap::new();
        for group in groups {
            let respelt = group.iter().map(|text| cleaner.respell(text.trim()));
            let group: Vec<String> = respelt.filter(|text| !text.is_empty()).collect();
            let Some(term) = group.last().map(|last| normalizer.apply(last)) else { continue };
            for text in group.iter().map(|text| normalizer.keeping_capitals(text)) {
                let spelling = Spelling {
                    any_case: text.to_lowercase() == text,
                    text,
                    term: term.clone().into(),
                };
                spellings
                    .entry(initial(&spelling.text).unwrap_or_default())
                    .or_default()
                    .push(spelling);
            }
        }
        spellings
            .values_mut()
            .for_each(|all| all.sort_by_key(|it| std::cmp::Reverse(it.text.len())));
        Self(spellings)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Makes one word of each run of `words` that is a listed spelling. `text` has its capitals.
    pub fn apply<'a>(&'a self, text: &str, words: &mut Vec<Word>, notes: &mut Notes<'a>) {
        let all = std::mem::take(words);
        let mut rest = &all[..];
        while let Some(first) = rest.first() {
            let start = first.span.start;
            let covered = |spelling: &'a Spelling| {
                let end = start + spelling.length_in(&text[start..])?;
                let count = rest.iter().take_while(|word| word.span.start < end).count();
                (rest[..count].last()?.span.end <= end).then_some((spelling, end, count))
            };
            let candidates = initial(&text[start..]).and_then(|letter| self.0.get(&letter));
            let Some((spelling, end, count)) = candidates.into_iter().flatten().find_map(covered)
            else {
                words.push(first.clone());
                rest = &rest[1..];
                continue;
            };
            let tag = notes.of(first).and_then(|note| note.tag);
            words.push(notes.word(
                start..end,
                Note { form: Some(spelling.term.as_str().into()), tag, part: 0 },
            ));
            rest = &rest[count..];
        }
    }
}
