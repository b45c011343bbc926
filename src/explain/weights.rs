//! From a count to a weight.

use super::{Explanation, Formula, Operation, Subject};
use crate::arithmetic::Number;
use crate::matrix::Row;
use crate::similarity::Basis;
use crate::vectorize::{Norm, TfIdf};
use crate::{Error, Result};

/// Explains the numbers of a TF-IDF matrix, and the similarities between its rows.
#[derive(Debug, Clone, Copy)]
pub struct Vectors<'a> {
    pub(super) model: &'a TfIdf,
    others: Option<&'a TfIdf>,
}

impl<'a> Vectors<'a> {
    /// For the documents of `model`.
    pub fn new(model: &'a TfIdf) -> Self {
        Self { model, others: None }
    }

    /// Also for the documents that `model.transform` gave, which are numbered after its own.
    pub fn with_others(self, others: Option<&'a TfIdf>) -> Self {
        Self { others, ..self }
    }

    /// The vector of a document.
    pub fn row(&self, document: usize, basis: Basis) -> Result<Row<'a>> {
        let Some(row) = document.checked_sub(self.model.weights.rows()) else {
            return Ok(basis.of(self.model).row(document));
        };
        let others = self.others.filter(|others| row < others.weights.rows());
        Ok(basis.of(others.ok_or(Error::NoSuchNumber)?).row(row))
    }

    pub(super) fn name(&self, column: usize) -> String {
        self.model.counts.term(column).into()
    }

    pub(super) fn weight(&self, document: usize, column: usize) -> Formula {
        self.cell(Basis::Weights, document, (column, self.model.weights.row(document).get(column)))
    }

    pub(super) fn column(&self, term: &str) -> Result<usize> {
        self.model.counts.column(term).ok_or(Error::NoSuchNumber)
    }

    /// A count or a weight, as a number in another's formula.
    pub(super) fn cell(
        &self,
        basis: Basis,
        document: usize,
        (column, value): (usize, f64),
    ) -> Formula {
        let term = self.name(column);
        let subject = match basis {
            Basis::Counts => Subject::Count { document, term },
            Basis::Weights => Subject::Weight { document, term },
        };
        Formula::quantity(subject, value)
    }

    /// Why a number is what it is.
    pub fn explain(&self, subject: &Subject) -> Result<Explanation> {
        let (model, weighting) = (self.model, self.model.weighting);
        let formula = match *subject {
            Subject::Documents => Formula::from(model.weights.rows() as f64),
            Subject::Df { ref term } => {
                f64::from(model.counts.document_frequency[self.column(term)?]).into()
            }
            Subject::Idf { ref term } => {
                let df = self.quantity(Subject::Df { term: term.clone() })?;
                let formula =
                    weighting.inverse_document_frequency(df, self.quantity(Subject::Documents)?);
                return Ok(formula.explains(subject, model.idf[self.column(term)?]));
            }
            Subject::Count { document, ref term } => {
                self.row(document, Basis::Counts)?.get(self.column(term)?).into()
            }
            Subject::Total { document } => Formula::total(self.counts(document)?),
            Subject::Highest { document } => {
                Formula::new(Operation::Greatest, self.counts(document)?)
            }
            Subject::Tf { document, ref term } => self.tf(document, term)?,
            Subject::Unscaled { document, ref term } => self.unscaled(document, term)?,
            Subject::Norm { document } => self.norm(document)?,
            Subject::Weight { document, ref term } => {
                let weight = self.row(document, Basis::Weights)?.get(self.column(term)?);
                return Ok(self.scaled(document, term)?.explains(subject, weight));
            }
            _ => return self.explain_pair(subject),
        };
        Ok(formula.defines(subject))
    }

    /// A number with its value, to stand in another's formula.
    pub(super) fn quantity(&self, subject: Subject) -> Result<Formula> {
        let value = self.explain(&subject)?.value.unwrap_or(0.0);
        Ok(Formula::quantity(subject, value))
    }

    fn counts(&self, document: usize) -> Result<impl Iterator<Item = Formula>> {
        let cells = self.row(document, Basis::Counts)?.iter();
        Ok(cells.map(move |cell| self.cell(Basis::Counts, document, cell)))
    }

    fn tf(&self, document: usize, term: &str) -> Result<Formula> {
        let count = self.quantity(Subject::Count { document, term: term.into() })?;
        if count.value == 0.0 {
            return Ok(count);
        }
        let (total, highest) = self.row(document, Basis::Counts)?.total_and_highest();
        let total = Formula::quantity(Subject::Total { document }, total);
        let highest = Formula::quantity(Subject::Highest { document }, highest);
        Ok(self.model.weighting.term_frequency(count, total, highest))
    }

    fn unscaled(&self, document: usize, term: &str) -> Result<Formula> {
        Ok(self.quantity(Subject::Tf { document, term: term.into() })?
            * self.quantity(Subject::Idf { term: term.into() })?)
    }

    fn norm(&self, document: usize) -> Result<Formula> {
        let unscaled = |(column, tf): (usize, f64)| {
            let subject = Subject::Unscaled { document, term: self.name(column) };
            Formula::quantity(subject, tf * self.model.idf[column])
        };
        let (weighting, counts) = (self.model.weighting, self.row(document, Basis::Counts)?);
        let length = weighting.norm.length(weighting.term_frequencies(counts).map(unscaled));
        length.ok_or(Error::NoSuchNumber)
    }

    /// A vector of zeros is left as it is.
    fn scaled(&self, document: usize, term: &str) -> Result<Formula> {
        let unscaled = self.unscaled(document, term)?;
        if self.model.weighting.norm == Norm::None {
            return Ok(unscaled);
        }
        let norm = self.quantity(Subject::Norm { document })?;
        Ok(if norm.value > 0.0 { unscaled / norm } else { unscaled })
    }
}
