//! One run of k-means (Lloyd's algorithm), a half-step at a time.

use std::sync::Arc;

use ndarray::Array2;
use serde::Serialize;

use super::centroids::Centroids;
use super::{Init, KMeansOptions, Points, Starts, seeding};
use crate::arithmetic::Number;
use crate::matrix::squared_distance;
use crate::random::Random;
use crate::ranking::best_indices;
use crate::{Error, Result, Stepper};

/// What a run does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Choose where the centroids start.
    ChooseStarts,
    /// Give each document to its nearest centroid.
    Assign,
    /// Move each centroid to the mean of its documents.
    Move,
    /// Nothing: the run is over.
    Done,
}

/// One run from one set of starts.
#[derive(Clone)]
pub struct Run {
    points: Arc<Points>,
    options: KMeansOptions,
    /// The generator as the run found it, from which the run can be replayed.
    first_random: Random,
    random: Random,
    phase: Phase,
    centroids: Centroids,
    /// The documents at which the centroids started.
    starts: Vec<usize>,
    labels: Vec<usize>,
    sizes: Vec<usize>,
    /// Each document's squared distance to its centroid when it was last assigned.
    distances: Vec<f64>,
    inertia: f64,
    iterations: usize,
    /// How many documents changed cluster when they were last assigned.
    changed: usize,
    /// Set when the next assignment is to be the last.
    stopping: bool,
    converged: bool,
}

impl std::fmt::Debug for Run {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Run({:?} after {} iterations)", self.phase, self.iterations)
    }
}

impl Run {
    /// The first run that k-means would make with these options.
    pub fn new(points: Arc<Points>, options: &KMeansOptions) -> Result<Self> {
        options.check(&points)?;
        Ok(Self::start(points, options, Random::new(options.seed)))
    }

    fn start(points: Arc<Points>, options: &KMeansOptions, random: Random) -> Self {
        Self {
            centroids: Centroids::new(options.k, points.rows().columns()),
            points,
            options: options.clone(),
            first_random: random.clone(),
            random,
            phase: Phase::ChooseStarts,
            starts: Vec::new(),
            labels: Vec::new(),
            sizes: vec![0; options.k],
            distances: Vec::new(),
            inertia: 0.0,
            iterations: 0,
            changed: 0,
            stopping: false,
            converged: false,
        }
    }

    /// A finished run whose clusters are `labels`, numbered from 0 without gaps, and whose
    /// centroids are their means. So clusters that were found in another way can be read alike.
    pub fn from_labels(points: Arc<Points>, labels: Vec<usize>) -> Result<Self> {
        let k = labels.iter().max().map_or(0, |last| last + 1);
        let mut run = Self::new(points, &KMeansOptions::new(k))?;
        labels.iter().for_each(|&label| run.sizes[label] += 1);
        if labels.len() != run.points.rows().rows() || run.sizes.contains(&0) {
            return Err(Error::invalid(
                "labels",
                "expected one for each row, numbered from 0 without gaps",
            ));
        }
        run.centroids.move_to_means(&run.points, labels.clone(), &run.sizes);
        (run.labels, run.converged) = (labels, true);
        run.finish();
        Ok(run)
    }

    /// The run after this one, which draws on from the same generator.
    pub(super) fn next_restart(&self) -> Self {
        Self::start(self.points.clone(), &self.options, self.random.clone())
    }

    /// This same run, before its first step.
    pub fn replay(&self) -> Self {
        Self::start(self.points.clone(), &self.options, self.first_random.clone())
    }

    /// With k-means++ each start is a step of its own, as each takes passes over the data.
    fn choose_starts(&mut self) {
        let (k, rows) = (self.options.k, self.points.rows());
        match &self.options.init {
            Init::Chosen(Starts::PlusPlus) => {
                self.starts.push(seeding::next_start(
                    &self.points,
                    k,
                    &mut self.distances,
                    &mut self.random,
                ));
                if self.starts.len() < k {
                    return;
                }
            }
            Init::Chosen(Starts::Random) => {
                self.starts = self.random.choose_distinct(rows.rows(), k)
            }
            Init::Given(starts) => {
                for (cluster, start) in starts.iter().enumerate() {
                    let shifted =
                        start.iter().zip(&self.points.origin).map(|(value, origin)| value - origin);
                    let places = self.points.places.iter().map(|&place| place as usize);
                    self.centroids.place(cluster, places.zip(shifted));
                }
            }
        }
        for (cluster, &document) in self.starts.iter().enumerate() {
            self.centroids.place(cluster, self.points.placed(document).iter());
        }
        self.phase = Phase::Assign;
    }

    fn assign_to_nearest(&mut self) {
        let Self { points, centroids, labels, sizes, distances, changed, .. } = self;
        labels.resize(points.rows().rows(), usize::MAX);
        distances.resize(labels.len(), 0.0);
        sizes.fill(0);
        *changed = 0;
        centroids.for_each_nearest(points, |document, cluster, dot| {
            let lengths = (points.squared_lengths[document], centroids.squared_length(cluster));
            distances[document] = squared_distance(dot, lengths.0, lengths.1);
            *changed += usize::from(labels[document] != cluster);
            labels[document] = cluster;
            sizes[cluster] += 1;
        });
        self.inertia = f64::total(self.distances.iter().copied());

        let settled = self.changed == 0 && !self.sizes.contains(&0);
        self.iterations += usize::from(!self.stopping);
        self.converged |= settled;
        if self.stopping || settled { self.finish() } else { self.phase = Phase::Move }
    }

    fn move_centroids(&mut self) {
        let (mut members, mut sizes, mut distances) =
            (self.labels.clone(), self.sizes.clone(), self.distances.clone());
        let refilled = self.refill_empty_clusters(&mut members, &mut sizes, &mut distances);

        // Per cluster: the squared distances to the old centroid, and the members' squared lengths.
        let mut totals = vec![(0.0, 0.0); self.options.k];
        for ((&cluster, distance), length) in
            members.iter().zip(distances).zip(&self.points.squared_lengths)
        {
            totals[cluster].0 += distance;
            totals[cluster].1 += length;
        }
        self.centroids.move_to_means(&self.points, members, &sizes);

        // Moving a centroid by d to the mean of n members lowers their inertia by exactly n × d².
        // So neither the move nor the new inertia needs another pass over the data.
        let mut shift = 0.0;
        self.inertia = 0.0;
        for (cluster, (before, lengths)) in totals.into_iter().enumerate() {
            let size = sizes[cluster] as f64;
            let after =
                (lengths - size * self.centroids.squared_length(cluster)).clamp(0.0, before);
            shift += (before - after) / size;
            self.inertia += after;
        }
        self.converged = !refilled && shift <= self.options.tolerance * self.points.mean_variance;
        self.stopping = self.converged || self.iterations == self.options.max_iterations;
        self.phase = Phase::Assign;
    }

    /// Gives each empty cluster the document farthest from its centroid that another can spare.
    fn refill_empty_clusters(
        &self,
        members: &mut [usize],
        sizes: &mut [usize],
        distances: &mut [f64],
    ) -> bool {
        let empty: Vec<usize> = (0..sizes.len()).filter(|&cluster| sizes[cluster] == 0).collect();
        if empty.is_empty() {
            return false;
        }
        let mut farthest =
            best_indices(distances.iter().copied().enumerate(), sizes.len()).into_iter();
        for cluster in empty {
            let spare = farthest.find(|&document| sizes[members[document]] > 1);
            let document = spare.expect("k documents cannot all be alone in fewer than k clusters");
            sizes[members[document]] -= 1;
            (members[document], sizes[cluster]) = (cluster, 1);
            distances[document] =
                self.centroids.exact_distance(self.points.placed(document), cluster);
        }
        true
    }

    fn finish(&mut self) {
        self.centroids.add_up_afresh(&self.points);
        self.phase = Phase::Done;
        self.inertia = f64::total((0..self.labels.len()).map(|document| self.share(document)));
    }

    /// What the next step does.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// What is being clustered.
    pub fn points(&self) -> &Arc<Points> {
        &self.points
    }

    /// The cluster of each document; empty until the first assignment.
    pub fn labels(&self) -> &[usize] {
        &self.labels
    }

    /// The cluster whose centroid each document helps to make; empty until the first move. These
    /// are the labels at the last move, but for any document that refilled an empty cluster.
    pub fn members(&self) -> &[usize] {
        self.centroids.members()
    }

    /// The documents at which the centroids started, unless the starts were given.
    pub fn starts(&self) -> &[usize] {
        &self.starts
    }

    /// The cluster that each document's share of the inertia is now measured in.
    pub fn groups(&self) -> &[usize] {
        if self.phase == Phase::Assign { self.members() } else { self.labels() }
    }

    /// A document's share of the inertia as things stand.
    pub fn share(&self, document: usize) -> f64 {
        self.centroids.exact_distance(self.points.placed(document), self.groups()[document])
    }

    /// The number of documents in each cluster.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The inertia as things stand.
    pub fn inertia(&self) -> f64 {
        self.inertia
    }

    /// The rounds begun so far.
    pub fn iterations(&self) -> usize {
        self.iterations
    }

    /// Whether the run stopped by itself, rather than for lack of iterations.
    pub fn converged(&self) -> bool {
        self.converged
    }

    /// One coordinate of one centroid.
    pub fn centroid(&self, cluster: usize, column: usize) -> f64 {
        self.centroids.get(cluster, self.points.places[column] as usize)
            + self.points.origin[column]
    }

    /// The squared distance from a centroid to any vector, given as its cells that are not zero.
    pub fn distance_to(&self, cells: &[(usize, f64)], cluster: usize) -> f64 {
        let length = f64::total(
            (0..self.points.origin.len()).map(|column| self.centroid(cluster, column).squared()),
        );
        let dot =
            f64::total(cells.iter().map(|&(column, value)| value * self.centroid(cluster, column)));
        squared_distance(dot, f64::total(cells.iter().map(|(_, value)| value.squared())), length)
    }

    /// Clusters by columns.
    pub fn centroids(&self) -> Array2<f64> {
        let mut centroids = Array2::zeros((self.options.k, self.points.rows().columns()));
        // The sums of one column lie side by side.
        for (column, mut values) in centroids.columns_mut().into_iter().enumerate() {
            values
                .iter_mut()
                .enumerate()
                .for_each(|(cluster, value)| *value = self.centroid(cluster, column));
        }
        centroids
    }
}

impl Stepper for Run {
    type Output = Self;

    fn step(&mut self) -> Result<()> {
        match self.phase {
            Phase::ChooseStarts => self.choose_starts(),
            Phase::Assign => self.assign_to_nearest(),
            Phase::Move => self.move_centroids(),
            Phase::Done => {}
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    /// Nobody knows how many rounds a run will take, so this only creeps towards 1.
    fn progress(&self) -> f64 {
        if self.is_done() { 1.0 } else { self.iterations as f64 / (self.iterations as f64 + 20.0) }
    }

    fn fit(mut self) -> Result<Self> {
        self.run()?;
        Ok(self)
    }
}
