//! Would another seed have found other clusters? On a small corpus it is cheap to try.

use std::sync::Arc;

use super::Space;
use crate::cluster::{Clustering, KMeans, KMeansOptions, Points};
use crate::{Notice, Result, Stepper};

const SEEDS: usize = 4;

/// Larger corpora are not tried; the page shows how many restarts agreed instead.
const MOST_ENTRIES: usize = 3_000;

/// Clusters again with each of the next few seeds, one seed a step.
pub struct OtherSeeds {
    points: Arc<Points>,
    options: KMeansOptions,
    first: Clustering,
    left: usize,
    differing: usize,
}

impl OtherSeeds {
    pub fn new(space: &Space, options: &KMeansOptions, first: &Clustering) -> Self {
        // A tree takes no iterations and has no seed.
        // Where nothing is shared, another notice already says that every grouping is arbitrary.
        let worth_it = first.iterations > 0
            && space.weights.values().len() <= MOST_ENTRIES
            && !space.notices.contains(&Notice::NothingShared);
        let left = if worth_it { SEEDS } else { 0 };
        Self {
            points: first.run().points().clone(),
            options: options.clone(),
            first: first.clone(),
            left,
            differing: 0,
        }
    }
}

impl Stepper for OtherSeeds {
    type Output = Option<Notice>;

    fn step(&mut self) -> Result<()> {
        if self.left > 0 {
            self.left -= 1;
            self.options.seed = self.options.seed.wrapping_add(1);
            let other = KMeans::new(self.points.clone(), &self.options)?.fit()?;
            self.differing += usize::from(!other.same_groups(&self.first));
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.left == 0
    }

    fn progress(&self) -> f64 {
        1.0 - self.left as f64 / SEEDS as f64
    }

    fn fit(mut self) -> Result<Option<Notice>> {
        self.run()?;
        Ok((self.differing > 0)
            .then_some(Notice::SeedsDisagree { differing: self.differing, tried: SEEDS }))
    }
}
