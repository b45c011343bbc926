//! What BPE and WordPiece learn, and how each cuts a word with it.
//!
//! BPE makes its merges again, in the order in which it learnt them. WordPiece keeps only the
//! vocabulary, and takes the longest piece that fits, from the left.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::subword::{Algorithm, Training, Words};
//!
//! // "a t" is the commonest pair, three times; then "at </w>", as often.
//! let words = Words::of(&["cat hat at"], &Default::default())?;
//! let model = Training::new(words, Algorithm::Bpe, Some(2))?.fit()?;
//! assert_eq!(model.cut("that")?.labels(), ["t", "h", "at</w>"]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use unicode_segmentation::UnicodeSegmentation;

use super::pairs::PairNumbers;
use super::words::is_letter;
use super::{Algorithm, CONTINUES, Cut, CutPiece, CutReason, END, NONE};
use crate::text::Interner;
use crate::{Limit, Result};

/// WordPiece's token for a word with a character that it has never seen.
const UNKNOWN: &str = "[UNK]";

/// A pair of neighbouring symbols, at one step of training.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Candidate {
    pub(super) symbols: (u32, u32),
    /// How often the two stand side by side.
    pub count: u32,
    /// How often each occurs at all.
    pub parts: [u32; 2],
}

impl Candidate {
    /// What the pairs are ranked by.
    pub fn score(&self, algorithm: Algorithm) -> f64 {
        let [left, right] = self.parts.map(f64::from);
        f64::from(self.count) / if algorithm == Algorithm::WordPiece { left * right } else { 1.0 }
    }
}

/// The whole course of training, so that any step of it can be shown.
#[derive(Debug)]
pub struct Merges {
    pub(super) algorithm: Algorithm,
    /// The characters, then their marked forms or `</w>`, and then one symbol for each merge.
    pub(super) symbols: Interner,
    /// The symbol of each character where it does not start a word.
    inner: Vec<u32>,
    /// The number of symbols before any merge.
    base: usize,
    /// The step at which each pair was merged.
    steps: PairNumbers,
    contenders: Vec<Vec<Candidate>>,
    /// The length of the corpus in tokens before each step, and after the last.
    pub(super) tokens: Vec<usize>,
}

impl Merges {
    pub(super) fn new(algorithm: Algorithm, alphabet: &Interner) -> Self {
        let mut symbols = alphabet.clone();
        let inner = (0..alphabet.len() as u32).map(|unit| match alphabet.get(unit) {
            letter if algorithm == Algorithm::WordPiece && is_letter(letter) => {
                symbols.intern(&format!("{CONTINUES}{letter}"))
            }
            _ => unit,
        });
        let inner = inner.collect();
        if algorithm == Algorithm::Bpe {
            symbols.intern(END);
        }
        let (base, steps, contenders) = (symbols.len(), PairNumbers::default(), Vec::new());
        Self { algorithm, symbols, inner, base, steps, contenders, tokens: vec![0] }
    }

    /// A word's symbols before any merge.
    pub(super) fn spell(&self, units: impl Iterator<Item = u32>) -> Vec<u32> {
        let symbol = |(at, unit): (usize, u32)| {
            *self.inner.get(unit as usize).filter(|_| at > 0).unwrap_or(&unit)
        };
        let end = (self.algorithm == Algorithm::Bpe).then_some(self.base as u32 - 1);
        units.enumerate().map(symbol).chain(end).collect()
    }

    /// Notes that the first of `contenders` was joined so many `times`.
    pub(super) fn record(&mut self, contenders: Vec<Candidate>, times: usize) -> Result<()> {
        self.tokens.push(self.tokens[self.steps()] - times);
        self.symbols.intern(&self.joined(&contenders[0]));
        self.steps.number(contenders[0].symbols);
        self.contenders.push(contenders);
        Limit::TermBytes.check(self.symbols.bytes())
    }

    /// The number of merges.
    pub fn steps(&self) -> usize {
        self.contenders.len()
    }

    /// The size of the vocabulary before `step`.
    pub(super) fn size(&self, step: usize) -> usize {
        self.base + step
    }

    /// The best pairs at `step`, the winner first; none after the last step.
    pub fn contenders(&self, step: usize) -> &[Candidate] {
        self.contenders.get(step).map_or(&[], Vec::as_slice)
    }

    /// The two symbols of a pair.
    pub fn labels(&self, pair: &Candidate) -> (&str, &str) {
        (self.symbols.get(pair.symbols.0), self.symbols.get(pair.symbols.1))
    }

    /// The symbol that a pair would become.
    pub fn joined(&self, pair: &Candidate) -> String {
        let (left, right) = self.labels(pair);
        [left, right.strip_prefix(CONTINUES).unwrap_or(right)].concat()
    }

    /// Whether `word` has the characters of `pair`, which is much quicker to tell than its cut.
    pub fn may_hold(&self, pair: &Candidate) -> impl Fn(&str) -> bool {
        let joined = self.joined(pair);
        let bare = joined.trim_start_matches(CONTINUES).trim_end_matches(END).to_owned();
        move |word| word.contains(&bare)
    }

    /// A word after the first `steps` merges with `lit` lit, and how often it has that pair.
    pub fn replay(&self, word: &str, steps: usize, lit: Option<&Candidate>) -> (Cut, u32) {
        let mut characters: Vec<&str> = word.graphemes(true).collect();
        let mut symbols =
            self.spell(characters.iter().map(|unit| self.symbols.find(unit).unwrap_or(NONE)));
        characters.push(END);
        let mut cut = Cut::default();
        while let Some((step, at)) = self.earliest(&symbols).filter(|&(step, _)| step < steps) {
            let (left, right) = self.labels(&self.contenders[step][0]);
            cut.reasons.push(CutReason::Merge { step, left: left.into(), right: right.into() });
            symbols[at] = self.size(step) as u32;
            symbols.remove(at + 1);
            characters.remove(at + 1);
        }
        cut.reasons.dedup();
        cut.pieces.extend(symbols.iter().zip(characters).map(
            |(&symbol, character)| match symbol {
                NONE => CutPiece::new(character, false),
                _ => CutPiece::new(self.symbols.get(symbol), true),
            },
        ));
        let mut times = 0;
        for (at, pair) in symbols.windows(2).enumerate() {
            if lit.is_some_and(|lit| lit.symbols == (pair[0], pair[1])) {
                (cut.pieces[at].lit, cut.pieces[at + 1].lit) = (true, true);
                times += 1;
            }
        }
        (cut, times)
    }

    /// The step and the place of the pair of `symbols` that was learnt first.
    fn earliest(&self, symbols: &[u32]) -> Option<(usize, usize)> {
        let pairs = symbols.windows(2).enumerate();
        pairs.filter_map(|(at, pair)| Some((self.steps.find((pair[0], pair[1]))?, at))).min()
    }

    /// WordPiece's cut of a word.
    pub(super) fn longest_match(&self, word: &str) -> Cut {
        let (mut cut, mut rest, mut mark) = (Cut::default(), word, "");
        while let Some(character) = rest.graphemes(true).next() {
            let marked = [mark, rest].concat();
            let ends = rest.grapheme_indices(true).rev().map(|(at, unit)| at + unit.len());
            let mut starts = ends.map(|end| &marked[..mark.len() + end]);
            let Some(piece) = starts.find(|start| self.symbols.find(start).is_some()) else {
                cut.reasons.push(CutReason::Unknown { character: character.into() });
                return Cut { pieces: vec![CutPiece::new(UNKNOWN, false)], ..cut };
            };
            cut.pieces.push(CutPiece::new(piece, true));
            cut.reasons.push(CutReason::Longest { rest: rest.into(), piece: piece.into() });
            (rest, mark) = (&rest[piece.len() - mark.len()..], CONTINUES);
        }
        cut
    }
}
