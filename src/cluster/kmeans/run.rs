//! One run of k-means (Lloyd's algorithm), a half-step at a time.
//!
//! ```
//! use wordglass::cluster::{Init, KMeansOptions, Points, Run};
//! use wordglass::{Stepper, matrix::Matrix};
//!
//! let data = Matrix::from_rows("data", &[[0.0], [2.0], [10.0]])?;
//! let init = Init::Given(vec![vec![0.0], vec![3.0]]);
//! let mut run = Run::new(Points::new(&data), &KMeansOptions { init, ..KMeansOptions::new(2) })?;
//! run.step()?; // Place the centroids.
//! run.step()?; // Assign: 2 is nearer to 3 than to 0.
//! assert_eq!(run.labels(), [0, 1, 1]);
//! run.step()?; // Move: the mean of 2 and 10.
//! assert_eq!(run.centroid(1, 0), 6.0);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::sync::Arc;

use ndarray::Array2;
use serde::Serialize;

use super::bounds::Bounds;
use super::centroids::Centroids;
use super::{Init, KMeansOptions, Points, Starts, seeding};
use crate::arithmetic::Number;
use crate::matrix::squared_distance;
use crate::random::Random;
use crate::ranking::best;
use crate::{Error, Result, Stepper};

/// The most that rounding can hide of a centroid's squared move, next to its documents' squared length.
const ROUNDING: f64 = 1e-11;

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
    /// While k-means++ chooses, each document's squared distance to its nearest start.
    distances: Vec<f64>,
    bounds: Option<Bounds>,
    /// The inertia within each cluster, and in all.
    inertias: Vec<f64>,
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
            bounds: Bounds::new(&points, options.k),
            points,
            options: options.clone(),
            first_random: random.clone(),
            random,
            phase: Phase::ChooseStarts,
            starts: Vec::new(),
            labels: Vec::new(),
            sizes: vec![0; options.k],
            distances: Vec::new(),
            inertias: vec![0.0; options.k],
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
        let Self { points, centroids, bounds, labels, inertias, .. } = self;
        let (squares, mut dots) = (centroids.squared_lengths(), vec![0.0; inertias.len()]);
        labels.resize(points.rows().rows(), usize::MAX);
        self.changed = 0;
        for (document, &square) in points.rows().squared_lengths().iter().enumerate() {
            let own = centroids.members().get(document).copied();
            let stays =
                bounds.as_mut().is_some_and(|it| it.stays(points, centroids, document, &mut dots));
            let nearest = own.filter(|_| stays).unwrap_or_else(|| {
                let nearest = centroids.nearest(points.placed(document), &mut dots);
                bounds
                    .iter_mut()
                    .for_each(|it| it.measured(document, square.sqrt(), nearest, &dots, 0.0));
                nearest
            });
            if own != Some(nearest) {
                let distance = |to: usize| squared_distance(dots[to], square, squares[to]);
                own.into_iter().for_each(|own| inertias[own] -= distance(own));
                inertias[nearest] += distance(nearest);
            }
            self.changed += usize::from(labels[document] != nearest);
            labels[document] = nearest;
        }
        self.sizes.fill(0);
        self.labels.iter().for_each(|&label| self.sizes[label] += 1);
        self.inertia = f64::total(self.inertias.iter().copied()).max(0.0);

        let settled = self.changed == 0 && !self.sizes.contains(&0);
        self.iterations += usize::from(!self.stopping);
        self.converged |= settled;
        if self.stopping || settled { self.finish() } else { self.phase = Phase::Move }
    }

    fn move_centroids(&mut self) {
        let (mut members, mut sizes) = (self.labels.clone(), self.sizes.clone());
        let refilled = self.refill_empty_clusters(&mut members, &mut sizes);
        let mut squares = vec![0.0; sizes.len()];
        for (&cluster, square) in members.iter().zip(self.points.rows().squared_lengths()) {
            squares[cluster] += square;
        }
        self.centroids.move_to_means(&self.points, members, &sizes);

        // Moving a centroid by d to the mean of n members lowers their inertia by exactly n × d².
        // So neither the move nor the new inertia needs another pass over the data.
        let (mut shift, mut moves) = (0.0, Vec::new());
        for (cluster, squares) in squares.into_iter().enumerate() {
            let (size, before) = (sizes[cluster] as f64, self.inertias[cluster]);
            let after = (squares - size * self.centroids.squared_lengths()[cluster]).max(0.0);
            let moved = (before - after).max(0.0) / size;
            moves.push((moved + ROUNDING * squares / size).sqrt());
            self.inertias[cluster] = after;
            shift += moved;
        }
        if let Some(bounds) = &mut self.bounds {
            bounds.follow(&self.points, &self.centroids, &moves);
        }
        self.inertia = f64::total(self.inertias.iter().copied()).min(self.inertia);
        self.converged = !refilled && shift <= self.options.tolerance * self.points.mean_variance;
        self.stopping = self.converged || self.iterations == self.options.max_iterations;
        self.phase = Phase::Assign;
    }

    /// Gives each empty cluster the document farthest from its centroid that another can spare.
    fn refill_empty_clusters(&mut self, members: &mut [usize], sizes: &mut [usize]) -> bool {
        let empty: Vec<usize> = (0..sizes.len()).filter(|&cluster| sizes[cluster] == 0).collect();
        if empty.is_empty() {
            return false;
        }
        let shares = (0..members.len()).map(|document| (document, self.share(document)));
        let mut farthest = best(shares, sizes.len()).into_iter();
        for cluster in empty {
            let spare = farthest.find(|&(document, _)| sizes[members[document]] > 1);
            let (document, share) =
                spare.expect("k documents cannot all be alone in fewer than k clusters");
            sizes[members[document]] -= 1;
            self.inertias[members[document]] -= share;
            (members[document], sizes[cluster]) = (cluster, 1);
            self.inertias[cluster] =
                self.centroids.exact_distance(self.points.placed(document), cluster);
            self.bounds.iter_mut().for_each(|bounds| bounds.forget(document));
        }
        true
    }

    fn finish(&mut self) {
        self.centroids.add_up_afresh(&self.points);
        (self.phase, self.bounds) = (Phase::Done, None);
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
