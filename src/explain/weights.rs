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
        let (model, row) = match document.checked_sub(self.model.weights.rows()) {
            None => (self.model, document),
            Some(row) => (
                self.others
                    .filter(|others| row < others.weights.rows())
                    .ok_or(Error::NoSuchNumber)?,
                row,
            ),
        };
        Ok(basis.of(model).row(row))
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
        Formula::quantity(
            if basis == Basis::Counts {
                Subject::Count { document, term }
            } else {
                Subject::Weight { document, term }
            },
            value,
        )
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
            Subject::Tf { document, ref term } => {
                let count = self.quantity(Subject::Count { document, term: term.clone() })?;
                let (total, highest) = self.row(document, Basis::Counts)?.total_and_highest();
                let total = Formula::quantity(Subject::Total { document }, total);
                let highest = Formula::quantity(Subject::Highest { document }, highest);
                if count.value == 0.0 {
                    count
                } else {
                    weighting.term_frequency(count, total, highest)
                }
            }
            Subject::Unscaled { document, ref term } => self.unscaled(document, term)?,
            Subject::Norm { document } => {
                let unscaled = weighting.term_frequencies(self.row(document, Basis::Counts)?).map(
                    |(column, tf)| {
                        Formula::quantity(
                            Subject::Unscaled { document, term: self.name(column) },
                            tf * model.idf[column],
                        )
                    },
                );
                weighting.norm.length(unscaled).ok_or(Error::NoSuchNumber)?
            }
            Subject::Weight { document, ref term } => {
                let unscaled = self.unscaled(document, term)?;
                let norm = (weighting.norm != Norm::None)
                    .then(|| self.quantity(Subject::Norm { document }))
                    .transpose()?;
                let formula = norm
                    .into_iter()
                    .filter(|norm| norm.value > 0.0)
                    .fold(unscaled, |unscaled, norm| unscaled / norm);
                return Ok(formula.explains(
                    subject,
                    self.row(document, Basis::Weights)?.get(self.column(term)?),
                ));
            }
            _ => return self.explain_pair(subject),
        };
        let value = formula.value;
        Ok(formula.explains(subject, value))
    }

    /// A number with its value, to stand in another's formula.
    pub(super) fn quantity(&self, subject: Subject) -> Result<Formula> {
        let value = self.explain(&subject)?.value.unwrap_or(0.0);
        Ok(Formula::quantity(subject, value))
    }

    fn counts(&self, document: usize) -> Result<impl Iterator<Item = Formula>> {
        Ok(self
            .row(document, Basis::Counts)?
            .iter()
            .map(move |cell| self.cell(Basis::Counts, document, cell)))
    }

    fn unscaled(&self, document: usize, term: &str) -> Result<Formula> {
        Ok(self.quantity(Subject::Tf { document, term: term.into() })?
            * self.quantity(Subject::Idf { term: term.into() })?)
    }
}
