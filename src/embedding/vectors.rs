//! Finished word vectors, and the arithmetic of meaning.
//!
//! Words are compared by the cosine of their vectors. "a is to b as c is to what?" is answered by
//! the word nearest to b − a + c, each taken at length 1. A text is the mean of its words, also
//! each at length 1, so that no word outweighs the rest by its length alone.
//!
//! ```
//! use wordglass::embedding::VectorReader;
//!
//! let file = b"man 1 0 0\nwoman 0 1 0\nking 1 0 1\nqueen 0 1 1\nboy 1 0 -0.2\n";
//! let vectors = VectorReader::read(file, usize::MAX)?;
//! let target = vectors.analogy(["man", "king", "woman"]).unwrap();
//! assert_eq!(vectors.word(vectors.nearest(&target, 1)[0].0), "queen");
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use wide::f32x4;

use super::blend::length;
use super::table::{add_scaled, dot};
use super::{Blend, CosineParts, Subwords, Table};
use crate::ranking::best;
use crate::text::{Interner, WordOptions, tokenize};
use crate::{Error, Result};

/// A vector for each word.
#[derive(Debug, Clone)]
pub struct WordVectors {
    words: Arc<Interner>,
    table: Table,
    lengths: Vec<f32>,
    /// FastText's n-grams, and the table that their rows are in.
    subwords: Option<(Subwords, Table)>,
}

/// A word, and how near it is to something.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NearWord {
    /// The word.
    pub word: String,
    /// Its cosine.
    pub cosine: f64,
}

/// A typed word as `options` would read it in a text, if they would read it as one word.
pub fn respelt(typed: &str, options: &WordOptions) -> Result<String> {
    let mut tokens = tokenize(typed, &WordOptions { ngrams: (1, 1), ..options.clone() })?.tokens;
    Ok(tokens.pop().filter(|_| tokens.is_empty()).map_or_else(|| typed.into(), |only| only.text))
}

impl WordVectors {
    /// The table may cover only the first of `words`.
    pub(super) fn new(words: Arc<Interner>, table: Table) -> Result<Self> {
        let lengths: Vec<f32> = (0..table.rows()).map(|row| length(table.lanes(row))).collect();
        if !lengths.iter().all(|length| length.is_finite()) {
            return Err(Error::invalid("learningRate", "the weights grew without bound; lower it"));
        }
        Ok(Self { words, table, lengths, subwords: None })
    }

    pub(super) fn with_subwords(self, subwords: Option<(Subwords, Table)>) -> Self {
        Self { subwords, ..self }
    }

    /// The number of words.
    pub fn size(&self) -> usize {
        self.table.rows()
    }

    /// The vectors, in the order of the words.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The word of a row.
    pub fn word(&self, row: usize) -> &str {
        self.words.get(row as u32)
    }

    /// Every word in turn.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.size()).map(|row| self.word(row))
    }

    /// The row of a word as it is written, or else composed, in small letters, or decomposed.
    pub fn find(&self, word: &str) -> Option<usize> {
        let find = |word: &str| self.words.find(word).map(|row| row as usize);
        let otherwise = || {
            let composed: String = word.nfc().collect();
            let (small, apart) = (composed.to_lowercase(), word.nfd().collect());
            [composed, small, apart].iter().find_map(|spelling| find(spelling))
        };
        find(word).or_else(otherwise).filter(|&row| row < self.size())
    }

    /// A typed word as the vocabulary has it, or else as `options` would have read it in a text.
    pub fn spelling(&self, typed: &str, options: &WordOptions) -> Result<String> {
        self.find(typed).map_or_else(|| respelt(typed, options), |row| Ok(self.word(row).into()))
    }

    /// FastText's n-grams, if these vectors have them.
    pub fn subwords(&self) -> Option<&Subwords> {
        self.subwords.as_ref().map(|(subwords, _)| subwords)
    }

    fn zero(&self) -> Blend {
        let (lanes, dimensions) = (vec![f32x4::ZERO; self.table.width], self.table.dimensions());
        Blend { lanes, dimensions, made_of: Vec::new() }
    }

    /// The vector of a row.
    fn of_row(&self, row: usize) -> Blend {
        let (lanes, dimensions) = (self.table.lanes(row).to_vec(), self.table.dimensions());
        Blend { lanes, dimensions, made_of: vec![row] }
    }

    /// A word's vector. Under FastText, an unknown word gets the mean of its known n-grams.
    pub fn of_word(&self, word: &str) -> Option<Blend> {
        if let Some(row) = self.find(word) {
            return Some(self.of_row(row));
        }
        let (subwords, input) = self.subwords.as_ref()?;
        let rows: Vec<u32> = subwords.of(word).filter_map(|(_, row)| row).collect();
        if rows.is_empty() {
            return None;
        }
        let mut blend = self.zero();
        input.mean_into(&rows, &mut blend.lanes);
        Some(blend)
    }

    /// Adds a word at length 1, times `factor`, and says whether it has a vector.
    fn add(&self, sum: &mut Blend, factor: f32, word: &str) -> bool {
        let Some(Blend { lanes, made_of, .. }) = self.of_word(word).map(Blend::unit) else {
            return false;
        };
        add_scaled(&mut sum.lanes, factor, &lanes);
        sum.made_of.extend(made_of);
        true
    }

    /// b − a + c, or else the first of the three that has no vector.
    pub fn analogy<'a>(&self, words: [&'a str; 3]) -> Result<Blend, &'a str> {
        let mut sum = self.zero();
        for (word, sign) in words.into_iter().zip([-1.0, 1.0, 1.0]) {
            if !self.add(&mut sum, sign, word) {
                return Err(word);
            }
        }
        Ok(sum)
    }

    /// The mean of the words that have a vector; zeros if none has.
    pub fn mean<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Blend {
        let mut sum = self.zero();
        let known = words.into_iter().filter(|word| self.add(&mut sum, 1.0, word)).count();
        sum.lanes.iter_mut().for_each(|lane| *lane /= f32x4::splat(known.max(1) as f32));
        sum
    }

    /// The rows with the highest cosines, leaving out the words that `target` is made of. Among
    /// equals the earlier row comes first.
    pub fn nearest(&self, target: &Blend, count: usize) -> Vec<(usize, f64)> {
        let (own, mut given) = (f64::from(length(&target.lanes)), target.made_of.clone());
        given.sort_unstable();
        let cosine = |row: usize| {
            let product = dot(&target.lanes, self.table.lanes(row));
            Some((row, CosineParts::new(product.into(), own, self.lengths[row].into()).value?))
        };
        let others = (0..self.size()).filter(|row| given.binary_search(row).is_err());
        best(others.filter_map(cosine), count)
    }

    /// The same as [`Self::nearest`], by name.
    pub fn near_words(&self, target: &Blend, count: usize) -> Vec<NearWord> {
        let named = |(row, cosine)| NearWord { word: self.word(row).into(), cosine };
        self.nearest(target, count).into_iter().map(named).collect()
    }
}
