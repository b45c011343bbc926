//! The documents nearest to one, or to a new text that is folded in, with and without LSA.

use ndarray::{Array1, s};
use serde::{Deserialize, Serialize};

use super::LsaModel;
use super::lsa::{Latent, NOISE, Place, heaviest};
use crate::chart::MapPoints;
use crate::corpus::Corpus;
use crate::ranking::best_indices;
use crate::reduce::fold_in;
use crate::similarity::Measure;
use crate::vectorize::TfIdf;
use crate::workbench::related::nearest::{cosines_with, highest, in_order};
use crate::workbench::similarity::{WORDS, shared_words};
use crate::workbench::{Excerpt, Outcome, Script, Workbench};
use crate::{Notice, Result};

/// How many neighbours are listed under each cosine.
const NEAREST: usize = 5;

/// The map shows an even sample of up to this many documents.
const MAPPED: usize = 3_000;

/// Whose neighbours to find.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LsaQuestion {
    /// The topics.
    pub model: LsaModel,
    /// A document; past the last one, the last.
    pub document: usize,
    /// A new text to fold in, in its place. For a blank one, a term of the corpus stands in.
    pub text: Option<String>,
}

/// One neighbour.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LsaNeighbour {
    /// The document.
    pub excerpt: Excerpt,
    /// The cosine among the topics, if it is defined.
    pub latent: Option<f64>,
    /// The cosine of the weights, likewise.
    pub plain: Option<f64>,
    /// The shared terms that count most.
    pub words: Vec<String>,
}

/// A document among the topics.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LsaNeighbours {
    /// The document. A new text counts as the one after the last.
    pub excerpt: Excerpt,
    /// Its coordinate on each kept topic.
    pub coordinates: Vec<f64>,
    /// The nearest under either cosine, in the order of the latent one.
    pub neighbours: Vec<LsaNeighbour>,
    /// The two topics that are the axes of the map: of those kept, where the document is furthest out.
    pub axes: Option<(usize, usize)>,
    /// The documents along them.
    pub map: MapPoints,
    /// What weighing a new text found worth telling.
    pub notices: Vec<Notice>,
}

/// A new text, weighed as the corpus is and placed among its topics.
pub(super) struct Folded {
    pub text: String,
    weighed: TfIdf,
    coordinates: Array1<f64>,
}

impl Folded {
    pub fn new(latent: &Latent, text: &str) -> Result<Self> {
        let (topics, counts) = (&latent.factors.topics, &latent.model().counts);
        // The first topic is only the average document, so the second has the more telling term.
        let telling = || heaviest(topics.row(latent.factors.rank().min(2) - 1), 1)[0];
        let text = if text.trim().is_empty() { counts.plain(counts.term(telling())) } else { text };
        let weighed = latent.model().transform(&[text])?;
        let coordinates = fold_in(weighed.weights.row(0), topics.slice(s![..latent.rank, ..]));
        Ok(Self { text: text.into(), weighed, coordinates })
    }

    pub fn place(&self) -> Place<'_> {
        Place { weights: self.weighed.weights.row(0), coordinates: self.coordinates.view() }
    }
}

/// The documents along two topics.
fn map(latent: &Latent, corpus: &Corpus, (x, y): (usize, usize)) -> MapPoints {
    let (all, places) = (corpus.documents.len(), &latent.factors.documents);
    let documents: Vec<usize> = (0..all).step_by(all.div_ceil(MAPPED)).collect();
    let along = |topic| documents.iter().map(|&document| places[[document, topic]]).collect();
    let labelled = documents.iter().filter(|_| all <= MapPoints::FEW);
    let labels = labelled.map(|&document| corpus.caption(document, 28)).collect();
    MapPoints { x: along(x), y: along(y), labels, links: Vec::new(), documents }
}

impl Workbench {
    /// A document's coordinates, and the documents that are most like it.
    pub fn lsa_neighbours(&self, question: LsaQuestion) -> Outcome<LsaNeighbours> {
        let (latent, corpus) = (self.latent(question.model)?, &self.documents()?.corpus);
        let folded = question.text.map(|text| Folded::new(&latent, &text)).transpose()?;
        let all = corpus.documents.len();
        let (excerpt, own) = match &folded {
            Some(new) => {
                let (text, name, label) = (new.text.clone(), String::new(), String::new());
                (Excerpt { document: all, text, name, label }, new.place())
            }
            None => {
                let document = question.document.min(all - 1);
                (Excerpt::of(corpus, document), latent.place(document))
            }
        };

        let weights = &latent.model().weights;
        let mut by_topics: Vec<_> = (0..all).map(|other| own.cosine(latent.place(other))).collect();
        let mut by_terms = cosines_with(own.weights, weights);
        if folded.is_none() {
            (by_topics[excerpt.document], by_terms[excerpt.document]) = (None, None);
        }
        let either = [&by_topics, &by_terms].map(|cosines| highest(cosines, NOISE, NEAREST));
        let neighbour = |other| LsaNeighbour {
            excerpt: Excerpt::of(corpus, other),
            latent: by_topics[other],
            plain: Measure::Cosine.of(own.weights, weights.row(other)),
            words: shared_words(&latent.model().counts, own.weights, weights.row(other), WORDS),
        };

        let sizes = own.coordinates.iter().map(|value| value.abs()).enumerate();
        let axes = <[usize; 2]>::try_from(best_indices(sizes, 2)).ok();
        let axes = axes.map(|[a, b]| (a.min(b), a.max(b)));
        let notices = folded.iter().flat_map(|new| &new.weighed.notices);
        let notices = notices.filter(|notice| matches!(notice, Notice::UnknownWords { .. }));
        Ok(LsaNeighbours {
            coordinates: own.coordinates.to_vec(),
            neighbours: in_order(either.concat(), &by_topics).into_iter().map(neighbour).collect(),
            notices: notices.cloned().collect(),
            map: axes.map_or_else(MapPoints::default, |axes| map(&latent, corpus, axes)),
            excerpt,
            axes,
        })
    }

    /// A script that finds the same topics, and folds in the same text.
    pub fn lsa_script(&self, question: LsaQuestion) -> Outcome<Script> {
        let latent = self.latent(question.model)?;
        let folded = question.text.map(|text| Folded::new(&latent, &text)).transpose()?;
        let (text, weights) = (folded.as_ref().map(|new| &*new.text), &latent.model().weights);
        let shape = (weights.rows(), weights.columns());
        self.topic_script(|pipeline| pipeline.lsa(latent.rank.max(1), shape, text))
    }
}
