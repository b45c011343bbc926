//! Watches for text that the chosen tokenizer handles badly, so that a notice can say so.

use super::{DictionaryName, Tokenizer};
use crate::Notice;
use crate::language::{Kind, Kinds};
use crate::notice::EXAMPLES;

pub struct Traps {
    tokenizer: Tokenizer,
    unspaced: bool,
    /// Whether a run is so long that it cannot be one word between spaces.
    clauses: bool,
    marks: bool,
    short_words: usize,
    short_examples: Vec<String>,
    missed: Vec<DictionaryName>,
}

impl Traps {
    pub fn new(tokenizer: &Tokenizer) -> Self {
        let tokenizer = tokenizer.clone();
        Self {
            tokenizer,
            unspaced: false,
            clauses: false,
            marks: false,
            short_words: 0,
            short_examples: Vec::new(),
            missed: Vec::new(),
        }
    }

    /// Looks at `text`, if the kinds that are `present` in it could tell anything new.
    pub fn inspect(&mut self, text: &str, present: Kind) {
        let unspaced = !self.clauses && present.is(Kind::JAPANESE.or(Kind::UNSPACED));
        if !unspaced && (self.marks || !present.is(Kind::MARK)) {
            return;
        }
        let kinds = Kinds::get();
        // A few kanji prove nothing: Korean headlines have them too.
        const CLAUSE: usize = 5;
        let (mut run, mut previous) = (0, Kind::SPACE);
        for kind in text.chars().map(|character| kinds.of(character)) {
            let unspaced = kind.is(Kind::JAPANESE.or(Kind::UNSPACED));
            run = if unspaced { run + 1 } else { run * usize::from(kind.is(Kind::MARK)) };
            self.unspaced |= run >= CLAUSE || (run > 1 && kind.is(Kind::KANA.or(Kind::UNSPACED)));
            self.clauses |= run >= CLAUSE && !kind.is(Kind::KATAKANA);
            self.marks |= kind.is(Kind::MARK) && previous.is(Kind::PYTHON_WORD);
            previous = kind;
        }
    }

    pub fn note_short_word(&mut self, word: &str) {
        self.short_words += 1;
        let examples = &mut self.short_examples;
        if examples.len() < EXAMPLES && !examples.iter().any(|example| example == word) {
            examples.push(word.into());
        }
    }

    pub fn note_missed(&mut self, dictionary: DictionaryName) {
        if !self.missed.contains(&dictionary) {
            self.missed.push(dictionary);
        }
    }

    pub fn notices(&self) -> Vec<Notice> {
        let unspaced = match self.tokenizer {
            Tokenizer::Unicode => self.unspaced.then_some(Notice::UnspacedText),
            Tokenizer::Characters
            | Tokenizer::Pattern(_)
            | Tokenizer::MorphemesKo
            | Tokenizer::MorphemesJa => None,
            _ => self.clauses.then_some(Notice::UnspacedTextUncut),
        };
        let (count, words) = (self.short_words, self.short_examples.clone());
        let notices = [
            unspaced,
            (count > 0).then_some(Notice::ShortWordsDropped { count, words }),
            (self.marks && self.tokenizer == Tokenizer::ScikitLearn)
                .then_some(Notice::MarksCutWords),
        ];
        let provisional = self.missed.iter().map(|&dictionary| Notice::Provisional { dictionary });
        notices.into_iter().flatten().chain(provisional).collect()
    }
}
