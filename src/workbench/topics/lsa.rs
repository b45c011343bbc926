//! LSA at one rank: its singular values and its topics' terms.

use std::rc::Rc;

use ndarray::{ArrayView1, s};
use serde::{Deserialize, Serialize};

use super::TopicCorpus;
use crate::Limit;
use crate::arithmetic::Number;
use crate::chart::Spike;
use crate::matrix::Row;
use crate::ranking::best_indices;
use crate::reduce::{Factors, Lsa, LsaOptions};
use crate::similarity::cosine_of;
use crate::vectorize::TfIdf;
use crate::workbench::{Outcome, Vectors, Work, Workbench};

/// How many terms of each topic are listed.
const TERMS: usize = 8;

/// The highest rank to start at, so that the three factors fit side by side.
const FIRST_RANK: usize = 4;

/// A part this small of a vector is what the iteration left, and stands for 0.
pub(super) const NOISE: f64 = 1e-6;

/// Which decomposition, and how much of it.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LsaModel {
    /// How many topics to find, if the matrix has so many and they fit in memory.
    pub components: usize,
    /// How many of them to keep. If unset, a number that suits the corpus.
    pub rank: Option<usize>,
}

/// One of a topic's terms.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LsaTerm {
    /// The term.
    pub term: String,
    /// Its cell of Vᵀ.
    pub loading: f64,
    /// How long its bar is, from 0 to 1.
    pub share: f64,
}

/// The topics of LSA.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct LsaTopics {
    /// What they are learnt from.
    pub corpus: TopicCorpus,
    /// How many are kept.
    pub rank: usize,
    /// Of all that were found, largest first.
    pub singular_values: Vec<f64>,
    /// The same as bars.
    pub spikes: Vec<Spike>,
    /// The share of the matrix's sum of squares that each rank rebuilds, from 0 up.
    pub kept: Vec<f64>,
    /// The heaviest terms of each kept topic, for or against.
    pub terms: Vec<Vec<LsaTerm>>,
}

/// The weights, and their decomposition cut at a rank.
pub(super) struct Latent {
    vectors: Rc<Vectors>,
    pub factors: Rc<Factors>,
    pub rank: usize,
}

impl Latent {
    pub fn model(&self) -> &TfIdf {
        &self.vectors.model
    }

    /// A document's weights, and its coordinates on the kept topics.
    pub fn place(&self, document: usize) -> Place<'_> {
        let coordinates = self.factors.documents.slice(s![document, ..self.rank]);
        Place { weights: self.model().weights.row(document), coordinates }
    }

    /// The sum of the squares of all the weights.
    pub fn squares(&self) -> f64 {
        f64::total(self.model().weights.iter().map(Row::squared_length))
    }

    /// The share of that which the first `rank` topics rebuild.
    pub fn kept(&self, rank: usize, squares: f64) -> f64 {
        let values = self.factors.singular_values[..rank].iter();
        (f64::total(values.map(|value| value.squared())) / squares).min(1.0)
    }
}

/// Where a document is, among the terms and among the topics.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub weights: Row<'a>,
    pub coordinates: ArrayView1<'a, f64>,
}

impl Place<'_> {
    pub fn length(self) -> f64 {
        self.coordinates.dot(&self.coordinates).sqrt()
    }

    /// The cosine among the topics. A document that they all miss has no direction there.
    pub fn cosine(self, other: Place) -> Option<f64> {
        let length = |place: Place| {
            Some(place.length()).filter(|&it| it > NOISE * place.weights.squared_length().sqrt())
        };
        let dot = self.coordinates.dot(&other.coordinates);
        Some(cosine_of(dot, length(self)?, length(other)?).clamp(-1.0, 1.0))
    }
}

/// The places of the `count` values that are furthest from 0.
pub(super) fn heaviest(values: ArrayView1<f64>, count: usize) -> Vec<usize> {
    let sizes = values.iter().map(|value| value.abs()).enumerate();
    best_indices(sizes.filter(|&(_, size)| size > NOISE), count)
}

impl Workbench {
    pub(super) fn latent(&self, LsaModel { components, rank }: LsaModel) -> Outcome<Latent> {
        let vectors = self.vectors()?;
        let (weights, corpus) = (&vectors.model.weights, TopicCorpus::of(&vectors.model.counts));
        if weights.values().is_empty() {
            return Err(crate::Error::NoWeights.into());
        }
        let affordable = Limit::DenseCells.most() / corpus.documents.max(corpus.terms);
        let components = components.min(affordable);
        let factors = self.documents()?.topics.factors.drive(
            (self.options()?, components),
            self.clock(Work::Training),
            || Lsa::new(&weights.clone().into(), &LsaOptions { components }),
            Ok,
        )?;
        let rank = rank.unwrap_or(corpus.suitable_topics().min(FIRST_RANK)).min(factors.rank());
        Ok(Latent { vectors, factors, rank })
    }

    /// The singular values, and the terms of the kept topics.
    pub fn lsa_topics(&self, model: LsaModel) -> Outcome<LsaTopics> {
        let latent = self.latent(model)?;
        let (counts, factors, rank) = (&latent.model().counts, &latent.factors, latent.rank);
        let singular_values = factors.singular_values[..factors.rank()].to_vec();
        let numbers: Vec<String> = (1..=factors.rank()).map(|topic| topic.to_string()).collect();
        let bar = |topic: usize| (&*numbers[topic], singular_values[topic], topic < rank);
        let terms = |topic: ArrayView1<f64>| {
            let terms = heaviest(topic, TERMS);
            let row = |&term: &usize| LsaTerm {
                term: counts.term(term).into(),
                loading: topic[term],
                share: (topic[term] / topic[terms[0]]).abs(),
            };
            terms.iter().map(row).collect()
        };
        let squares = latent.squares();
        Ok(LsaTopics {
            corpus: TopicCorpus::of(counts),
            rank,
            spikes: Spike::gather(numbers.len(), false, bar),
            kept: (0..=numbers.len()).map(|rank| latent.kept(rank, squares)).collect(),
            terms: factors.topics.rows().into_iter().take(rank).map(terms).collect(),
            singular_values,
        })
    }
}
