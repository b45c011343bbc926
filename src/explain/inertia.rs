//! From an inertia to its clusters, their documents, and the differences that make each distance.

use super::{Explanation, Formula, Subject, Vectors};
use crate::arithmetic::Number;
use crate::cluster::Run;
use crate::{Error, Result};

/// What is left in a centroid's coordinate after its last member with that term has gone.
const ROUNDING: f64 = 1e-14;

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
        if self.run.groups().is_empty() {
            return Err(Error::NoSuchNumber);
        }
        let (formula, value) = match *subject {
            Subject::Inertia => (self.inertia(), self.run.inertia()),
            Subject::ClusterInertia { cluster } => {
                return Ok(self.cluster_inertia(self.cluster(cluster)?).defines(subject));
            }
            Subject::ToCentroid { document } => self.to_own_centroid(self.point(document)?),
            Subject::Centroid { cluster, ref term } => {
                let column = self.vectors.ok_or(Error::NoSuchNumber)?.column(term)?;
                self.mean(self.cluster(cluster)?, column)
            }
            Subject::CentroidPlace { cluster, axis } => {
                self.mean(self.cluster(cluster)?, self.axis(axis)?)
            }
            Subject::Place { document, axis } => {
                let place = self.run.points().get(self.point(document)?, self.axis(axis)?);
                (place.into(), place)
            }
            Subject::Mean { ref term } => return Ok(self.mean_of(term, |x| x)?.defines(subject)),
            Subject::Spread { ref term } => self.spread(term)?,
            _ => return self.explain_separation(subject),
        };
        Ok(formula.explains(subject, value))
    }

    fn inertia(&self) -> Formula {
        let mut parts = vec![0.0; self.numbers.len()];
        for (point, &group) in self.run.groups().iter().enumerate() {
            parts[self.numbers[group]] += self.run.share(point);
        }
        let part = |(cluster, part)| Formula::quantity(Subject::ClusterInertia { cluster }, part);
        Formula::total(parts.into_iter().enumerate().map(part))
    }

    fn cluster_inertia(&self, cluster: usize) -> Formula {
        Formula::total(points_in(self.run.groups(), cluster).map(|point| {
            let subject = Subject::ToCentroid { document: self.documents[point] };
            Formula::quantity(subject, self.run.share(point))
        }))
    }

    fn to_own_centroid(self, point: usize) -> (Formula, f64) {
        let (run, own) = (self.run, self.run.groups()[point]);
        let formula = self.squared_distance(
            |column| self.coordinate(point, column),
            |column| self.centroid(own, column),
            |at| run.points().get(point, at) != 0.0 || run.centroid(own, at).abs() > ROUNDING,
        );
        (formula, run.share(point))
    }

    /// The mean over the documents of something that is made of a standardised term's weight.
    fn mean_of(&self, term: &str, each: fn(Formula) -> Formula) -> Result<Formula> {
        let vectors = self.spreads.and(self.vectors).ok_or(Error::NoSuchNumber)?;
        let column = vectors.column(term)?;
        let weights = self.documents.iter().map(|&document| vectors.weight(document, column));
        let total = Formula::total(weights.filter(|weight| weight.value != 0.0).map(each));
        Ok(total / (self.documents.len() as f64).into())
    }

    /// A standard deviation: the root of the mean square less the squared mean.
    fn spread(&self, term: &str) -> Result<(Formula, f64)> {
        let (vectors, spreads) = self.vectors.zip(self.spreads).ok_or(Error::NoSuchNumber)?;
        let mean = self.mean_of(term, |x| x)?.value;
        let mean = Formula::quantity(Subject::Mean { term: term.into() }, mean);
        let formula = (self.mean_of(term, Formula::squared)? - mean.squared()).root();
        let spread = spreads[vectors.column(term)?];
        // A column that never varies is left as it is.
        Ok((if spread == 1.0 && formula.value < 0.5 { 1.0.into() } else { formula }, spread))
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
        let Some(vectors) = self.vectors else {
            return Formula::quantity(Subject::Place { document, axis: column }, value);
        };
        let weight = vectors.weight(document, column);
        let Some(spreads) = self.spreads else { return weight };
        weight / Formula::quantity(Subject::Spread { term: vectors.name(column) }, spreads[column])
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
