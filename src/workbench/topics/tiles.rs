//! LSA as heatmaps: the three factors, their product, and the documents' cosines.

use ndarray::ArrayView2;
use serde::Serialize;

use super::LsaModel;
use super::lsa::{NOISE, heaviest};
use crate::chart::{Sheet, Tile};
use crate::similarity::Measure;
use crate::workbench::documents::row_label;
use crate::workbench::{Outcome, Workbench};

/// The most documents, and the most terms, that are drawn.
const MOST: usize = 30;

/// A topic's heaviest documents or terms stand together in runs of this many.
const RUN: usize = 3;

/// The tables of LSA, over the same documents and terms at every rank.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LsaTiles {
    /// U: documents by topics.
    pub left: Tile,
    /// Σ: topics by topics.
    pub singular: Tile,
    /// Vᵀ: topics by terms.
    pub right: Tile,
    /// The weights.
    pub original: Tile,
    /// U Σ Vᵀ, on the same scale of colours.
    pub rebuilt: Tile,
    /// The cosines of the documents' weights.
    pub plain: Tile,
    /// The cosines of their coordinates on the topics.
    pub latent: Tile,
}

/// The rows or the columns of a table.
struct Side {
    ids: Vec<usize>,
    labels: Vec<String>,
}

impl Side {
    fn new(ids: &[usize], label: impl Fn(usize) -> String) -> Self {
        Self { ids: ids.to_vec(), labels: ids.iter().map(|&id| label(id)).collect() }
    }
}

/// The columns that weigh most in each row in turn, so that what belongs together is side by side.
fn telling(by_topic: ArrayView2<f64>) -> Vec<usize> {
    let ranked: Vec<_> = by_topic.rows().into_iter().map(|row| heaviest(row, MOST)).collect();
    let mut chosen = Vec::new();
    for ranking in ranked.iter().take(MOST / RUN).cycle().take(MOST * MOST / RUN) {
        let new: Vec<_> = ranking.iter().filter(|id| !chosen.contains(*id)).take(RUN).collect();
        chosen.extend(new);
    }
    let rest: Vec<_> = (0..by_topic.ncols()).filter(|id| !chosen.contains(id)).take(MOST).collect();
    chosen.into_iter().chain(rest).take(MOST).collect()
}

/// A table in which what is 0 but for the iteration's error shows as 0.
fn tile(rows: &Side, columns: &Side, cell: &dyn Fn(usize, usize) -> Option<f64>) -> Tile {
    let row = |&row: &usize| columns.ids.iter().map(move |&column| cell(row, column));
    let values: Vec<_> = rows.ids.iter().flat_map(row).collect();
    let numbers = values.iter().map(|value| value.unwrap_or(0.0)).collect();
    let tile = Tile::of_values(rows.labels.clone(), columns.labels.clone(), numbers);
    let Sheet { low, high, .. } = tile.sheet;
    let cleaned = |value: f64| if value.abs() < NOISE * high.max(-low) { 0.0 } else { value };
    Tile {
        sheet: Sheet { low: cleaned(low), digits: None, ..tile.sheet },
        values: values.into_iter().map(|value| value.map(cleaned)).collect(),
        row_ids: rows.ids.clone(),
        column_ids: columns.ids.clone(),
        ..tile
    }
}

impl Workbench {
    /// The tables of a small corpus whole, and of a large one where the first topics are strongest.
    pub fn lsa_tiles(&self, model: LsaModel) -> Outcome<LsaTiles> {
        let (latent, corpus) = (self.latent(model)?, &self.documents()?.corpus);
        let (factors, rank, model) = (&latent.factors, latent.rank, latent.model());
        let shown = match corpus.documents.len() {
            all @ ..=MOST => (0..all).collect(),
            _ => telling(factors.documents.t()),
        };
        let number = |id: usize| (id + 1).to_string();
        // A heatmap leaves room for numbers only as long as its count of rows.
        let gap = if shown.len() < corpus.documents.len() { " " } else { "\t" };
        let documents = Side::new(&shown, |row| row_label(corpus, row).replace('\t', gap));
        let numbers = Side::new(&shown, number);
        let topics = Side::new(&(0..rank).collect::<Vec<_>>(), number);
        let terms =
            Side::new(&telling(factors.topics.view()), |term| model.counts.term(term).into());

        let row = |document| model.weights.row(document);
        let original = tile(&documents, &terms, &|document, term| Some(row(document).get(term)));
        let mut rebuilt =
            tile(&documents, &terms, &|document, term| Some(factors.rebuilt(document, term, rank)));
        rebuilt.sheet.capped = rebuilt.sheet.high > original.sheet.high * (1.0 + NOISE);
        rebuilt.sheet.high = original.sheet.high;
        let diagonal = |a, b| Some(if a == b { factors.singular_values[a] } else { 0.0 });
        Ok(LsaTiles {
            left: tile(&documents, &topics, &|document, topic| Some(factors.left(document, topic))),
            singular: tile(&topics, &topics, &diagonal),
            right: tile(&topics, &terms, &|topic, term| Some(factors.topics[[topic, term]])),
            original,
            rebuilt,
            plain: tile(&numbers, &numbers, &|a, b| Measure::Cosine.of(row(a), row(b))),
            latent: tile(&numbers, &numbers, &|a, b| latent.place(a).cosine(latent.place(b))),
        })
    }
}
