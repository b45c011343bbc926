//! From two vectors to their similarity or distance.

use super::{Explanation, Formula, Subject, Vectors};
use crate::arithmetic::Number;
use crate::similarity::{Basis, Measure, chord_of, cosine_of, jaccard_of};
use crate::vectorize::Norm;
use crate::{Error, Result};

impl Vectors<'_> {
    pub(super) fn explain_pair(&self, subject: &Subject) -> Result<Explanation> {
        let formula = match *subject {
            Subject::Pair { a, b, measure, basis } => {
                let basis = basis.under(measure);
                let value = measure.of(self.row(a, basis)?, self.row(b, basis)?);
                return Ok(self.pair(a, b, measure, basis)?.explains(subject, value));
            }
            Subject::Product { a, b, ref term, basis } => {
                let column = self.column(term)?;
                let cell = |document| {
                    Ok(self.cell(basis, document, (column, self.row(document, basis)?.get(column))))
                };
                cell(a)? * cell(b)?
            }
            Subject::Length { document, basis } => {
                let cells =
                    self.row(document, basis)?.iter().map(|cell| self.cell(basis, document, cell));
                Norm::L2.length(cells).ok_or(Error::NoSuchNumber)?
            }
            Subject::Shared { a, b } => {
                (self.row(a, Basis::Counts)?.shared_with(self.row(b, Basis::Counts)?).count()
                    as f64)
                    .into()
            }
            Subject::Terms { document } => {
                (self.row(document, Basis::Counts)?.columns.len() as f64).into()
            }
            _ => return Err(Error::NoSuchNumber),
        };
        Ok(formula.defines(subject))
    }

    fn pair(&self, a: usize, b: usize, measure: Measure, basis: Basis) -> Result<Formula> {
        let (row_a, row_b) = (self.row(a, basis)?, self.row(b, basis)?);
        Ok(match measure {
            Measure::Cosine => {
                let products = row_a.shared_with(row_b).map(|(column, of_a, of_b)| {
                    Formula::quantity(
                        Subject::Product { a, b, term: self.name(column), basis },
                        of_a * of_b,
                    )
                });
                let length = |document| self.quantity(Subject::Length { document, basis });
                cosine_of(Formula::total(products), length(a)?, length(b)?)
            }
            Measure::NormalizedEuclidean => {
                chord_of(self.quantity(Subject::Pair { a, b, measure: Measure::Cosine, basis })?)
            }
            // The distance is computed from a dot product, for speed. A class learns it this way.
            Measure::Euclidean => {
                let mut columns: Vec<usize> =
                    row_a.iter().chain(row_b.iter()).map(|(column, _)| column).collect();
                columns.sort_unstable();
                columns.dedup();
                let difference = |column| {
                    self.cell(basis, a, (column, row_a.get(column)))
                        - self.cell(basis, b, (column, row_b.get(column)))
                };
                Formula::total(columns.into_iter().map(difference).map(Formula::squared)).root()
            }
            Measure::Jaccard => {
                let terms = |document| self.quantity(Subject::Terms { document });
                jaccard_of(self.quantity(Subject::Shared { a, b })?, terms(a)?, terms(b)?)
            }
        })
    }
}
