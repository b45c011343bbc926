//! Why is this document in this cluster? And where does a new one land?
//!
//! For two centroids, the difference of the squared distances is linear in the document:
//!
//! |x − next|² − |x − own|² = 2 x · (own − next) + |next|² − |own|²
//!
//! So it parts exactly into one pull for each term that the document has, and a remainder that is
//! the same for every document. The map is linear too, so the same holds for clusters on the map.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::arithmetic::Number;
use crate::ranking::best;
use crate::similarity::Measure;
use crate::workbench::similarity::{NEIGHBOURS, WORDS, ranked, shared_words};
use crate::workbench::{ClusterSpace, NeighbourRow, Outcome, Workbench};

const PULLS: usize = 7;

/// Whose membership to look into.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Candidate {
    /// A document of the corpus.
    Document(usize),
    /// A new text.
    Text(String),
}

/// What one term does for a document's own cluster against the next.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Pull {
    /// The term.
    pub term: String,
    /// Above 0 towards its own cluster, below 0 towards the next.
    pub value: f64,
    /// Its size, as a share of the largest.
    pub share: f64,
}

/// A document's own centroid against the nearest other.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Membership {
    /// Its cluster, and its squared distance to that centroid.
    pub own: (usize, f64),
    /// The same for the nearest other cluster, if there is one.
    pub next: Option<(usize, f64)>,
    /// The strongest pulls.
    pub pulls: Vec<Pull>,
    /// What they leave of the difference between the two distances.
    pub rest: f64,
    /// Where it is on the map.
    pub place: (f64, f64),
    /// For a new text: the documents of its cluster, by cosine.
    pub similar: Vec<NeighbourRow>,
}

impl Workbench {
    /// Why a document is in its cluster, or where a new text would land.
    pub fn membership(&self, candidate: Candidate) -> Outcome<Membership> {
        let (corpus, model) = (&self.documents()?.corpus, &self.vectors()?.model);
        let (space, found, described) = self.clustered()?;
        let (placed, run) = (self.placed(&space)?, found.clustering.run());
        let (weights, row, point) = match &candidate {
            Candidate::Text(text) => (model.transform(&[text])?.weights, 0, None),
            Candidate::Document(document) => {
                let point =
                    space.documents.binary_search(document).map_err(|_| Error::NoSuchNumber)?;
                (space.weights.clone(), point, Some(point))
            }
        };
        let row =
            Some(weights.row(row)).filter(|row| !row.is_empty()).ok_or(Error::NoKnownWords)?;
        let cells: Vec<_> = row
            .iter()
            .map(|(term, value)| {
                (term, value / space.spreads.as_ref().map_or(1.0, |spreads| spreads[term]))
            })
            .collect();
        let place = placed.project(&cells);

        let on_map = self.method().0 == ClusterSpace::Map;
        let vector = if on_map { vec![(0, place.0), (1, place.1)] } else { cells.clone() };
        let distances = (0..described.numbers.len())
            .map(|cluster| (cluster, -run.distance_to(&vector, cluster)));
        let mut nearest = best(distances, usize::MAX);
        // A tree's clusters are not made by the nearest centroid, so a document's own may not be it.
        let own = nearest.remove(
            point
                .and_then(|point| {
                    nearest.iter().position(|&(cluster, _)| cluster == run.labels()[point])
                })
                .unwrap_or(0),
        );
        let next = nearest.first().copied();

        let (mut pulls, mut rest) = (Vec::new(), 0.0);
        if let Some((other, distance)) = next {
            let towards = |column: usize| run.centroid(own.0, column) - run.centroid(other, column);
            let of_term = |term: usize| {
                if on_map {
                    placed.axes[term].0 * towards(0) + placed.axes[term].1 * towards(1)
                } else {
                    towards(term)
                }
            };
            let all: Vec<f64> =
                cells.iter().map(|&(term, value)| 2.0 * value * of_term(term)).collect();
            let strongest = best(
                all.iter().map(|pull| pull.abs()).enumerate().filter(|&(_, size)| size > 1e-12),
                PULLS,
            );
            let pull = |&(index, size): &(usize, f64)| Pull {
                term: model.counts.term(cells[index].0).into(),
                value: all[index],
                share: size / strongest[0].1,
            };
            pulls = strongest.iter().map(pull).collect();
            rest = own.1 - distance - f64::total(pulls.iter().map(|pull| pull.value));
        }

        let members = described.members[described.numbers[own.0]]
            .iter()
            .filter(|_| point.is_none())
            .map(|&point| space.documents[point]);
        let cosines = members.filter_map(|document| {
            Some((document, Measure::Cosine.of(row, model.weights.row(document))?))
        });
        let words = |document| shared_words(&model.counts, row, model.weights.row(document), WORDS);
        let similar = ranked(corpus, &Measure::Cosine.nearest(cosines, NEIGHBOURS), false, words);
        let numbered = |(cluster, score): (usize, f64)| (described.numbers[cluster], -score);
        Ok(Membership { own: numbered(own), next: next.map(numbered), pulls, rest, place, similar })
    }
}
