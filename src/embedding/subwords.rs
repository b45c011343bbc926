//! FastText's idea: a word is the mean of its own vector and those of its character n-grams.
//!
//! Words that share a stem or an ending share n-grams, and so learn from one another. A word that
//! was never seen has no vector of its own, but still has its n-grams.
//!
//! ```
//! use wordglass::embedding::Subwords;
//!
//! assert_eq!(Subwords::cut("owl", (3, 4)), ["<ow", "owl", "wl>", "<owl", "owl>"]);
//! ```

use super::Lexicon;
use crate::text::Interner;
use crate::{Limit, Result};

/// Of a longer word, such as an address or a run of code, only so many characters are cut.
const MOST_CHARACTERS: usize = 64;

/// The n-grams of a vocabulary. Their rows come after those of the words.
#[derive(Debug, Clone)]
pub struct Subwords {
    lengths: (usize, usize),
    grams: Interner,
    words: usize,
    /// N-grams share rows only if there are more of them than this.
    room: usize,
    /// The rows of each word, its own first.
    rows: Vec<Box<[u32]>>,
}

impl Subwords {
    /// The n-grams of a word between `<` and `>`, the shortest first.
    pub fn cut(word: &str, (least, most): (usize, usize)) -> Vec<String> {
        let marked = ['<'].into_iter().chain(word.chars()).chain(['>']);
        let marked: Vec<char> = marked.take(MOST_CHARACTERS).collect();
        // A lone mark says nothing about the word.
        let inner = |n: usize| if n == 1 { &marked[1..marked.len() - 1] } else { &marked[..] };
        (least.max(1)..=most).flat_map(|n| inner(n).windows(n)).map(String::from_iter).collect()
    }

    pub(super) fn new(
        lexicon: &Lexicon,
        lengths: (usize, usize),
        dimensions: usize,
    ) -> Result<Self> {
        let (words, grams, rows) = (lexicon.size(), Interner::default(), Vec::new());
        let room = (Limit::DenseCells.most() / dimensions).saturating_sub(words).max(1);
        let (mut subwords, mut entries) = (Self { lengths, grams, words, room, rows }, 0);
        for (own, word) in (0..).zip(lexicon.words()) {
            let mut rows = vec![own];
            for gram in Self::cut(word, lengths) {
                let id = subwords.grams.intern(&gram);
                rows.push(subwords.row_of(id));
            }
            entries += rows.len();
            Limit::Entries.check(entries)?;
            Limit::Terms.check(subwords.grams.len())?;
            subwords.rows.push(rows.into());
        }
        Ok(subwords)
    }

    fn row_of(&self, gram: u32) -> u32 {
        (self.words + gram as usize % self.room) as u32
    }

    /// The rows that words and n-grams take together.
    pub(super) fn size(&self) -> usize {
        self.words + self.grams.len().min(self.room)
    }

    /// The rows whose mean is a word of the vocabulary.
    pub(super) fn rows(&self, word: u32) -> &[u32] {
        &self.rows[word as usize]
    }

    /// The n-grams of any word, each with its row if training met it.
    pub fn of(&self, word: &str) -> impl Iterator<Item = (String, Option<u32>)> {
        Self::cut(word, self.lengths).into_iter().map(|gram| {
            let row = self.grams.find(&gram).map(|id| self.row_of(id));
            (gram, row)
        })
    }
}
