//! What the Similarity view asks: any window of the table of pairs, and a document's neighbours.
//!
//! The whole table is never made. Each window is worked out when it is asked for.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::documents::row_label;
use super::matrix::{SAMPLE, colour_scale};
use super::{Excerpt, Outcome, Workbench};
use crate::chart::{Band, Sheet, Tile, Window};
use crate::corpus::Corpus;
use crate::matrix::Row;
use crate::ranking::best_indices;
use crate::similarity::{Basis, Comparison, Measure, Neighbour};
use crate::vectorize::Counts;

/// How many neighbours are listed, and how many shared words for each.
pub(super) const NEIGHBOURS: usize = 10;
pub(super) const WORDS: usize = 4;

/// The colour scale is judged from all the pairs among this many documents.
const SCALE_SAMPLE: usize = 100;

/// How documents are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Compared {
    /// The measure.
    pub measure: Measure,
    /// The vectors.
    pub basis: Basis,
}

/// A window of the table of pairs.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SimilarityQuestion {
    /// How documents are compared.
    pub compared: Compared,
    /// Put the documents in the order of the tree, or of their clusters.
    pub clustered: bool,
    /// The window. A bin of several documents shows the first of them.
    pub window: Window,
}

/// Whose neighbours to find.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NeighboursQuestion {
    /// How documents are compared.
    pub compared: Compared,
    /// The document; past the last one, the last.
    pub document: usize,
}

/// One neighbour.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NeighbourRow {
    /// The document.
    pub excerpt: Excerpt,
    /// Its similarity or distance.
    pub value: f64,
    /// How long its bar is, from 0 to 1.
    pub share: f64,
    /// The shared terms that count most.
    pub words: Vec<String>,
}

/// A document and those most like it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Neighbours {
    /// The document.
    pub excerpt: Excerpt,
    /// Whether its vector is all zeros, so that it has no direction.
    pub zero: bool,
    /// Nearest first.
    pub neighbours: Vec<NeighbourRow>,
}

/// A comparison, and the sheet that shows it.
pub(super) struct Pairs {
    pub comparison: Comparison,
    sheet: Sheet,
}

/// The `count` terms that add most to the dot product of two rows.
pub(super) fn shared_words(counts: &Counts, a: Row, b: Row, count: usize) -> Vec<String> {
    counts.names(&best_indices(a.shared_with(b).map(|(term, a, b)| (term, a * b)), count))
}

/// The rows of a ranking. Bars show similarities as they are, and distances next to the longest.
pub(super) fn ranked(
    corpus: &Corpus,
    nearest: &[Neighbour],
    distances: bool,
    words: impl Fn(usize) -> Vec<String>,
) -> Vec<NeighbourRow> {
    let longest =
        nearest.last().filter(|_| distances).map_or(1.0, |last| last.value.max(f64::MIN_POSITIVE));
    let row = |&Neighbour { document, value }| NeighbourRow {
        excerpt: Excerpt::of(corpus, document),
        value,
        share: (value / longest).max(0.0),
        words: words(document),
    };
    nearest.iter().map(row).collect()
}

impl Workbench {
    pub(super) fn pairs(&self, compared: Compared) -> Outcome<Rc<Pairs>> {
        let (corpus, vectors) = (&self.documents()?.corpus, self.vectors()?);
        Ok(vectors.pairs.get(compared, || {
            let Compared { measure, basis } = compared;
            let rows = basis.under(measure).of(&vectors.model);
            let (comparison, documents) =
                (Comparison::new(&rows.clone().into(), measure), rows.rows());

            let sample: Vec<usize> =
                (0..documents).step_by(documents.div_ceil(SCALE_SAMPLE)).collect();
            let pairs = comparison.select(&sample).all_pairs()?.to_dense();
            let wanted =
                |&((a, b), _): &((usize, usize), &f64)| a != b || documents <= SCALE_SAMPLE / 2;
            let scale = colour_scale(
                &pairs.indexed_iter().filter(wanted).map(|(_, &value)| value).collect::<Vec<_>>(),
            );
            let sheet = Sheet {
                rows: documents,
                columns: documents,
                reversed: measure.is_distance(),
                digits: None,
                row_label_ems: Sheet::ems(
                    (0..documents.min(SAMPLE)).map(|row| row_label(corpus, row)),
                ),
                column_label_ems: Sheet::ems([documents.to_string()]),
                ..scale
            };
            Ok(Pairs { comparison, sheet })
        })?)
    }

    /// One window of the table of pairs.
    pub fn similarity_tile(&self, question: SimilarityQuestion) -> Outcome<Tile> {
        let (corpus, pairs) = (&self.documents()?.corpus, self.pairs(question.compared)?);
        let window = question.window.within(&pairs.sheet);
        let order = question.clustered.then(|| self.cluster_order()).transpose()?;
        let documents = |band: Band| {
            band.starts()
                .map(|place| order.as_ref().map_or(place, |order| order[place]))
                .collect::<Vec<_>>()
        };
        let (row_ids, column_ids) = (documents(window.rows), documents(window.columns));
        let columns = pairs.comparison.select(&column_ids);
        Ok(Tile {
            sheet: pairs.sheet.clone(),
            window,
            values: row_ids
                .iter()
                .flat_map(|&row| columns.against_all(pairs.comparison.rows().row(row)))
                .collect(),
            row_labels: row_ids.iter().map(|&row| row_label(corpus, row)).collect(),
            column_labels: column_ids.iter().map(|column| (column + 1).to_string()).collect(),
            row_ids,
            column_ids,
        })
    }

    /// The ten documents most like one.
    pub fn neighbours(&self, question: NeighboursQuestion) -> Outcome<Neighbours> {
        let (corpus, vectors, pairs) =
            (&self.documents()?.corpus, self.vectors()?, self.pairs(question.compared)?);
        let (rows, document) =
            (pairs.comparison.rows(), question.document.min(corpus.documents.len() - 1));
        let nearest = pairs.comparison.neighbours(document, NEIGHBOURS);

        let words =
            |other| shared_words(&vectors.model.counts, rows.row(document), rows.row(other), WORDS);
        let neighbours = ranked(corpus, &nearest, pairs.sheet.reversed, words);
        let zero = rows.row(document).is_empty();
        Ok(Neighbours { excerpt: Excerpt::of(corpus, document), zero, neighbours })
    }
}
