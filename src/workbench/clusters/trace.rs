//! One run of k-means, recorded half-step by half-step, so that the class can go forwards and back.

use crate::arithmetic::Number;
use crate::chart::MapPoints;
use crate::cluster::{Phase, Run};
use crate::{Result, Stepper};

/// How things stand after a half-step.
#[derive(Debug, Clone)]
pub struct Moment {
    /// What comes next.
    pub next: Phase,
    /// The points that changed cluster, each with its new one.
    pub changes: Vec<(u32, u8)>,
    /// Where the centroids are on the map.
    pub centroids: Vec<(f64, f64)>,
    /// The inertia, once the points are assigned.
    pub inertia: Option<f64>,
    /// The rounds begun so far.
    pub round: usize,
}

/// Records a run.
pub struct Tracing {
    run: Run,
    /// Where the points are on the map, unless it is the map itself that is being clustered.
    projected: Option<MapPoints>,
    groups: Vec<usize>,
    moments: Vec<Moment>,
}

impl Tracing {
    pub fn new(run: Run, projected: Option<MapPoints>) -> Self {
        let start = Moment {
            next: Phase::ChooseStarts,
            changes: Vec::new(),
            centroids: Vec::new(),
            inertia: None,
            round: 0,
        };
        Self { run, projected, groups: Vec::new(), moments: vec![start] }
    }

    fn centroids(&self) -> Vec<(f64, f64)> {
        let (run, k) = (&self.run, self.run.sizes().len());
        let Some(map) = &self.projected else {
            return (0..k)
                .map(|cluster| (run.centroid(cluster, 0), run.centroid(cluster, 1)))
                .collect();
        };
        let mut members: Vec<Vec<usize>> = vec![Vec::new(); k];
        run.members().iter().enumerate().for_each(|(point, &cluster)| members[cluster].push(point));
        if run.members().is_empty() {
            members = run.starts().iter().map(|&start| vec![start]).collect();
        }
        members.iter().map(|points| middle(map, points)).collect()
    }
}

/// The mean of some points. The map is linear, so that is where their centroid falls.
pub fn middle(map: &MapPoints, points: &[usize]) -> (f64, f64) {
    let mean = |values: &[f64]| {
        f64::total(points.iter().map(|&point| values[point])) / points.len().max(1) as f64
    };
    (mean(&map.x), mean(&map.y))
}

impl Stepper for Tracing {
    type Output = Vec<Moment>;

    fn step(&mut self) -> Result<()> {
        if self.is_done() {
            return Ok(());
        }
        self.run.step()?;
        // k-means++ takes a step for each start, which the class sees as one.
        if self.run.phase() != Phase::ChooseStarts {
            let groups = self.run.groups();
            let changed =
                (0..groups.len()).filter(|&point| self.groups.get(point) != Some(&groups[point]));
            self.moments.push(Moment {
                next: self.run.phase(),
                changes: changed.map(|point| (point as u32, groups[point] as u8)).collect(),
                centroids: self.centroids(),
                inertia: (!groups.is_empty()).then(|| self.run.inertia()),
                round: self.run.iterations(),
            });
            self.groups = groups.to_vec();
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.run.is_done()
    }

    fn progress(&self) -> f64 {
        self.run.progress()
    }

    fn fit(mut self) -> Result<Vec<Moment>> {
        self.run()?;
        Ok(self.moments)
    }
}

/// The cluster of each point at the last of `moments`.
pub fn labels_after(moments: &[Moment]) -> Vec<usize> {
    let mut labels = Vec::new();
    for &(point, cluster) in moments.iter().flat_map(|moment| &moment.changes) {
        labels.resize(labels.len().max(point as usize + 1), 0);
        labels[point as usize] = cluster.into();
    }
    labels
}

/// Runs k-means again as far as one of its moments.
pub struct Replaying {
    pub run: Run,
    /// The moments still to go through.
    pub left: usize,
}

impl Stepper for Replaying {
    type Output = Run;

    fn step(&mut self) -> Result<()> {
        if !self.is_done() {
            self.run.step()?;
            self.left -= usize::from(self.run.phase() != Phase::ChooseStarts);
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.left == 0 || self.run.is_done()
    }

    fn progress(&self) -> f64 {
        self.run.progress()
    }

    fn fit(mut self) -> Result<Run> {
        self.run()?;
        Ok(self.run)
    }
}
