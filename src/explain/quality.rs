//! From the scores of a clustering to the distances and the counts that make them.

use super::{Explanation, Formula, Groups, Operation, Subject};
use crate::arithmetic::Number;
use crate::cluster::{Agreement, Score, Separation, Silhouette, centroid_gaps, silhouette_of};
use crate::similarity::{Comparison, Measure};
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
                let value = formula.value;
                (formula, Some(value))
            }
            _ => return Err(Error::NoSuchNumber),
        };
        Ok(formula.explains(subject, value))
    }

    /// Why a silhouette, or a part of one, is what it is.
    pub fn explain_silhouette(
        &self,
        subject: &Subject,
        silhouette: &Silhouette,
    ) -> Result<Explanation> {
        let (labels, points) = (self.run.labels(), self.run.points());
        let distances_from = |point: usize| {
            let mut distances = vec![0.0; labels.len()];
            Comparison::new(&points.rows().clone().into(), Measure::Euclidean).fill_row(
                point,
                0,
                &mut distances,
            );
            distances
        };
        let others = |point: usize, cluster: usize| {
            silhouette
                .rows
                .iter()
                .copied()
                .filter(move |&other| other != point && labels[other] == cluster)
        };
        let (formula, value) = match *subject {
            Subject::MeanSilhouette => {
                let each = silhouette.rows.iter().zip(&silhouette.samples);
                let each = each.map(|(&point, &value)| {
                    Formula::quantity(
                        Subject::Silhouette { document: self.documents[point] },
                        value,
                    )
                });
                (
                    Formula::total(each) / (silhouette.rows.len() as f64).into(),
                    Some(silhouette.mean),
                )
            }
            Subject::Silhouette { document } => {
                let point = self.point(document)?;
                let value = silhouette.samples
                    [silhouette.rows.binary_search(&point).map_err(|_| Error::NoSuchNumber)?];
                let distances = distances_from(point);
                let mean = |own: usize| {
                    let (sum, count) = others(point, own)
                        .fold((0.0, 0.0), |(sum, count), other| {
                            (sum + distances[other], count + 1.0)
                        });
                    let subject = Subject::MeanDistance {
                        document,
                        cluster: self.numbers[own],
                        own: own == labels[point],
                    };
                    (count > 0.0).then(|| Formula::quantity(subject, sum / count))
                };
                let next = (0..self.numbers.len())
                    .filter(|&cluster| cluster != labels[point])
                    .filter_map(mean)
                    .min_by(|a, b| a.value.total_cmp(&b.value));
                (
                    mean(labels[point])
                        .zip(next)
                        .map_or(0.0.into(), |(own, next)| silhouette_of(own, next)),
                    Some(value),
                )
            }
            Subject::MeanDistance { document, cluster, .. } => {
                let (point, cluster) = (self.point(document)?, self.cluster(cluster)?);
                let distances = distances_from(point);
                let each = others(point, cluster).map(|other| {
                    Formula::quantity(
                        Subject::Distance { a: document, b: self.documents[other] },
                        distances[other],
                    )
                });
                let formula = Formula::total(each) / (others(point, cluster).count() as f64).into();
                let value = formula.value;
                (formula, Some(value))
            }
            Subject::Distance { a, b } => {
                let (a, b) = (self.point(a)?, self.point(b)?);
                let differs = |column| points.get(a, column) != points.get(b, column);
                let formula = self
                    .squared_distance(
                        |column| self.coordinate(a, column),
                        |column| self.coordinate(b, column),
                        differs,
                    )
                    .root();
                (formula, Some(distances_from(a)[b]))
            }
            _ => return self.explain(subject),
        };
        Ok(formula.explains(subject, value))
    }
}
