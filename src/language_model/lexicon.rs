//! The words that a model knows, and the padding of sentences, as NLTK has both.
//!
//! A sentence gets n − 1 of `<s>` before it and as many `</s>` after it, and these count as words.
//! Whatever occurs less often than the minimum count, or never, is read as `<UNK>`.
//!
//! ```
//! use wordglass::language_model::{Lexicon, Part};
//!
//! let lexicon = Lexicon::new(&Part::of_lines(&["owls hunt mice", "cats hunt mice"])?, 2, 2)?;
//! assert_eq!(lexicon.spell(&lexicon.padded(&["owls", "hunt"])), ["<s>", "<UNK>", "hunt", "</s>"]);
//! assert_eq!(lexicon.size(), 5);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::cmp::Reverse;
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::Arc;

use super::{MOST_ORDER, Part};
use crate::error::check_range;
use crate::text::Interner;
use crate::{EmptiedBy, Error, Limit, Result};

/// Stands between the sentences of a stream. It is above any word's number, and has 21 bits.
pub(super) const BREAK: u32 = (1 << 21) - 1;
const _: () = assert!(Limit::Terms.most() + 3 < BREAK as usize);

/// A model's words. `<UNK>` is number 0, and the rest follow by falling count, then by code point.
#[derive(Debug, Clone)]
pub struct Lexicon {
    words: Interner,
    order: usize,
    size: usize,
}

impl Lexicon {
    /// Stands for any word that the model does not know.
    pub const UNKNOWN: &str = "<UNK>";
    /// Pads the start of a sentence.
    pub const START: &str = "<s>";
    /// Pads its end.
    pub const END: &str = "</s>";

    /// The words that occur at least `min_count` times in `text`, once it is padded for `order`.
    pub fn new(text: &Part, order: usize, min_count: usize) -> Result<Self> {
        check_range("order", order, 1, MOST_ORDER)?;
        check_range("minCount", min_count, 1, Limit::Entries.most())?;
        if text.sentences().len() == 0 {
            return Err(Error::NoDocuments);
        }
        if text.tokens() == 0 {
            return Err(Error::NoTerms { step: EmptiedBy::Tokenizer });
        }
        let corpus = text.corpus();
        let mut counted: Vec<_> =
            (0..corpus.counts().len()).map(|id| (0, corpus.word(id as u32))).collect();
        text.sentences().flatten().for_each(|&id| counted[id as usize].0 += 1);
        let pads = text.sentences().len() * (order - 1);
        for pad in [Self::START, Self::END] {
            match corpus.id(pad) {
                Some(id) => counted[id as usize].0 += pads,
                None => counted.push((pads, pad)),
            }
        }
        // NLTK counts `<UNK>` twice in a text that has it as a word.
        let twice = corpus.id(Self::UNKNOWN).is_some_and(|id| counted[id as usize].0 > 0);
        counted.retain(|&(count, _)| count >= min_count);
        counted.sort_unstable_by_key(|&(count, word)| (Reverse(count), word));

        let mut words = Interner::with_capacity(counted.len() + 1);
        words.intern(Self::UNKNOWN);
        counted.into_iter().for_each(|(_, word)| _ = words.intern(word));
        Ok(Self { size: words.len() + usize::from(twice), words, order })
    }

    /// The n of the n-grams that it pads for.
    pub fn order(&self) -> usize {
        self.order
    }

    /// V, the size of the vocabulary, with `<UNK>` and the pads.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of each word.
    pub fn numbers(&self) -> Range<u32> {
        0..self.words.len() as u32
    }

    /// The word with this number.
    pub fn word(&self, id: u32) -> &str {
        self.words.get(id)
    }

    /// The words with these numbers.
    pub fn spell(&self, ids: &[u32]) -> Vec<String> {
        ids.iter().map(|&id| self.word(id).into()).collect()
    }

    /// The number of a word, if it is known.
    pub fn find(&self, word: &str) -> Option<u32> {
        self.words.find(word)
    }

    /// The number of a word, or else that of `<UNK>`.
    pub fn id(&self, word: &str) -> u32 {
        self.find(word).unwrap_or(0)
    }

    /// The numbers of some words.
    pub fn ids(&self, words: &[impl AsRef<str>]) -> Vec<u32> {
        words.iter().map(|word| self.id(word.as_ref())).collect()
    }

    /// Whether a number stands for a word of the text, and not for `<UNK>` or a pad.
    pub(super) fn is_real(&self, id: u32) -> bool {
        ![Self::UNKNOWN, Self::START, Self::END].contains(&self.word(id))
    }

    fn pads(&self, pad: &str) -> impl Iterator<Item = u32> + Clone {
        repeat_n(self.id(pad), self.order - 1)
    }

    /// The beginning of a sentence, padded at the start only.
    pub fn begun(&self, words: &[impl AsRef<str>]) -> Vec<u32> {
        self.pads(Self::START).chain(self.ids(words)).collect()
    }

    /// A whole sentence, padded at both ends.
    pub fn padded(&self, words: &[impl AsRef<str>]) -> Vec<u32> {
        self.begun(words).into_iter().chain(self.pads(Self::END)).collect()
    }

    /// As much of the end of `history` as a model of this order sees.
    pub fn context<'a>(&self, history: &'a [u32]) -> &'a [u32] {
        &history[history.len().saturating_sub(self.order - 1)..]
    }

    /// All the sentences of `text`, padded.
    pub fn stream(&self, text: &Part) -> Result<Stream> {
        let corpus = text.corpus();
        let length = text.tokens() + text.sentences().len() * (2 * self.order - 1);
        Limit::Entries.check(length)?;
        let ids: Vec<u32> =
            (0..corpus.counts().len()).map(|id| self.id(corpus.word(id as u32))).collect();
        let (before, after) = (self.pads(Self::START), self.pads(Self::END).chain([BREAK]));
        let mut words = Vec::with_capacity(length);
        for sentence in text.sentences() {
            words.extend(before.clone());
            words.extend(sentence.iter().map(|&id| ids[id as usize]));
            words.extend(after.clone());
        }
        Ok(Stream { words: words.into(), order: self.order })
    }
}

/// Padded sentences end to end, with a break after each.
#[derive(Debug, Clone)]
pub struct Stream {
    pub(super) words: Arc<Vec<u32>>,
    order: usize,
}

impl Stream {
    /// The n-gram of the top order that starts at a place, unless the sentence ends first.
    pub fn ngram(&self, place: usize) -> Option<&[u32]> {
        self.words.get(place..place + self.order).filter(|ngram| !ngram.contains(&BREAK))
    }
}
