//! What the Matrix view asks: any window of the documents-by-terms table, and terms by name.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::documents::row_label;
use super::{Outcome, Workbench};
use crate::chart::{Sheet, Tile, Window};
use crate::corpus::Corpus;
use crate::language::fold;
use crate::matrix::{Sparse, SparseBuilder};
use crate::ranking::best_indices;
use crate::vectorize::{Idf, Norm, TfIdf, Weighting};

/// With more terms than this, the automatic order puts the commonest first.
const FEW_TERMS: usize = 24;

/// Label widths and the colour scale are judged from samples of this size.
pub(super) const SAMPLE: usize = 2_000;

/// What the cells hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Quantity {
    /// How often each term occurs.
    Counts,
    /// Term frequencies.
    Tf,
    /// Two rows: each term's document frequency, and its idf.
    Idf,
    /// The weights.
    Tfidf,
}

/// The order of the columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TermOrder {
    /// `Columns` for a few terms, else `Commonest`.
    Automatic,
    /// As in the matrix itself.
    Columns,
    /// Those in the most documents first.
    Commonest,
    /// By their values in one document, highest first.
    Document(usize),
}

/// Which table to show.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Arrangement {
    /// What the cells hold.
    pub quantity: Quantity,
    /// Show only the terms that are in two or more documents. The numbers do not change.
    pub shared_only: bool,
    /// The order of the columns.
    pub order: TermOrder,
    /// Order the documents by their values for this term, highest first.
    pub sort_by: Option<String>,
}

/// Which table to show, and which part.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MatrixQuestion {
    /// The table.
    pub arrangement: Arrangement,
    /// The part.
    pub window: Window,
}

/// A search for terms.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TermSearch {
    /// The table to search.
    pub arrangement: Arrangement,
    /// What the terms contain, in any letter case.
    pub query: String,
}

/// A term that a search found.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FoundTerm {
    /// The term.
    pub term: String,
    /// The number of documents that have it.
    pub documents: u32,
    /// Where its column is in the table as arranged.
    pub place: usize,
}

/// What a search found.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FoundTerms {
    /// The term itself first, then those that start with the query, the commonest first.
    pub terms: Vec<FoundTerm>,
}

/// A table with its rows and columns in order.
pub(super) struct Arranged {
    sheet: Sheet,
    values: Sparse,
    /// The row of `values` at each place, and the term at each.
    rows: Vec<usize>,
    terms: Vec<usize>,
    /// The place of each term that is shown.
    places: Vec<Option<u32>>,
}

impl Arranged {
    fn new(corpus: &Corpus, model: &TfIdf, arrangement: &Arrangement) -> Self {
        let (counts, quantity) = (&model.counts, arrangement.quantity);
        let values = match quantity {
            Quantity::Counts => counts.matrix.clone(),
            Quantity::Tf => {
                TfIdf::new(
                    counts.clone(),
                    Weighting { idf: Idf::None, norm: Norm::None, ..model.weighting },
                )
                .weights
            }
            Quantity::Idf => frequencies(model),
            Quantity::Tfidf => model.weights.clone(),
        };

        let frequency = &counts.document_frequency;
        let mut terms: Vec<usize> = (0..values.columns())
            .filter(|&term| !arrangement.shared_only || frequency[term] > 1)
            .collect();
        let in_own_order = match arrangement.order {
            TermOrder::Automatic => terms.len() <= FEW_TERMS,
            order => order == TermOrder::Columns,
        };
        if !in_own_order {
            terms.sort_by_key(|&term| std::cmp::Reverse(frequency[term]));
        }
        if let TermOrder::Document(document) = arrangement.order
            && document < model.weights.rows()
        {
            let row = if quantity == Quantity::Idf {
                model.weights.row(document)
            } else {
                values.row(document)
            };
            let row = row.to_dense(values.columns());
            terms.sort_by(|&a, &b| row[b].total_cmp(&row[a]));
        }
        let mut places = vec![None; values.columns()];
        terms.iter().zip(0..).for_each(|(&term, place)| places[term] = Some(place));

        let sort_by = arrangement
            .sort_by
            .as_ref()
            .and_then(|term| counts.column(term))
            .filter(|_| quantity != Quantity::Idf);
        let rows = best_indices(
            values.iter().map(|row| sort_by.map_or(0.0, |term| row.get(term))).enumerate(),
            values.rows(),
        );

        let coloured =
            if quantity == Quantity::Idf { values.row(1).values } else { values.values() };
        let sheet = Sheet {
            rows: rows.len(),
            columns: terms.len(),
            plain_rows: usize::from(quantity == Quantity::Idf),
            row_label_ems: Sheet::ems(
                rows.iter().take(SAMPLE).map(|&row| label(corpus, quantity, row)),
            ),
            column_label_ems: Sheet::ems(terms.iter().take(SAMPLE).map(|&term| counts.term(term))),
            ..colour_scale(coloured)
        };
        Self { sheet, values, rows, terms, places }
    }

    /// Each bin holds its value that is farthest from 0, so that no document or term fades away.
    fn values(&self, window: Window) -> Vec<f64> {
        let mut bins = vec![0.0_f64; window.rows.count * window.columns.count];
        for (start, bins) in window.rows.starts().zip(bins.chunks_mut(window.columns.count.max(1)))
        {
            let rows = self.rows[start..].iter().take(window.rows.stride);
            for (term, value) in rows.flat_map(|&row| self.values.row(row).iter()) {
                if let Some(bin) =
                    self.places[term].and_then(|place| window.columns.bin(place as usize))
                    && value.abs() > bins[bin].abs()
                {
                    bins[bin] = value;
                }
            }
        }
        bins
    }
}

/// The two rows of the idf table.
fn frequencies(model: &TfIdf) -> Sparse {
    let mut rows = SparseBuilder::new(model.idf.len(), 2 * model.idf.len());
    rows.push_row(model.counts.document_frequency.iter().map(|&df| f64::from(df)).enumerate());
    rows.push_row(model.idf.iter().copied().enumerate());
    rows.build()
}

fn label(corpus: &Corpus, quantity: Quantity, row: usize) -> String {
    if quantity == Quantity::Idf { ["df", "idf"][row].into() } else { row_label(corpus, row) }
}

/// Among many values a few are huge, and would leave all the others pale. So the colours of a
/// large table end short of its highest values.
pub(super) fn colour_scale(values: &[f64]) -> Sheet {
    let (low, highest) = values
        .iter()
        .fold((0.0_f64, 0.0_f64), |(low, high), &value| (low.min(value), high.max(value)));
    let mut sample: Vec<f64> = values.iter().copied().step_by(values.len() / SAMPLE + 1).collect();
    sample.sort_by(f64::total_cmp);
    let usual = sample
        .get(sample.len() * 995 / 1000)
        .copied()
        .filter(|&usual| values.len() > SAMPLE && usual > 0.0);
    let high = usual.unwrap_or(highest);
    let whole = values.iter().all(|value| value.fract() == 0.0);
    let digits = whole.then(|| highest.to_string().len());
    Sheet { low, high, capped: high < highest, digits, ..Sheet::default() }
}

impl Workbench {
    fn arranged(&self, arrangement: &Arrangement) -> Outcome<Rc<Arranged>> {
        let (corpus, vectors) = (&self.documents()?.corpus, self.vectors()?);
        Ok(vectors
            .arranged
            .get(arrangement.clone(), || Ok(Arranged::new(corpus, &vectors.model, arrangement)))?)
    }

    /// One window of the documents-by-terms table.
    pub fn matrix_tile(
        &self,
        MatrixQuestion { arrangement, window }: MatrixQuestion,
    ) -> Outcome<Tile> {
        let (vectors, table) = (self.vectors()?, self.arranged(&arrangement)?);
        let (corpus, window) = (&self.documents()?.corpus, window.within(&table.sheet));
        let row_ids: Vec<usize> = window.rows.starts().map(|place| table.rows[place]).collect();
        let column_ids: Vec<usize> =
            window.columns.starts().map(|place| table.terms[place]).collect();
        let (mut sheet, values) = (table.sheet.clone(), table.values(window));
        if window.rows.stride * window.columns.stride > 1 && sheet.plain_rows == 0 {
            // The highest of many values is far above the usual one.
            Sheet { high: sheet.high, capped: sheet.capped, .. } = colour_scale(&values);
        }
        Ok(Tile {
            sheet,
            window,
            values: values.into_iter().map(Some).collect(),
            row_labels: row_ids
                .iter()
                .map(|&row| label(corpus, arrangement.quantity, row))
                .collect(),
            column_labels: vectors.model.counts.names(&column_ids),
            row_ids,
            column_ids,
        })
    }

    /// The first few terms of the table that contain the query.
    pub fn find_terms(&self, TermSearch { arrangement, query }: TermSearch) -> Outcome<FoundTerms> {
        let (vectors, table) = (self.vectors()?, self.arranged(&arrangement)?);
        let (counts, query) = (&vectors.model.counts, fold(query.trim()));
        let documents = counts.matrix.rows() as f64;
        let matches = table.terms.iter().enumerate().filter_map(|(place, &column)| {
            let term = fold(counts.term(column));
            let closeness = u8::from(term.find(&*query)? == 0) + u8::from(term == query);
            Some((
                place,
                f64::from(closeness) * documents + f64::from(counts.document_frequency[column]),
            ))
        });
        let found = best_indices(matches, 8).into_iter().map(|place| {
            let column = table.terms[place];
            FoundTerm {
                term: counts.term(column).into(),
                documents: counts.document_frequency[column],
                place,
            }
        });
        Ok(FoundTerms { terms: found.collect() })
    }
}
