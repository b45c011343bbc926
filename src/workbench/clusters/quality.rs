//! Judging the clusters: by their own shape, and against known groups.

use std::rc::Rc;

use serde::Serialize;

use super::space::{Found, Space};
use super::{StepsQuestion, cards::Described};
use crate::chart::{SilhouetteBar, Tile};
use crate::cluster::{Agreement, Separation, Silhouette, Silhouettes};
use crate::corpus::numbered;
use crate::explain::{Explanation, Groups, Subject, Vectors, explain_score};
use crate::ranking::best_indices;
use crate::workbench::{ClusterSpace, Outcome, Work, Workbench};
use crate::{Error, Notice};

/// The silhouette plot has up to this many bars; beyond that, every so many documents.
const BARS: usize = 300;

/// With more known groups than this, the labels are names and not groups.
const MOST_GROUPS: usize = 500;

/// The mean silhouette along the elbow curve.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct SilhouetteCurve {
    /// For k = 2, 3 and so on.
    pub means: Vec<f64>,
    /// The k with the highest.
    pub best_k: Option<usize>,
    /// The size of the sample, if it is of one.
    pub sample: Option<usize>,
}

/// How the clusters agree with the known groups.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Known {
    /// The scores.
    pub agreement: Agreement,
    /// The contingency table.
    pub tile: Tile,
}

/// The scores of the clusters.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Quality {
    /// The mean silhouette; `None` for a single cluster.
    pub silhouette: Option<f64>,
    /// The silhouette plot.
    pub bars: Vec<SilhouetteBar>,
    /// Ray and Turi's measure.
    pub separation: Separation,
    /// The agreement with known groups, if there are any.
    pub known: Option<Known>,
    /// Says so if the silhouette is of a sample.
    pub notices: Vec<Notice>,
}

impl Workbench {
    /// The mean silhouette for each k of the elbow curve.
    pub fn silhouettes(&self) -> Outcome<SilhouetteCurve> {
        let (space, curve) = (self.space()?, self.elbow()?);
        let (points, options) = (self.points(&space, self.method().0)?, self.elbow_options(&space));
        let clusterings = || {
            curve
                .labels
                .iter()
                .skip(1)
                .map(|labels| labels.iter().map(|&label| label.into()).collect())
                .collect()
        };
        let start = || Silhouettes::new(&points.rows().clone().into(), clusterings(), options.seed);
        let found = space.silhouettes.drive(
            (self.method(), options.clone()),
            self.clock(Work::Judging),
            start,
            Ok,
        )?;
        let means: Vec<f64> = found.iter().map(|silhouette| silhouette.mean).collect();
        Ok(SilhouetteCurve {
            best_k: best_indices(
                (2..).zip(means.iter().copied()).filter(|&(_, mean)| mean > 1e-9),
                1,
            )
            .pop(),
            sample: found
                .first()
                .map(|first| first.rows.len())
                .filter(|&rows| rows < space.documents.len()),
            means,
        })
    }

    fn silhouette(&self, found: &Found) -> Outcome<Rc<Silhouette>> {
        let run = found.clustering.run();
        let start = || {
            Silhouettes::new(
                &run.points().rows().clone().into(),
                vec![run.labels().to_vec()],
                self.settings.clusters.seed,
            )
        };
        found.silhouette.drive((), self.clock(Work::Judging), start, |mut all| Ok(all.remove(0)))
    }

    /// Documents without a label are left out.
    fn known(&self, space: &Space, described: &Described) -> Outcome<Option<Known>> {
        let documents = self.documents()?;
        let Some(labels) = &documents.corpus.labels else { return Ok(None) };
        let mut labelled: Vec<_> = space
            .documents
            .iter()
            .map(|&document| &*labels[document])
            .zip(&described.labels)
            .collect();
        labelled.retain(|(label, _)| !label.is_empty());
        labelled.sort_by_key(|&(label, _)| label);
        let (groups, names) = numbered(labelled.iter().map(|&(label, _)| label));
        if !(1..=MOST_GROUPS).contains(&names.len()) {
            return Ok(None);
        }
        let agreement = Agreement::new(
            &groups,
            &labelled.iter().map(|&(_, &cluster)| cluster).collect::<Vec<_>>(),
        )?;
        let clusters =
            (1..=agreement.contingency[0].len()).map(|cluster| cluster.to_string()).collect();
        let tile = Tile::of_counts(
            names.into_iter().map(String::from).collect(),
            clusters,
            agreement.contingency.concat(),
        );
        Ok(Some(Known { agreement, tile }))
    }

    /// The scores of the clusters.
    pub fn quality(&self) -> Outcome<Quality> {
        let (space, found, described) = self.clustered()?;
        let silhouette = self.silhouette(&found)?;
        let bar = |(&point, &value): (&usize, &f64)| SilhouetteBar {
            document: space.documents[point],
            cluster: described.labels[point],
            value,
        };
        let mut bars: Vec<_> = silhouette.rows.iter().zip(&silhouette.samples).map(bar).collect();
        bars.sort_by(|a, b| a.cluster.cmp(&b.cluster).then(b.value.total_cmp(&a.value)));
        let every = bars.len().div_ceil(BARS);
        Ok(Quality {
            silhouette: (described.cards.len() > 1).then_some(silhouette.mean),
            bars: bars
                .chunk_by(|a, b| a.cluster == b.cluster)
                .flat_map(|bars| bars.chunks(every).map(|run| run[run.len() / 2]))
                .collect(),
            separation: Separation::of(found.clustering.run()),
            known: self.known(&space, &described)?,
            notices: silhouette.notices.clone(),
        })
    }

    /// Explains a number of the result, or of the run that is being stepped through.
    pub(in crate::workbench) fn explain_clusters(
        &self,
        subject: &Subject,
        steps: Option<&StepsQuestion>,
    ) -> Outcome<Explanation> {
        if let Some(steps) = steps {
            return self.explain_step(subject, steps);
        }
        let (vectors, (space, found, described)) = (self.vectors()?, self.clustered()?);
        let groups = Groups {
            run: found.clustering.run(),
            documents: &space.documents,
            numbers: &described.numbers,
            vectors: (self.method().0 == ClusterSpace::Vectors)
                .then(|| Vectors::new(&vectors.model)),
            spreads: space.spreads.as_deref(),
        };
        let known = || Outcome::Ok(self.known(&space, &described)?.ok_or(Error::NoSuchNumber)?);
        Ok(match *subject {
            Subject::Score { score } => explain_score(&known()?.agreement, score),
            Subject::Overlap { ref group, cluster } => {
                let Known { agreement, tile } = known()?;
                let row = tile
                    .row_labels
                    .iter()
                    .position(|label| label == group)
                    .map(|row| &agreement.contingency[row]);
                Explanation::of_count(
                    subject,
                    *row.and_then(|row| row.get(cluster)).ok_or(Error::NoSuchNumber)?,
                )
            }
            Subject::MeanSilhouette
            | Subject::Silhouette { .. }
            | Subject::MeanDistance { .. }
            | Subject::Distance { .. } => {
                groups.explain_silhouette(subject, &*self.silhouette(&found)?)?
            }
            _ => groups.explain(subject)?,
        })
    }
}
