//! The exercise on k-means.

use serde::Serialize;

use super::vectors::working;
use crate::cluster::{Init, KMeansOptions, Points, Run};
use crate::explain::{Formula, Groups, Subject, Vectors};
use crate::ranking::best_indices;
use crate::similarity::{Basis, Measure};
use crate::vectorize::{Counts, TfIdf, Weighting};
use crate::{Error, Result, Stepper};

/// One round of k-means on the counts, with two clusters.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SheetRound {
    /// The documents at which the centroids start.
    pub starts: (usize, usize),
    /// Where each document goes.
    pub assignments: Vec<SheetAssignment>,
    /// For each cluster, the mean of each term.
    pub centroids: Vec<Vec<Formula>>,
}

/// Where one document goes.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SheetAssignment {
    /// Its squared distance to each start.
    pub distances: (Formula, Formula),
    /// The nearer one; in a tie, the first.
    pub cluster: usize,
}

impl SheetRound {
    /// Starts at the first document and the one farthest from it, unless all are the same.
    pub(super) fn of(counts: &Counts) -> Result<Option<Self>> {
        let (model, matrix) = (TfIdf::new(counts.clone(), Weighting::COUNTS), &counts.matrix);
        let documents: Vec<usize> = (0..matrix.rows()).collect();
        let distances_to = |start| -> Result<Vec<Formula>> {
            documents.iter().map(|&document| squared_distance(&model, document, start)).collect()
        };
        let to_first = distances_to(0)?;
        let apart = to_first.iter().map(|distance| distance.value).enumerate();
        let Some(farthest) = best_indices(apart.filter(|&(_, gap)| gap > 0.0), 1).pop() else {
            return Ok(None);
        };

        // Sparse rows stay whole numbers, so a tie on paper is a tie here too.
        let starts = [0, farthest].map(|start| matrix.row(start).to_dense(matrix.columns()));
        let options = KMeansOptions { init: Init::Given(starts.into()), ..KMeansOptions::new(2) };
        let mut run = Run::new(Points::new(&matrix.clone().into()), &options)?;
        // Place the centroids, assign the documents, move the centroids.
        (0..3).try_for_each(|_| run.step())?;

        let groups = Groups {
            run: &run,
            documents: &documents,
            numbers: &[0, 1],
            vectors: Some(Vectors::new(&model)),
            spreads: None,
        };
        let centroid = |cluster| -> Result<Vec<Formula>> {
            let subjects =
                counts.terms().map(|term| Subject::Centroid { cluster, term: term.into() });
            subjects.map(|subject| Ok(groups.explain(&subject)?.formula)).collect()
        };
        let assignments = (to_first.into_iter().zip(distances_to(farthest)?).zip(run.labels()))
            .map(|(distances, &cluster)| SheetAssignment { distances, cluster });
        Ok(Some(Self {
            starts: (0, farthest),
            assignments: assignments.collect(),
            centroids: vec![centroid(0)?, centroid(1)?],
        }))
    }
}

/// What stands under the root of the Euclidean distance.
fn squared_distance(model: &TfIdf, a: usize, b: usize) -> Result<Formula> {
    let distance = Subject::Pair { a, b, measure: Measure::Euclidean, basis: Basis::Counts };
    working(model, distance)?.operands.pop().ok_or(Error::NoSuchNumber)
}
