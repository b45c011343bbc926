//! The words that get a vector, and the corpus in terms of them.

use std::ops::Range;
use std::sync::Arc;

use crate::error::check_range;
use crate::ranking::best_indices;
use crate::text::{Interner, Sequences};
use crate::{EmptiedBy, Error, Limit, Result};

/// A minimum count that is left unset rises by one for each so many tokens, up to the usual 5.
const TOKENS_A_COUNT: usize = 20_000;

/// The words that are frequent enough, the commonest first and among equals the first seen. The
/// others are taken out of the sentences, which close up.
#[derive(Debug, Clone)]
pub struct Lexicon {
    pub(super) words: Arc<Interner>,
    counts: Vec<u32>,
    tokens: Vec<u32>,
    /// Where each sentence starts among the tokens, and where the last one ends. None is empty.
    bounds: Vec<usize>,
    min_count: usize,
}

impl Lexicon {
    /// An unset `min_count` never removes more than half of the corpus.
    pub fn new(corpus: &Sequences, min_count: Option<usize>) -> Result<Self> {
        let all = corpus.counts();
        let covered = |least: usize| -> usize {
            all.iter().map(|&count| count as usize).filter(|&count| count >= least).sum()
        };
        let total = covered(1);
        let usual = (1 + total / TOKENS_A_COUNT).min(5);
        let suited = || (1..=usual).rfind(|&least| 2 * covered(least) >= total).unwrap_or(1);
        let min_count = min_count.unwrap_or_else(suited);
        check_range("minCount", min_count, 1, Limit::Entries.most())?;

        let counted = all.iter().map(|&count| f64::from(count)).enumerate();
        let kept = best_indices(counted.filter(|&(_, count)| count >= min_count as f64), all.len());
        if kept.is_empty() {
            return Err(Error::NoTerms { step: EmptiedBy::MinCount });
        }
        let (mut words, mut ranks) = (Interner::with_capacity(kept.len()), vec![None; all.len()]);
        kept.iter().for_each(|&id| ranks[id] = Some(words.intern(corpus.word(id as u32))));

        let (mut tokens, mut bounds) = (Vec::with_capacity(covered(min_count)), vec![0]);
        for sentence in corpus.sentences() {
            tokens.extend(sentence.iter().filter_map(|&id| ranks[id as usize]));
            bounds.push(tokens.len());
        }
        bounds.dedup();
        let counts = kept.iter().map(|&id| all[id]).collect();
        Ok(Self { words: words.into(), counts, tokens, bounds, min_count })
    }

    /// The number of words.
    pub fn size(&self) -> usize {
        self.counts.len()
    }

    /// The word of a rank.
    pub fn word(&self, word: u32) -> &str {
        self.words.get(word)
    }

    /// Every word in turn.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.size() as u32).map(|word| self.word(word))
    }

    /// The rank of a word, if it has one.
    pub fn find(&self, word: &str) -> Option<u32> {
        self.words.find(word)
    }

    /// How often each word occurs.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The least count that was kept.
    pub fn min_count(&self) -> usize {
        self.min_count
    }

    /// All the sentences, end to end.
    pub fn tokens(&self) -> &[u32] {
        &self.tokens
    }

    /// The number of sentences.
    pub fn sentences(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Where a sentence lies among the tokens.
    pub fn span(&self, sentence: usize) -> Range<usize> {
        self.bounds[sentence]..self.bounds[sentence + 1]
    }

    /// Whether any word has a neighbour, without which there is nothing to learn.
    pub fn has_pairs(&self) -> bool {
        self.tokens.len() > self.sentences()
    }

    /// Refuses a corpus in which none has.
    pub fn require_pairs(&self) -> Result<()> {
        let refusal =
            || Error::invalid("documents", "none has two words, so no word has a neighbour");
        self.has_pairs().then_some(()).ok_or_else(refusal)
    }
}
