//! A topic for every word of a corpus, and all that follows from counting them.
//!
//! With K topics and V terms, a document's share of a topic is θ = (n + α) ÷ (length + K α), and
//! a topic's probability of a term is φ = (n + η) ÷ (size + V η), where n counts the words in both.
//!
//! ```
//! use wordglass::topics::{pull, smoothed};
//!
//! // θ of a document with 3 of its 4 words in one of 2 topics, where α is ½.
//! assert_eq!(smoothed(3.0, 4.0, 0.5, 2.0), 3.5 / 5.0);
//! // One of those words is left out of every count: (2 + ½) × (1 + 1) ÷ (5 + 5 × 1).
//! assert_eq!(pull([3.0, 2.0, 6.0, 1.0, 0.5, 1.0, 5.0]), 0.5);
//! ```

use std::ops::Range;

use ndarray::Array2;
use wide::i32x4;

use super::LdaOptions;
use crate::arithmetic::{LogBase, Number};
use crate::limits::check_dense;
use crate::matrix::Sparse;
use crate::ranking::best;
use crate::{Error, Limit, Result};

/// A count as a share of its total, after `prior` is added to each of `kinds` counts.
pub fn smoothed<N: Number>(count: N, total: N, prior: N, kinds: N) -> N {
    (count + prior.clone()) / (total + kinds * prior)
}

/// How much a word is drawn to a topic: its document's liking for the topic, times the topic's
/// liking for its term. `own` is 1 if the word is in that topic now, and leaves it out of the counts.
#[inline]
pub fn pull<N: Number>([in_document, of_term, size, own, alpha, eta, terms]: [N; 7]) -> N {
    let others = |count: N| if own.value() > 0.0 { count - own.clone() } else { count };
    (others(in_document) + alpha) * (others(of_term) + eta.clone()) / (others(size) + terms * eta)
}

/// Sievert and Shirley's relevance. At `lambda` 1 it ranks terms by their probability in a topic,
/// and at 0 by how many times that is their share of the corpus.
pub fn relevance<N: Number>(probability: N, overall: N, lambda: N) -> N {
    lambda.clone() * probability.clone().logarithm(LogBase::E)
        + (N::from(1.0) - lambda) * (probability / overall).logarithm(LogBase::E)
}

/// One word of one document.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Occurrence {
    /// Its document.
    pub document: u32,
    /// Its column.
    pub term: u32,
    /// Its topic.
    pub topic: u8,
    /// Its topic before it was last drawn.
    pub before: u8,
}

/// A count for each topic in each row, in blocks of four for the sampler.
#[derive(Debug, Clone)]
pub(super) struct Table {
    pub blocks: usize,
    pub cells: Vec<i32x4>,
}

impl Table {
    fn zeros(rows: usize, topics: usize) -> Self {
        let blocks = topics.div_ceil(4);
        Self { blocks, cells: vec![i32x4::splat(0); rows * blocks] }
    }

    pub fn row(&self, row: usize) -> &[i32] {
        bytemuck::cast_slice(&self.cells[row * self.blocks..][..self.blocks])
    }

    #[inline(always)]
    fn add(&mut self, row: u32, topic: u8, change: i32) {
        let cells: &mut [i32] = bytemuck::cast_slice_mut(&mut self.cells);
        cells[row as usize * self.blocks * 4 + usize::from(topic)] += change;
    }
}

/// The state of the sampler. A topic's number never changes.
#[derive(Debug, Clone)]
pub struct Assignment {
    /// The number of topics, the priors and the seed.
    pub options: LdaOptions,
    /// Documents by terms.
    pub counts: Sparse,
    /// In the order of their documents, and within one of their terms.
    pub(super) words: Vec<Occurrence>,
    pub(super) by_document: Table,
    pub(super) by_term: Table,
    /// As long as a `u8` can count, so that no index needs checking.
    pub(super) sizes: [i32; 256],
}

impl Assignment {
    /// Gives each word the topic that `choose` says.
    pub(super) fn new(
        counts: Sparse,
        options: LdaOptions,
        mut choose: impl FnMut() -> u8,
    ) -> Result<Self> {
        if counts.values().iter().any(|count| *count < 0.0 || count.fract() != 0.0) {
            return Err(Error::invalid("matrix", "LDA needs counts: whole numbers from 0 up"));
        }
        let total = counts.values().iter().sum::<f64>() as usize;
        if total == 0 {
            return Err(Error::NoWeights);
        }
        Limit::Entries.check(total)?;
        check_dense(counts.rows().max(counts.columns()), options.topics)?;
        let mut state = Self {
            words: Vec::with_capacity(total),
            by_document: Table::zeros(counts.rows(), options.topics),
            by_term: Table::zeros(counts.columns(), options.topics),
            sizes: [0; 256],
            counts: counts.clone(),
            options,
        };
        for (document, row) in (0..).zip(counts.iter()) {
            for (&term, &count) in row.columns.iter().zip(row.values) {
                for topic in std::iter::repeat_with(&mut choose).take(count as usize) {
                    let word = Occurrence { document, term, topic, before: topic };
                    state.count(word, 1);
                    state.words.push(word);
                }
            }
        }
        Ok(state)
    }

    /// Adds a word to the three counts that it is part of, or takes it out.
    #[inline(always)]
    pub(super) fn count(&mut self, Occurrence { document, term, topic, .. }: Occurrence, by: i32) {
        self.by_document.add(document, topic, by);
        self.by_term.add(term, topic, by);
        self.sizes[usize::from(topic)] += by;
    }

    /// Every word, in the order of the documents, and within one of the terms.
    pub fn words(&self) -> &[Occurrence] {
        &self.words
    }

    /// The words of one document that are in some columns.
    pub fn words_in(&self, document: usize, terms: Range<usize>) -> &[Occurrence] {
        let place = |word: &Occurrence| (word.document as usize, word.term as usize);
        let find = |term| self.words.partition_point(|word| place(word) < (document, term));
        &self.words[find(terms.start)..find(terms.end)]
    }

    /// How many words of a document each topic has.
    fn of_document(&self, document: usize) -> &[i32] {
        &self.by_document.row(document)[..self.options.topics]
    }

    /// How many occurrences of a term each topic has.
    pub fn of_term(&self, term: usize) -> &[i32] {
        &self.by_term.row(term)[..self.options.topics]
    }

    /// How many words each topic has.
    pub fn sizes(&self) -> &[i32] {
        &self.sizes[..self.options.topics]
    }

    /// What [`smoothed`] needs for θ, a document's share of a topic.
    pub fn share_parts(&self, document: usize, topic: usize) -> [f64; 4] {
        let (counts, LdaOptions { alpha, topics, .. }) = (self.of_document(document), self.options);
        [counts[topic].into(), counts.iter().sum::<i32>().into(), alpha, topics as f64]
    }

    /// What [`smoothed`] needs for φ, a topic's probability of a term.
    pub fn probability_parts(&self, topic: usize, term: usize) -> [f64; 4] {
        let (count, terms) = (self.of_term(term)[topic], self.counts.columns());
        [count.into(), self.sizes[topic].into(), self.options.eta, terms as f64]
    }

    /// θ: a document's share of a topic.
    pub fn share(&self, document: usize, topic: usize) -> f64 {
        let [count, length, alpha, topics] = self.share_parts(document, topic);
        smoothed(count, length, alpha, topics)
    }

    /// φ: a topic's probability of a term.
    pub fn probability(&self, topic: usize, term: usize) -> f64 {
        let [count, size, eta, terms] = self.probability_parts(topic, term);
        smoothed(count, size, eta, terms)
    }

    /// A term's share of all the words.
    pub fn overall(&self, term: usize) -> f64 {
        f64::from(self.of_term(term).iter().sum::<i32>()) / self.words.len() as f64
    }

    /// θ for every document and topic.
    pub fn mixtures(&self) -> Array2<f64> {
        let shape = (self.counts.rows(), self.options.topics);
        Array2::from_shape_fn(shape, |(document, topic)| self.share(document, topic))
    }

    /// φ for every topic and term.
    pub fn topics(&self) -> Array2<f64> {
        let shape = (self.options.topics, self.counts.columns());
        Array2::from_shape_fn(shape, |(topic, term)| self.probability(topic, term))
    }

    /// Of the terms that a topic has any of, the `count` with the most [`relevance`].
    pub fn top_terms(&self, topic: usize, lambda: f64, count: usize) -> Vec<(usize, f64)> {
        let present = (0..self.counts.columns()).filter(|&term| self.of_term(term)[topic] > 0);
        let score = |term| relevance(self.probability(topic, term), self.overall(term), lambda);
        best(present.map(|term| (term, score(term))), count)
    }

    /// What [`pull`] needs for one word, for each topic in turn.
    #[inline(always)]
    pub fn pull_parts(&self, word: Occurrence) -> impl Iterator<Item = [f64; 7]> {
        let (LdaOptions { alpha, eta, .. }, terms) = (self.options, self.counts.columns() as f64);
        let counts =
            self.of_document(word.document as usize).iter().zip(self.of_term(word.term as usize));
        counts.zip(self.sizes()).enumerate().map(
            move |(topic, ((&in_document, &of_term), &size))| {
                let own = f64::from(usize::from(word.topic) == topic);
                [in_document.into(), of_term.into(), size.into(), own, alpha, eta, terms]
            },
        )
    }
}
