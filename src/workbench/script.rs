//! "Copy as Python": the script for whatever a view is showing.

use serde::{Deserialize, Serialize};

use super::{
    ClusterSpace, Compared, EditQuestion, Outcome, Quantity, Ranking, RelatedQuestion, StepData,
    StepsQuestion, Workbench,
};
use crate::Options;
use crate::cluster::ElbowOptions;
use crate::corpus::Corpus;
use crate::python::{self, ClusterData, ClusterScript, Documents, Pipeline};

/// A map of up to this many points may have been turned, so its places are written out.
const WRITTEN_OUT: usize = super::clusters::MOST_TURNED;

/// What a view is showing.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ScriptQuestion {
    /// The tokens.
    Tokens,
    /// One of the tables of documents by terms.
    Matrix(Quantity),
    /// All the pairs.
    Similarity(Compared),
    /// The corpus ranked against a new text.
    Related(RelatedQuestion),
    /// An edit distance.
    Edits(EditQuestion),
    /// The total count of each term.
    Vocabulary,
    /// The clusters, and something more.
    Clusters(ClusterExtra),
    /// One run of k-means.
    Steps(StepsQuestion),
}

/// What a script prints besides the clusters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ClusterExtra {
    /// The terms of each.
    Terms,
    /// Their scores.
    Quality,
    /// The t-SNE map.
    Tsne,
}

/// A Python script.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Script {
    /// Its source.
    pub code: String,
}

impl From<python::Script> for Script {
    fn from(script: python::Script) -> Self {
        Self { code: script.finish() }
    }
}

impl Workbench {
    /// The corpus and the options as a script sees them, with the labels if it is `labelled`.
    fn pipeline<'a>(
        &'a self,
        corpus: &'a Corpus,
        options: &'a Options,
        labelled: bool,
    ) -> Outcome<Pipeline<'a>> {
        // Where the page has no matrix, Python would only fail less clearly.
        self.vectors()?;
        let labels = corpus.labels.as_deref().unwrap_or_default();
        Ok(Pipeline {
            documents: Documents { labels, labelled, ..self.for_python(corpus)? },
            options,
        })
    }

    /// A script that gives what a view is showing.
    pub fn script(&self, question: ScriptQuestion) -> Outcome<Script> {
        let (corpus, options) = (&self.documents()?.corpus, self.options()?);
        let labelled = corpus.labels.is_some()
            && matches!(question, ScriptQuestion::Clusters(ClusterExtra::Quality));
        let pipeline = || self.pipeline(corpus, &options, labelled);
        let script = match question {
            ScriptQuestion::Tokens => self.require_text().map(|()| pipeline())??.tokens()?,
            ScriptQuestion::Matrix(Quantity::Counts) => pipeline()?.counts()?,
            ScriptQuestion::Matrix(Quantity::Tf | Quantity::Idf) => pipeline()?.factors()?,
            ScriptQuestion::Matrix(Quantity::Tfidf) => pipeline()?.weights()?,
            ScriptQuestion::Similarity(Compared { measure, basis }) => {
                pipeline()?.pairs(measure, basis)?
            }
            ScriptQuestion::Related(RelatedQuestion { query, rankings }) => {
                let plain = |ranking| match ranking {
                    Ranking::Vectors(Compared { measure, basis }) => Some((measure, basis)),
                    Ranking::EditDistance => None,
                };
                pipeline()?.related(&query, &rankings.into_iter().map(plain).collect::<Vec<_>>())?
            }
            ScriptQuestion::Edits(EditQuestion { a, b, unit }) => {
                python::edit_distance(&a, &b, unit)
            }
            ScriptQuestion::Vocabulary => pipeline()?.vocabulary()?,
            ScriptQuestion::Clusters(extra) => self.cluster_script(pipeline()?, extra)?,
            ScriptQuestion::Steps(steps) => {
                let plan = self.plan(&steps)?;
                let data = match plan.key.0 {
                    StepData::Vectors => ClusterData::Vectors(pipeline()?),
                    _ if plan.map.x.len() <= WRITTEN_OUT => {
                        ClusterData::Points(&plan.map.x, &plan.map.y)
                    }
                    _ => ClusterData::Map(pipeline()?),
                };
                let mut script =
                    ClusterScript::new(data, self.settings.clusters.standardize, false)?;
                script.kmeans(&plan.key.2, None);
                script.finish()
            }
        };
        Ok(script.into())
    }

    fn cluster_script(&self, pipeline: Pipeline, extra: ClusterExtra) -> Outcome<python::Script> {
        let (settings, space, curve) = (&self.settings.clusters, self.space()?, self.elbow()?);
        let data = match settings.space {
            ClusterSpace::Map => ClusterData::Map(pipeline),
            ClusterSpace::Vectors => ClusterData::Vectors(pipeline),
        };
        let mut script =
            ClusterScript::new(data, settings.standardize, extra == ClusterExtra::Tsne)?;
        let elbow = ElbowOptions {
            max_k: curve.inertias.len(),
            restarts: Some(curve.restarts),
            ..self.elbow_options(&space)
        };
        let kmeans = self.kmeans_options(&space)?.0;
        match settings.linkage {
            Some(linkage) => script.linkage(linkage, kmeans.k),
            None => script.kmeans(&kmeans, Some(&elbow)),
        }
        match extra {
            ClusterExtra::Quality if kmeans.k > 1 => script.quality(pipeline.documents.labelled),
            ClusterExtra::Terms => script.top_terms(),
            _ => {}
        }
        Ok(script.finish())
    }
}
