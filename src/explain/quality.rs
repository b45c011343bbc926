//! From the scores of a clustering to the distances and the counts that make them.

use super::{Explanation, Formula, Groups, Operation, Subject};
use crate::cluster::{Agreement, Score, Separation, centroid_gaps};
use crate::{Error, Result};

/// Why a score of agreement with the known groups is what it is.
pub fn explain_score(agreement: &Agreement, score: Score) -> Explanation {
    let formula =
        score.formula(|score| Formula::quantity(Subject::Score { score }, agreement.get(score)));
    formula
        .unwrap_or(agreement.get(score).into())
        .explains(&Subject::Score { score }, agreement.get(score))
}

impl Groups<'_> {
    /// Why Ray and Turi's measure, or a part of it, is what it is.
    pub(super) fn explain_separation(&self, subject: &Subject) -> Result<Explanation> {
        let (run, separation) = (self.run, Separation::of(self.run));
        let (formula, value) = match *subject {
            Subject::Intra => (
                Formula::quantity(Subject::Inertia, run.inertia())
                    / (run.labels().len() as f64).into(),
                Some(separation.intra),
            ),
            Subject::Inter => {
                let gap = |(a, b, gap): (usize, usize, f64)| {
                    let (a, b) = (self.numbers[a], self.numbers[b]);
                    Formula::quantity(Subject::Gap { from: a.min(b), to: a.max(b) }, gap)
                };
                (
                    Formula::new(Operation::Least, centroid_gaps(run).into_iter().map(gap)),
                    separation.inter,
                )
            }
            Subject::Ratio => {
                let inter = Formula::quantity(Subject::Inter, separation.inter.unwrap_or(0.0));
                (Formula::quantity(Subject::Intra, separation.intra) / inter, separation.ratio)
            }
            Subject::Gap { from, to } => {
                let (a, b) = (self.cluster(from)?, self.cluster(to)?);
                let formula = self.squared_distance(
                    |column| self.centroid(a, column),
                    |column| self.centroid(b, column),
                    |column| run.centroid(a, column) != run.centroid(b, column),
                );
                return Ok(formula.defines(subject));
            }
            _ => return Err(Error::NoSuchNumber),
        };
        Ok(formula.explains(subject, value))
    }
}
