//! The documents that take part in clustering, and the stages that lead to their clusters.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::{KSource, cards, embedding, map, plan};
use crate::cluster::{
    Clustering, Elbow, ElbowCurve, ElbowOptions, Init, KMeans, KMeansOptions, Linkage, Merging,
    Points, Run, Silhouette, Tree,
};
use crate::matrix::Sparse;
use crate::notice::about;
use crate::reduce::{Pca, PcaOptions, Projection};
use crate::vectorize::TfIdf;
use crate::workbench::stage::Stage;
use crate::workbench::{ClusterSpace, Outcome, Work, Workbench};
use crate::{Error, Notice, Result};

/// On short sentences most starts end in a poor grouping. With no more weights than this, each
/// start costs next to nothing, so there are many.
const FEW_ENTRIES: usize = 800;
const MANY_RESTARTS: usize = 100;

/// What is clustered, and by which linkage if not by k-means.
type Method = (ClusterSpace, Option<Linkage>);

pub struct Space {
    /// A document without weights would become a centroid at the origin and swallow all the rest.
    pub documents: Vec<usize>,
    /// Their weights.
    pub weights: Sparse,
    /// What each column is divided by, if the columns are standardised.
    pub spreads: Option<Vec<f64>>,
    /// The weights after that.
    pub points: Arc<Points>,
    pub notices: Vec<Notice>,
    pub stepped: plan::Stepped,
    pub tsne: Stage<(), RefCell<embedding::Film>>,
    /// The mean silhouettes along the elbow curve.
    pub silhouettes: Stage<(Method, ElbowOptions), Vec<Silhouette>>,
    projection: Stage<(), Projection>,
    map: Stage<(), map::Placed>,
    tree: Stage<Method, Tree>,
    elbow: Stage<(Method, ElbowOptions), ElbowCurve>,
    found: Stage<(Method, KMeansOptions), Found>,
}

/// A clustering, and what has been made of it.
pub struct Found {
    pub clustering: Clustering,
    /// How many other seeds give other groups.
    pub dissent: Stage<(), Option<Notice>>,
    pub silhouette: Stage<(), Silhouette>,
    described: Stage<(), cards::Described>,
}

impl From<Clustering> for Found {
    fn from(clustering: Clustering) -> Self {
        let (dissent, silhouette, described) = Default::default();
        Self { clustering, dissent, silhouette, described }
    }
}

impl Space {
    fn new(model: &TfIdf, standardize: bool) -> Result<Self> {
        let all = &model.weights;
        let documents: Vec<usize> =
            (0..all.rows()).filter(|&row| !all.row(row).is_empty()).collect();
        if documents.is_empty() {
            return Err(Error::NoWeights);
        }
        let weights =
            if documents.len() == all.rows() { all.clone() } else { all.select(&documents) };
        let spreads = standardize.then(|| weights.column_spreads());
        let scaled = spreads.as_ref().map_or(weights.clone(), |spreads| {
            weights.map(|column, value| value / spreads[column])
        });

        let shared = |term: &u32| model.counts.document_frequency[*term as usize] > 1;
        let alone: Vec<_> = documents
            .iter()
            .copied()
            .filter(|&row| !all.row(row).columns.iter().any(shared))
            .collect();
        let sharing = match alone.len() {
            _ if documents.len() == 1 => None,
            all if all == documents.len() => Some(Notice::NothingShared),
            _ => about(alone, |count, documents| Notice::Isolated { count, documents }),
        };
        let left_out =
            about(all.empty_rows(), |count, documents| Notice::LeftOut { count, documents });
        let notices = left_out.into_iter().chain(sharing).collect();

        let (stepped, tsne, silhouettes, projection, map, tree, elbow, found) = Default::default();
        let points = Points::new(&scaled.into());
        Ok(Self {
            documents,
            weights,
            spreads,
            points,
            notices,
            stepped,
            tsne,
            silhouettes,
            projection,
            map,
            tree,
            elbow,
            found,
        })
    }
}

impl Workbench {
    pub(in crate::workbench) fn space(&self) -> Outcome<Rc<Space>> {
        let (vectors, standardize) = (self.vectors()?, self.settings.clusters.standardize);
        Ok(vectors.space.get(standardize, || Space::new(&vectors.model, standardize))?)
    }

    pub(super) fn method(&self) -> Method {
        (self.settings.clusters.space, self.settings.clusters.linkage)
    }

    pub(super) fn placed(&self, space: &Space) -> Outcome<Rc<map::Placed>> {
        let start = || Pca::new(&space.points.rows().clone().into(), &PcaOptions::default());
        let projection = space.projection.drive((), self.clock(Work::Mapping), start, Ok)?;
        let (corpus, vectors) = (&self.documents()?.corpus, self.vectors()?);
        let place = || {
            let mut memory = self.memory.borrow_mut();
            memory.expect_map(&self.settings.options, self.settings.clusters.standardize);
            map::place(corpus, &vectors.model.counts, space, &projection, &mut memory)
        };
        Ok(space.map.get((), place)?)
    }

    /// What is given to the clustering.
    pub(super) fn points(&self, space: &Space, which: ClusterSpace) -> Outcome<Arc<Points>> {
        Ok(match which {
            ClusterSpace::Vectors => space.points.clone(),
            ClusterSpace::Map => self.placed(space)?.flat.clone(),
        })
    }

    /// The tree, if the clustering is hierarchical.
    pub(super) fn tree(&self, space: &Space) -> Outcome<Option<Rc<Tree>>> {
        let (which, Some(linkage)) = self.method() else { return Ok(None) };
        let points = self.points(space, which)?;
        let start = || Merging::new(&points.rows().clone().into(), linkage);
        space.tree.drive(self.method(), self.clock(Work::Clustering), start, Ok).map(Some)
    }

    fn restarts(&self, space: &Space) -> Option<usize> {
        self.settings
            .clusters
            .restarts
            .or((space.weights.values().len() <= FEW_ENTRIES).then_some(MANY_RESTARTS))
    }

    pub(in crate::workbench) fn elbow_options(&self, space: &Space) -> ElbowOptions {
        let settings = &self.settings.clusters;
        ElbowOptions {
            max_k: settings.max_k,
            seed: settings.seed,
            restarts: self.restarts(space),
            init: settings.starts,
        }
    }

    /// The elbow curve.
    pub fn elbow(&self) -> Outcome<ElbowCurve> {
        let space = self.space()?;
        let (points, options) = (self.points(&space, self.method().0)?, self.elbow_options(&space));
        let key = (self.method(), options.clone());
        let curve = match self.tree(&space)? {
            Some(tree) => {
                space.elbow.get(key, || ElbowCurve::of_tree(&tree, &points, options.max_k))?
            }
            None => space.elbow.drive(
                key,
                self.clock(Work::Elbow),
                || Elbow::new(points, &options),
                Ok,
            )?,
        };
        Ok((*curve).clone())
    }

    pub(in crate::workbench) fn kmeans_options(
        &self,
        space: &Space,
    ) -> Outcome<(KMeansOptions, KSource)> {
        let settings = &self.settings.clusters;
        let (k, source) = match settings.k {
            Some(k) => (k, KSource::Chosen),
            None => self.elbow()?.suggested_k.map_or((2, KSource::Small), |k| (k, KSource::Elbow)),
        };
        let usual = KMeansOptions::new(k.min(self.points(space, settings.space)?.distinct()));
        let restarts = self.restarts(space).unwrap_or(usual.restarts);
        Ok((
            KMeansOptions {
                seed: settings.seed,
                restarts,
                init: Init::Chosen(settings.starts),
                ..usual
            },
            source,
        ))
    }

    pub(super) fn found(&self, space: &Space) -> Outcome<Rc<Found>> {
        let (points, (options, _)) =
            (self.points(space, self.method().0)?, self.kmeans_options(space)?);
        let key = (self.method(), options.clone());
        match self.tree(space)? {
            Some(tree) => Ok(space.found.get(key, || {
                Ok(Clustering::from(Run::from_labels(points, tree.cut(options.k))?).into())
            })?),
            None => space.found.drive(
                key,
                self.clock(Work::Clustering),
                || KMeans::new(points, &options),
                |best| Ok(best.into()),
            ),
        }
    }

    pub(super) fn described(&self, space: &Space, found: &Found) -> Outcome<Rc<cards::Described>> {
        let (corpus, vectors) = (&self.documents()?.corpus, self.vectors()?);
        Ok(found.described.get((), || {
            let numbers =
                self.memory.borrow_mut().number(corpus, &space.documents, &found.clustering);
            Ok(cards::describe(
                corpus,
                &vectors.model.counts,
                space,
                numbers,
                found.clustering.run(),
            ))
        })?)
    }

    /// The three stages that nearly every question about the clusters needs.
    pub(super) fn clustered(&self) -> Outcome<(Rc<Space>, Rc<Found>, Rc<cards::Described>)> {
        let space = self.space()?;
        let found = self.found(&space)?;
        let described = self.described(&space, &found)?;
        Ok((space, found, described))
    }
}
