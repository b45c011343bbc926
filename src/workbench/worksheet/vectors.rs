//! The exercises on TF-IDF and on the cosine.

use std::cmp::Reverse;

use serde::Serialize;

use crate::arithmetic::Number;
use crate::explain::{Formula, Subject, Vectors};
use crate::similarity::{Basis, Measure};
use crate::vectorize::{Norm, TfIdf};
use crate::{Error, Result};

/// The way to one document's weights.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SheetWeights {
    /// Which document.
    pub document: usize,
    /// The steps for each term.
    pub terms: Vec<SheetWeight>,
    /// What the weights are divided by, if anything.
    pub norm: Option<Formula>,
}

/// The way to one weight.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SheetWeight {
    /// The number of documents that have the term.
    pub df: Formula,
    /// Its inverse document frequency.
    pub idf: Formula,
    /// Its term frequency.
    pub tf: Formula,
    /// tf × idf
    pub unscaled: Formula,
    /// That, over the norm.
    pub weight: Formula,
}

impl SheetWeights {
    /// For the document that gives the most practice: the one with the most weights, then words.
    pub(super) fn of(model: &TfIdf) -> Result<Self> {
        let practice = |&row: &usize| {
            let (total, _) = model.counts.matrix.row(row).total_and_highest();
            Reverse((model.weights.row(row).columns.len(), total as u64))
        };
        let document = (0..model.weights.rows()).min_by_key(practice).ok_or(Error::NoDocuments)?;
        let steps = |term: &str| {
            Ok(SheetWeight {
                df: working(model, Subject::Df { term: term.into() })?,
                idf: working(model, Subject::Idf { term: term.into() })?,
                tf: working(model, Subject::Tf { document, term: term.into() })?,
                unscaled: working(model, Subject::Unscaled { document, term: term.into() })?,
                weight: working(model, Subject::Weight { document, term: term.into() })?,
            })
        };
        let norm = (model.weighting.norm != Norm::None)
            .then(|| working(model, Subject::Norm { document }))
            .transpose()?;
        Ok(Self { document, terms: model.counts.terms().map(steps).collect::<Result<_>>()?, norm })
    }
}

/// The way to the cosine of two documents' counts.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SheetCosine {
    /// Which documents.
    pub documents: (usize, usize),
    /// The sum of the products of their counts.
    pub products: Formula,
    /// The lengths of their vectors.
    pub lengths: (Formula, Formula),
    /// The first, over the product of the others.
    pub cosine: Formula,
}

impl SheetCosine {
    /// For the two documents that share the most terms, if any share one. Two that have the very
    /// same terms teach less, so they are the last choice.
    pub(super) fn of(model: &TfIdf) -> Result<Option<Self>> {
        let row = |document| model.counts.matrix.row(document);
        let shared = |a, b| row(a).shared_with(row(b));
        let best =
            pairs(model.weights.rows()).filter(|&(a, b)| shared(a, b).next().is_some()).min_by_key(
                |&(a, b)| (row(a).columns == row(b).columns, Reverse(shared(a, b).count())),
            );
        let Some((a, b)) = best else { return Ok(None) };

        let basis = Basis::Counts;
        let products = shared(a, b).map(|(column, ..)| {
            working(model, Subject::Product { a, b, term: model.counts.term(column).into(), basis })
        });
        let products = products.collect::<Result<Vec<_>>>()?;
        let length = |document| working(model, Subject::Length { document, basis });
        Ok(Some(Self {
            documents: (a, b),
            products: Formula::total(products.into_iter()),
            lengths: (length(a)?, length(b)?),
            cosine: working(model, Subject::Pair { a, b, measure: Measure::Cosine, basis })?,
        }))
    }
}

/// The formula behind one of the model's numbers.
pub(super) fn working(model: &TfIdf, subject: Subject) -> Result<Formula> {
    Ok(Vectors::new(model).explain(&subject)?.formula)
}

/// Every two of `count` items. All the pairs of the first few come before any with a later item.
pub(super) fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|b| (0..b).map(move |a| (a, b)))
}
