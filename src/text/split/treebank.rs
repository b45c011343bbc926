//! The Penn Treebank's words, as NLTK's `TreebankWordTokenizer` finds them.
//!
//! Punctuation stands apart, "don't" is "do" and "n't", and a hyphenated word stays whole. Only the
//! text's last full stop is cut off, as any other may be part of an abbreviation. NLTK rewrites the
//! text with a regular expression for each rule. Here the rules only mark cuts, in the same order,
//! so that every word keeps its place.

use std::ops::Range;

use crate::language::{Kind, Kinds};

/// Whether to go beyond NLTK.
#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Classic,
    /// Also cuts at curly quotes and long dashes, and takes a line break for a space.
    Modern,
}

const OPENING: &str = "``";
const CLOSING: &str = "''";
const CLITICS: [&[&str]; 2] = [
    &["'s", "'S", "'m", "'M", "'d", "'D", "'"],
    &["'ll", "'LL", "'re", "'RE", "'ve", "'VE", "n't", "N'T"],
];
/// Words that are two, and the length of the first.
const FUSED: [(&str, usize); 8] = [
    ("cannot", 3),
    ("d'ye", 1),
    ("gimme", 3),
    ("gonna", 3),
    ("gotta", 3),
    ("lemme", 3),
    ("more'n", 4),
    ("wanna", 3),
];

struct Cuts<'a> {
    text: &'a str,
    rules: Rules,
    /// Whether there is a cut before each byte.
    before: Vec<bool>,
    /// The places of the quotation marks that open.
    opening: Vec<usize>,
}

impl Cuts<'_> {
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    fn isolate(&mut self, at: usize, length: usize) {
        (self.before[at], self.before[at + length]) = (true, true);
    }

    fn is_space(&self, at: usize) -> bool {
        self.byte(at) == b' '
            || (self.rules == Rules::Modern && self.byte(at).is_ascii_whitespace())
    }

    /// Whether NLTK would by now have a space just before `at`, or at it.
    fn follows_gap(&self, at: usize) -> bool {
        self.before[at] || (at > 0 && self.is_space(at - 1))
    }

    fn starts_gap(&self, at: usize) -> bool {
        self.before[at] || self.is_space(at)
    }

    /// Isolates each `run` that is not already cut apart, from left to right.
    fn isolate_runs(&mut self, marks: &[usize], run: &str) {
        let mut done = 0;
        for &at in marks {
            if at >= done
                && self.text[at..].starts_with(run)
                && !self.before[at + 1..at + run.len()].contains(&true)
            {
                self.isolate(at, run.len());
                done = at + run.len();
            }
        }
    }

    fn isolate_each(&mut self, marks: &[usize], signs: &[u8]) {
        for &at in marks {
            if signs.contains(&self.byte(at)) {
                self.isolate(at, 1);
            }
        }
    }

    fn open_quotes(&mut self, marks: &[usize]) {
        self.isolate_runs(marks, OPENING);
        let mut opening = Vec::new();
        for &at in marks {
            let length = if self.byte(at) == b'"' {
                1
            } else {
                2 * usize::from(self.text[at..].starts_with(CLOSING))
            };
            let after_first = at == 1 && self.byte(0) == b'"';
            let opens = if at == 0 {
                length == 1
            } else {
                self.follows_gap(at) || after_first || b"([{<".contains(&self.byte(at - 1))
            };
            opening.extend((length > 0 && opens).then_some((at, length)));
        }
        for (at, length) in opening {
            self.isolate(at, length);
            self.opening.push(at);
        }
    }

    /// A comma or colon stands apart unless a digit follows, as in 3,000 and 10:30.
    fn commas(&mut self, marks: &[usize]) {
        let mut skipped = usize::MAX;
        for &at in marks {
            let last = at + 1 == self.text.len();
            if b":,".contains(&self.byte(at))
                && (at != skipped || last)
                && !self.byte(at + 1).is_ascii_digit()
            {
                self.isolate(at, 1);
                skipped = at + 1;
            }
        }
    }

    fn last_stop(&mut self) {
        let closers: &[char] = match self.rules {
            Rules::Classic => &[']', ')', '}', '>', '"', '\''],
            Rules::Modern => &[']', ')', '}', '>', '"', '\'', '”', '’', '»'],
        };
        let (whole, body) = (self.text.trim_end(), self.text.trim_end().trim_end_matches(closers));
        if let Some(rest) =
            body.strip_suffix('.').filter(|rest| !rest.is_empty() && !rest.ends_with('.'))
        {
            self.isolate(rest.len(), whole.len() - rest.len());
        }
    }

    fn closing_apostrophes(&mut self, marks: &[usize]) {
        for &at in marks {
            if at > 0
                && self.byte(at) == b'\''
                && self.byte(at - 1) != b'\''
                && self.starts_gap(at + 1)
            {
                self.before[at] = true;
            }
        }
    }

    fn clitics(&mut self, marks: &[usize], endings: &[&str]) {
        for &mark in marks.iter().filter(|&&at| self.text.as_bytes()[at] == b'\'') {
            for ending in endings {
                let Some(at) =
                    mark.checked_sub(usize::from(!ending.starts_with('\''))).filter(|&at| at > 0)
                else {
                    continue;
                };
                let end = at + ending.len();
                if self.text.get(at..end) == Some(ending)
                    && self.starts_gap(end)
                    && self.byte(at - 1) != b'\''
                {
                    self.before[at] = true;
                }
            }
        }
    }

    fn fused_words(&mut self) {
        let (kinds, text) = (Kinds::get(), self.text);
        let in_word = |character: Option<char>| {
            character.is_some_and(|it| kinds.of(it).is(Kind::PYTHON_WORD))
        };
        for (at, first) in text.bytes().map(|byte| byte.to_ascii_lowercase()).enumerate() {
            let fused: &[_] = match first {
                b'\'' if at == 0 || (self.follows_gap(at) && !text[..at].ends_with("'tis")) => {
                    &[("'tis", 2), ("'twas", 2)]
                }
                b'c' | b'd' | b'g' | b'l' | b'm' | b'w'
                    if !in_word(text[..at].chars().next_back()) =>
                {
                    &FUSED
                }
                _ => continue,
            };
            for &(word, length) in fused {
                let end = at + word.len();
                if text.get(at..end).is_some_and(|found| found.eq_ignore_ascii_case(word)) {
                    let next = text[end..].chars().next();
                    if self.before[end]
                        || if word == "wanna" {
                            next.is_some_and(char::is_whitespace)
                        } else {
                            !in_word(next)
                        }
                    {
                        self.isolate(at, length);
                        self.before[end] = true;
                    }
                }
            }
        }
    }
}

/// The span of each word, and the form that a quotation mark takes: ``` `` ``` or `''`.
pub fn words(text: &str, rules: Rules) -> Vec<(Range<usize>, Option<&'static str>)> {
    let marks: Vec<usize> = text
        .bytes()
        .enumerate()
        .filter(|(_, byte)| byte.is_ascii_punctuation())
        .map(|(at, _)| at)
        .collect();
    let mut cuts = Cuts { text, rules, before: vec![false; text.len() + 1], opening: Vec::new() };
    if rules == Rules::Modern {
        modern_marks(&mut cuts);
    }
    cuts.open_quotes(&marks);
    cuts.commas(&marks);
    cuts.isolate_runs(&marks, "...");
    cuts.isolate_each(&marks, b";@#$%&?!");
    cuts.last_stop();
    cuts.closing_apostrophes(&marks);
    cuts.isolate_each(&marks, b"[](){}<>\"");
    cuts.isolate_runs(&marks, "--");
    cuts.before[text.len()] = true;
    cuts.isolate_runs(&marks, CLOSING);
    CLITICS.iter().for_each(|endings| cuts.clitics(&marks, endings));
    cuts.fused_words();

    let mut words = Vec::new();
    super::SPACE.runs_between(text, |run| {
        let mut start = run.start;
        for end in (run.start + 1..=run.end).filter(|&end| end == run.end || cuts.before[end]) {
            let quote = match &text[start..end] {
                "\"" | CLOSING if cuts.opening.binary_search(&start).is_ok() => Some(OPENING),
                "“" if rules == Rules::Modern => Some(OPENING),
                "”" if rules == Rules::Modern => Some(CLOSING),
                word => (word == "\"").then_some(CLOSING),
            };
            words.push((start..end, quote));
            start = end;
        }
    });
    words
}

fn modern_marks(cuts: &mut Cuts) {
    for (at, mark) in cuts.text.match_indices(['“', '”', '‘', '’', '«', '»', '—', '–', '…'])
    {
        if mark == "’" && cuts.byte(at + mark.len()).is_ascii_alphabetic() {
            let negative = cuts.text[..at].ends_with('n') && cuts.byte(at + mark.len()) == b't';
            cuts.before[at - usize::from(negative)] = true;
        } else {
            cuts.isolate(at, mark.len());
        }
    }
}
