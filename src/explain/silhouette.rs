//! From the mean silhouette to the distances between two documents.

use super::{Explanation, Formula, Groups, Subject};
use crate::arithmetic::Number;
use crate::cluster::{Silhouette, silhouette_of};
use crate::similarity::{Comparison, Measure};
use crate::{Error, Result};

impl Groups<'_> {
    /// Why a silhouette, or a part of one, is what it is.
    pub fn explain_silhouette(&self, subject: &Subject, all: &Silhouette) -> Result<Explanation> {
        let (formula, value) = match *subject {
            Subject::MeanSilhouette => {
                let each = all.rows.iter().zip(&all.samples).map(|(&point, &value)| {
                    let document = self.documents[point];
                    Formula::quantity(Subject::Silhouette { document }, value)
                });
                (mean(each.collect()), all.mean)
            }
            Subject::Silhouette { document } => {
                let point = self.point(document)?;
                let sample = all.rows.binary_search(&point).map_err(|_| Error::NoSuchNumber)?;
                (self.silhouette(point, &all.rows), all.samples[sample])
            }
            Subject::MeanDistance { document, cluster, .. } => {
                let (point, cluster) = (self.point(document)?, self.cluster(cluster)?);
                let distances = self.distances_from(point);
                return Ok(
                    mean(self.each_in(cluster, point, &distances, &all.rows)).defines(subject)
                );
            }
            Subject::Distance { a, b } => {
                let (a, b, points) = (self.point(a)?, self.point(b)?, self.run.points());
                let squared = self.squared_distance(
                    |column| self.coordinate(a, column),
                    |column| self.coordinate(b, column),
                    |column| points.get(a, column) != points.get(b, column),
                );
                (squared.root(), self.distances_from(a)[b])
            }
            _ => return self.explain(subject),
        };
        Ok(formula.explains(subject, value))
    }

    fn distances_from(&self, point: usize) -> Vec<f64> {
        let mut distances = vec![0.0; self.run.labels().len()];
        let points = self.run.points().rows().clone().into();
        Comparison::new(&points, Measure::Euclidean).fill_row(point, 0, &mut distances);
        distances
    }

    /// A point's `distances` to the others of the `sample` that are in one cluster.
    fn each_in(
        &self,
        cluster: usize,
        point: usize,
        distances: &[f64],
        sample: &[usize],
    ) -> Vec<Formula> {
        let is_other = |&&other: &&usize| other != point && self.run.labels()[other] == cluster;
        let distance = |&other: &usize| {
            let (a, b) = (self.documents[point], self.documents[other]);
            Formula::quantity(Subject::Distance { a, b }, distances[other])
        };
        sample.iter().filter(is_other).map(distance).collect()
    }

    /// A point that is alone in its cluster has a silhouette of 0.
    fn silhouette(&self, point: usize, sample: &[usize]) -> Formula {
        let (distances, own) = (self.distances_from(point), self.run.labels()[point]);
        let mean_to = |cluster: usize| {
            let each = self.each_in(cluster, point, &distances, sample);
            let (document, number) = (self.documents[point], self.numbers[cluster]);
            let subject = Subject::MeanDistance { document, cluster: number, own: cluster == own };
            (!each.is_empty()).then(|| Formula::quantity(subject, mean(each).value))
        };
        let others = (0..self.numbers.len()).filter(|&cluster| cluster != own).filter_map(mean_to);
        let next = others.min_by(|a, b| a.value.total_cmp(&b.value));
        mean_to(own).zip(next).map_or(0.0.into(), |(own, next)| silhouette_of(own, next))
    }
}

fn mean(terms: Vec<Formula>) -> Formula {
    let count = terms.len() as f64;
    Formula::total(terms.into_iter()) / count.into()
}
