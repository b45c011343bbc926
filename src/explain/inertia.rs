//! From an inertia to its clusters, their documents, and the differences that make each distance.

use super::{Explanation, Formula, Subject, Vectors};
use crate::arithmetic::Number;
use crate::cluster::Run;
use crate::{Error, Result};

/// Explains a run of k-means as it stands.
#[derive(Debug, Clone, Copy)]
pub struct Groups<'a> {
    /// The run, after at least one assignment.
    pub run: &'a Run,
    /// The document that each of its points stands for, in rising order.
    pub documents: &'a [usize],
    /// The number by which each of its clusters is known.
    pub numbers: &'a [usize],
    /// The vectors, if those were clustered, and not places on a map.
    pub vectors: Option<Vectors<'a>>,
    /// What their columns were divided by, if they were standardised.
    pub spreads: Option<&'a [f64]>,
}

impl Groups<'_> {
    /// Why a part of the inertia is what it is.
    pub fn explain(&self, subject: &Subject) -> Result<Explanation> {
        let (run, groups) = (self.run, self.run.groups());
        let (formula, value) = match *subject {
            _ if groups.is_empty() => return Err(Error::NoSuchNumber),
            Subject::Inertia => {
                let mut parts = vec![0.0; self.numbers.len()];
                (0..groups.len())
                    .for_each(|point| parts[self.numbers[groups[point]]] += run.share(point));
                let parts = parts.into_iter().enumerate().map(|(cluster, part)| {
                    Formula::quantity(Subject::ClusterInertia { cluster }, part)
                });
                (Formula::total(parts), run.inertia())
            }
            Subject::ClusterInertia { cluster } => {
                let share = |point: usize| {
                    Formula::quantity(
                        Subject::ToCentroid { document: self.documents[point] },
                        run.share(point),
                    )
                };
                let formula = Formula::total(points_in(groups, self.cluster(cluster)?).map(share));
                let value = formula.value;
                (formula, value)
            }
            Subject::ToCentroid { document } => {
                let point = self.point(document)?;
                let in_either = |column| {
                    run.points().get(point, column) != 0.0
                        || run.centroid(groups[point], column).abs() > 1e-14
                };
                let formula = self.squared_distance(
                    |column| self.coordinate(point, column),
                    |column| self.centroid(groups[point], column),
                    in_either,
                );
                (formula, run.share(point))
            }
            Subject::Centroid { cluster, ref term } => self.mean(
                self.cluster(cluster)?,
                self.vectors.ok_or(Error::NoSuchNumber)?.column(term)?,
            ),
            Subject::CentroidPlace { cluster, axis } => {
                self.mean(self.cluster(cluster)?, self.axis(axis)?)
            }
            Subject::Place { document, axis } => {
                let place = run.points().get(self.point(document)?, self.axis(axis)?);
                (place.into(), place)
            }
            Subject::Mean { ref term } | Subject::Spread { ref term } => {
                let (vectors, spreads) =
                    self.vectors.zip(self.spreads).ok_or(Error::NoSuchNumber)?;
                let (column, count) =
                    (vectors.column(term)?, || Formula::from(self.documents.len() as f64));
                let weight = |&document: &usize| vectors.weight(document, column);
                let weights =
                    || self.documents.iter().map(weight).filter(|weight| weight.value != 0.0);
                let mean = Formula::total(weights()) / count();
                let squared_mean =
                    Formula::quantity(Subject::Mean { term: term.clone() }, mean.value).squared();
                let spread = (Formula::total(weights().map(Formula::squared)) / count()
                    - squared_mean)
                    .root();
                match (subject, mean.value) {
                    (Subject::Mean { .. }, value) => (mean, value),
                    // A column that never varies is left as it is.
                    _ if spreads[column] == 1.0 && spread.value < 0.5 => (1.0.into(), 1.0),
                    _ => (spread, spreads[column]),
                }
            }
            _ => return self.explain_separation(subject),
        };
        Ok(formula.explains(subject, value))
    }

    /// One squared difference for each axis of a map, or for each term that `matters`.
    pub(super) fn squared_distance(
        &self,
        a: impl Fn(usize) -> Formula,
        b: impl Fn(usize) -> Formula,
        matters: impl Fn(usize) -> bool,
    ) -> Formula {
        let columns = (0..self.run.points().rows().columns())
            .filter(|&column| self.vectors.is_none() || matters(column));
        Formula::total(columns.map(|column| (a(column) - b(column)).squared()))
    }

    /// A centroid's coordinate: the mean of its members', or before it has moved, its start's.
    fn mean(&self, cluster: usize, column: usize) -> (Formula, f64) {
        let (value, members) = (self.run.centroid(cluster, column), self.run.members());
        let formula = if members.is_empty() {
            self.run
                .starts()
                .get(cluster)
                .map_or(value.into(), |&start| self.coordinate(start, column))
        } else {
            let size = points_in(members, cluster).count() as f64;
            let coordinates =
                points_in(members, cluster).map(|point| self.coordinate(point, column));
            Formula::total(coordinates.filter(|coordinate| coordinate.value != 0.0)) / size.into()
        };
        (formula, value)
    }

    pub(super) fn coordinate(&self, point: usize, column: usize) -> Formula {
        let (document, value) = (self.documents[point], self.run.points().get(point, column));
        match self.vectors {
            Some(vectors) => {
                let weight = vectors.weight(document, column);
                let spread = self.spreads.map(|spreads| {
                    Formula::quantity(
                        Subject::Spread { term: vectors.name(column) },
                        spreads[column],
                    )
                });
                spread.into_iter().fold(weight, |weight, spread| weight / spread)
            }
            None => Formula::quantity(Subject::Place { document, axis: column }, value),
        }
    }

    pub(super) fn centroid(&self, own: usize, column: usize) -> Formula {
        let cluster = self.numbers[own];
        let subject = match self.vectors {
            Some(vectors) => Subject::Centroid { cluster, term: vectors.name(column) },
            None => Subject::CentroidPlace { cluster, axis: column },
        };
        Formula::quantity(subject, self.run.centroid(own, column))
    }

    pub(super) fn cluster(&self, number: usize) -> Result<usize> {
        self.numbers.iter().position(|&known| known == number).ok_or(Error::NoSuchNumber)
    }

    pub(super) fn point(&self, document: usize) -> Result<usize> {
        self.documents.binary_search(&document).map_err(|_| Error::NoSuchNumber)
    }

    fn axis(&self, axis: usize) -> Result<usize> {
        Some(axis)
            .filter(|_| self.vectors.is_none() && axis < self.run.points().rows().columns())
            .ok_or(Error::NoSuchNumber)
    }
}

fn points_in(groups: &[usize], cluster: usize) -> impl Iterator<Item = usize> {
    (0..groups.len()).filter(move |&point| groups[point] == cluster)
}
