//! Pin and compare: what moved between the pinned settings and the present ones.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::clusters::partners;
use super::{
    Clusters, Compared, Excerpt, Neighbours, NeighboursQuestion, Outcome, Settings, Workbench,
};
use crate::ranking::best_indices;
use crate::vectorize::Counts;

/// How many terms and documents are named.
const NAMED: usize = 24;

/// Up to this many documents, every one's nearest neighbour is compared.
const ALL_NEIGHBOURS: usize = 500;

/// What to compare the present settings with.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PinnedQuestion {
    /// The pinned settings.
    pub pinned: Settings,
    /// How documents were compared then.
    pub pinned_compared: Compared,
    /// Whose neighbours to compare, and how they are compared now.
    pub neighbours: NeighboursQuestion,
}

/// The terms and neighbours that moved.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Moved {
    /// How many terms there are now that there were not, and the commonest of them.
    pub gained: (usize, Vec<String>),
    /// Likewise for those that have gone.
    pub lost: (usize, Vec<String>),
    /// One document's neighbours now.
    pub neighbours: Neighbours,
    /// The place that each of those had in the list before, if it was in it.
    pub places_before: Vec<Option<usize>>,
    /// The documents whose nearest neighbour is another now; not worked out for a large corpus.
    pub new_nearest: Option<Vec<usize>>,
}

/// A document that changed cluster.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MovedDocument {
    /// The document.
    pub excerpt: Excerpt,
    /// The top terms of the cluster that it was in; none if it was left out.
    pub from: Vec<String>,
    /// Those of the cluster that it is in now.
    pub to: Vec<String>,
}

/// The documents that changed cluster.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MovedClusters {
    /// k before and now.
    pub k: (usize, usize),
    /// How many changed.
    pub count: usize,
    /// The first of them.
    pub documents: Vec<MovedDocument>,
}

impl Workbench {
    /// A second workbench on the very same documents.
    fn pinned(&self, settings: &Settings) -> Outcome<Rc<Workbench>> {
        let documents = self.documents()?;
        let twin = || {
            Ok(Self {
                files: documents.corpus.clone(),
                bag: self.bag.clone(),
                settings: settings.clone(),
                dictionaries: self.dictionaries.clone(),
                ..Self::with_clock(self.clock.clone())
            })
        };
        Ok(documents.pinned.get((settings.clone(), self.dictionaries.clone()), twin)?)
    }

    /// The terms and neighbours that moved.
    pub fn moved(&self, question: PinnedQuestion) -> Outcome<Moved> {
        let before = self.pinned(&question.pinned)?;
        let (old, new) = (&before.vectors()?.model.counts, &self.vectors()?.model.counts);
        let neighbours = self.neighbours(question.neighbours)?;
        let earlier = before
            .neighbours(NeighboursQuestion {
                compared: question.pinned_compared,
                ..question.neighbours
            })?
            .neighbours;
        let place = |document| earlier.iter().position(|row| row.excerpt.document == document);

        let pairs =
            [before.pairs(question.pinned_compared)?, self.pairs(question.neighbours.compared)?];
        let differs = |&document: &usize| {
            let [old, new] = pairs.each_ref().map(|pairs| {
                pairs.comparison.neighbours(document, 1).pop().map(|near| near.document)
            });
            old != new
        };
        let documents = new.matrix.rows();
        Ok(Moved {
            gained: only_in(new, old),
            lost: only_in(old, new),
            places_before: neighbours
                .neighbours
                .iter()
                .map(|row| place(row.excerpt.document))
                .collect(),
            neighbours,
            new_nearest: (documents <= ALL_NEIGHBOURS)
                .then(|| (0..documents).filter(differs).collect()),
        })
    }

    /// The documents that changed cluster. Each cluster is taken to continue the old one that it
    /// overlaps most.
    pub fn moved_clusters(&self, pinned: Settings) -> Outcome<MovedClusters> {
        let (corpus, new, old) =
            (&self.documents()?.corpus, self.clusters()?, self.pinned(&pinned)?.clusters()?);
        let cluster = |of: &Clusters, document| {
            of.points.documents.binary_search(&document).ok().map(|point| of.labels[point])
        };
        let both = (0..corpus.documents.len())
            .map(|document| (document, cluster(&new, document), cluster(&old, document)));
        let partners =
            partners(both.clone().filter_map(|(_, new, old)| new.zip(old)), new.cards.len());
        let moved: Vec<_> =
            both.filter(|&(_, new, old)| new.map(|new| partners[new]) != old.map(Some)).collect();

        let words = |of: &Clusters, cluster: Option<usize>| {
            cluster
                .iter()
                .flat_map(|&cluster| of.cards[cluster].terms.iter().take(2))
                .map(|top| top.term.clone())
                .collect()
        };
        let describe = |&(document, to, from): &(usize, _, _)| MovedDocument {
            excerpt: Excerpt::of(corpus, document),
            from: words(&old, from),
            to: words(&new, to),
        };
        Ok(MovedClusters {
            k: (old.cards.len(), new.cards.len()),
            count: moved.len(),
            documents: moved.iter().take(NAMED).map(describe).collect(),
        })
    }
}

fn only_in(these: &Counts, those: &Counts) -> (usize, Vec<String>) {
    let only = these.terms().enumerate().filter(|(_, term)| those.column(term).is_none());
    let only: Vec<_> =
        only.map(|(column, _)| (column, f64::from(these.document_frequency[column]))).collect();
    (only.len(), these.names(&best_indices(only, NAMED)))
}
