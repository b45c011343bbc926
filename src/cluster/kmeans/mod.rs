//! k-means: put each document with its nearest centroid, move each centroid to the mean of its
//! documents, and repeat.
//!
//! Both halves lower the *inertia*, the sum of the squared distances from the documents to their
//! centroids, so the process settles. Where it settles depends on where it starts, so it is run
//! several times and the lowest inertia wins. Each rule follows scikit-learn, and so does the use
//! of random numbers: on data without ties, the same seed gives the same labels.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::cluster::{KMeans, KMeansOptions, Points};
//! use wordglass::matrix::Matrix;
//!
//! let data = Matrix::from_rows("data", &[[0.0], [2.0], [10.0], [12.0]])?;
//! let found = KMeans::new(Points::new(&data), &KMeansOptions::new(2))?.fit()?;
//! assert_eq!(found.labels[0], found.labels[1]);
//! assert_eq!(found.inertia, 4.0);
//! # Ok::<(), wordglass::Error>(())
//! ```

mod bounds;
mod centroids;
mod options;
mod points;
mod run;
mod seeding;

use std::sync::Arc;

use ndarray::Array2;

pub use options::{Init, KMeansOptions, MOST_CLUSTERS, Starts};
pub use points::Points;
pub use run::{Phase, Run};

use crate::notice::about;
use crate::{Notice, Result, Stepper};

/// The best of the runs.
#[derive(Debug, Clone)]
pub struct Clustering {
    /// The cluster of each document.
    pub labels: Vec<usize>,
    /// The sum of the squared distances from the documents to their centroids.
    pub inertia: f64,
    /// The rounds of assigning and moving that the best run took.
    pub iterations: usize,
    /// The number of runs.
    pub restarts: usize,
    /// Which run was the best, counted from 0.
    pub restart: usize,
    /// How many runs ended with these same clusters.
    pub agreeing: usize,
    /// What clustering found worth telling.
    pub notices: Vec<Notice>,
    /// The best run itself, which has the centroids.
    run: Arc<Run>,
}

impl Clustering {
    /// Clusters by columns.
    pub fn centroids(&self) -> Array2<f64> {
        self.run.centroids()
    }

    /// The best run, as it ended.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Whether both make the same groups, however they number them.
    pub fn same_groups(&self, other: &Self) -> bool {
        same_partition(&self.labels, &other.labels)
    }
}

impl From<Run> for Clustering {
    /// The result of a single finished run.
    fn from(run: Run) -> Self {
        let (labels, inertia, iterations, notices) =
            (run.labels().to_vec(), run.inertia(), run.iterations(), notices(&run));
        Self {
            labels,
            inertia,
            iterations,
            restarts: 1,
            restart: 0,
            agreeing: 1,
            notices,
            run: Arc::new(run),
        }
    }
}

/// k-means with restarts, in progress.
pub struct KMeans {
    restarts: usize,
    finished: usize,
    current: Option<Run>,
    best: Option<Clustering>,
}

impl KMeans {
    /// Checks the options against the points.
    pub fn new(points: Arc<Points>, options: &KMeansOptions) -> Result<Self> {
        let run = Run::new(points, options)?;
        // Runs from given starts would all be the same, and so would all runs with one cluster.
        let all_alike = matches!(options.init, Init::Given(_)) || options.k == 1;
        let restarts = if all_alike { 1 } else { options.restarts };
        Ok(Self { restarts, finished: 0, current: Some(run), best: None })
    }

    /// A run wins only with lower inertia and other groups, or rounding alone could renumber them.
    fn judge(&mut self, run: Run) {
        let (labels, inertia) = (run.labels(), run.inertia());
        match &mut self.best {
            Some(best) if same_partition(labels, &best.labels) => best.agreeing += 1,
            Some(best) if inertia >= best.inertia => {}
            best => {
                *best = Some(Clustering {
                    restarts: self.restarts,
                    restart: self.finished,
                    ..run.into()
                })
            }
        }
        self.finished += 1;
    }
}

impl Stepper for KMeans {
    type Output = Clustering;

    fn step(&mut self) -> Result<()> {
        let Some(run) = &mut self.current else { return Ok(()) };
        run.step()?;
        if let Some(run) = self.current.take_if(|run| run.is_done()) {
            self.current = (self.finished + 1 < self.restarts).then(|| run.next_restart());
            self.judge(run);
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.current.is_none()
    }

    fn progress(&self) -> f64 {
        (self.finished as f64 + self.current.as_ref().map_or(0.0, Run::progress))
            / self.restarts as f64
    }

    fn fit(mut self) -> Result<Clustering> {
        self.run()?;
        Ok(self.best.expect("there is at least one run"))
    }
}

fn same_partition(a: &[usize], b: &[usize]) -> bool {
    let mut partner = [None; MOST_CLUSTERS];
    a.iter().zip(b).all(|(&a, &b)| *partner[a].get_or_insert(b) == b)
}

fn notices(run: &Run) -> Vec<Notice> {
    let empty = run.sizes().iter().filter(|&&size| size == 0).count();
    let notices = [
        about(run.points().zero_rows(), |count, documents| Notice::ZeroVectorsClustered {
            count,
            documents,
        }),
        (!run.converged()).then(|| Notice::NotConverged { iterations: run.iterations() }),
        (empty > 0).then_some(Notice::EmptyClusters { count: empty }),
    ];
    notices.into_iter().flatten().collect()
}
