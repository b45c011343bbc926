//! What the Clusters view asks when the class steps through k-means.

use serde::Serialize;

use super::trace::{Replaying, Tracing, labels_after};
use super::{StepData, StepStart, StepsQuestion};
use crate::chart::MapPoints;
use crate::cluster::{KMeans, KMeansOptions, Phase};
use crate::explain::{Explanation, Groups, Subject, Vectors};
use crate::workbench::{Outcome, Work, Workbench};

/// A run of k-means part of the way through.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// What is being clustered.
    pub data: StepData,
    /// Where it started.
    pub start: StepStart,
    /// Which restart this is and how many there were, if it is the best one.
    pub restart: Option<(usize, usize)>,
    /// Whether the best restart can be shown on this data.
    pub has_best: bool,
    /// The number of clusters.
    pub k: usize,
    /// The half-steps taken.
    pub step: usize,
    /// The half-steps in the whole run.
    pub last: usize,
    /// The rounds begun.
    pub round: usize,
    /// What comes next.
    pub next: Phase,
    /// How many points the next half-step moves to another cluster.
    pub changing: usize,
    /// The points.
    pub points: MapPoints,
    /// The cluster of each; none before they are first assigned.
    pub labels: Vec<usize>,
    /// The cluster that each will have, if assigning comes next.
    pub next_labels: Vec<usize>,
    /// Where the centroids are; nowhere before the starts are chosen.
    pub centroids: Vec<(f64, f64)>,
    /// Where they will be, if they are chosen or moved next.
    pub next_centroids: Vec<(f64, f64)>,
    /// Where each has been.
    pub trails: Vec<Vec<(f64, f64)>>,
    /// The inertia after each half-step so far, from the first assignment on.
    pub inertias: Vec<f64>,
    /// Once the run is over: a lower inertia that other starts reach, if there is one.
    pub better: Option<f64>,
}

impl Workbench {
    /// One moment of one run.
    pub fn steps(&self, question: StepsQuestion) -> Outcome<Frame> {
        let plan = self.plan(&question)?;
        let (data, k, clock) = (plan.key.0, plan.numbers.len(), self.clock(Work::Clustering));
        let start = || {
            Ok(Tracing::new(
                plan.run.clone(),
                (data == StepData::Vectors).then(|| plan.map.clone()),
            ))
        };
        let moments = plan.stepped().trace.drive(plan.key.clone(), clock, start, Ok)?;
        let (last, step) = (moments.len() - 1, question.step.min(moments.len() - 1));
        let (now, coming) = (&moments[step], moments.get(step + 1));

        let mut better = None;
        if step == last && plan.restart.is_none() {
            let start = || KMeans::new(plan.run.points().clone(), &KMeansOptions::new(k));
            let lowest =
                *plan.stepped().lowest.drive((data, k), clock, start, |best| Ok(best.inertia))?;
            better =
                now.inertia.filter(|&inertia| inertia > lowest * 1.001 + 1e-12).map(|_| lowest);
        }

        let labels = |step: usize| {
            labels_after(&moments[..=step]).into_iter().map(|label| plan.numbers[label]).collect()
        };
        let renumbered = |places: &[(f64, f64)]| {
            let mut renumbered = places.to_vec();
            places
                .iter()
                .zip(&plan.numbers)
                .for_each(|(&place, &number)| renumbered[number] = place);
            renumbered
        };
        let mut trails = vec![Vec::new(); k];
        for moment in moments[..=step].iter().filter(|moment| moment.next == Phase::Assign) {
            renumbered(&moment.centroids)
                .into_iter()
                .zip(&mut trails)
                .for_each(|(place, trail)| trail.push(place));
        }
        let assigning = now.next == Phase::Assign;
        Ok(Frame {
            data,
            start: plan.key.1.clone(),
            restart: plan.restart,
            has_best: plan.has_best,
            k,
            step,
            last,
            round: coming.unwrap_or(now).round.max(1),
            next: now.next,
            changing: coming.map_or(0, |coming| coming.changes.len()),
            labels: labels(step),
            next_labels: if assigning { labels(step + 1) } else { Vec::new() },
            centroids: renumbered(&now.centroids),
            next_centroids: coming
                .filter(|_| !assigning)
                .map_or(Vec::new(), |coming| renumbered(&coming.centroids)),
            trails,
            inertias: moments[..=step].iter().filter_map(|moment| moment.inertia).collect(),
            better,
            points: plan.map,
        })
    }

    pub(super) fn explain_step(
        &self,
        subject: &Subject,
        question: &StepsQuestion,
    ) -> Outcome<Explanation> {
        let plan = self.plan(question)?;
        let start = || Ok(Replaying { run: plan.run.clone(), left: question.step });
        let run = plan.stepped().replayed.drive(
            (plan.key.clone(), question.step),
            self.clock(Work::Clustering),
            start,
            Ok,
        )?;
        let held = (plan.key.0 == StepData::Vectors)
            .then(|| Outcome::Ok((self.vectors()?, self.space()?)))
            .transpose()?;
        let vectors = held.as_ref().map(|(vectors, _)| Vectors::new(&vectors.model));
        let spreads = held.as_ref().and_then(|(_, space)| space.spreads.as_deref());
        Ok(Groups {
            run: &run,
            documents: &plan.map.documents,
            numbers: &plan.numbers,
            vectors,
            spreads,
        }
        .explain(subject)?)
    }
}
