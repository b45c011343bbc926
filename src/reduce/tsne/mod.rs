//! t-SNE: a map on which each document stays near its nearest neighbours.
//!
//! Each document gives its neighbours probabilities that fall with distance. On the map, the same
//! is done with a heavy-tailed curve, and the points move downhill on the Kullback–Leibler
//! divergence between the two. Neighbours attract and all points repel. Unlike PCA it keeps no
//! scale: the sizes of groups, and the gaps between them, mean nothing.
//!
//! The schedule is scikit-learn's: a PCA start, 250 steps with the attraction twelve times as
//! strong, and Barnes and Hut's approximation of the repulsion.
//!
//! ```
//! use wordglass::reduce::{Tsne, TsneOptions};
//! use wordglass::{Stepper, matrix::Matrix};
//!
//! let rows: Vec<[f64; 1]> = (0..20).map(|index| [f64::from(index % 2 * 100 + index)]).collect();
//! let map = Tsne::new(&Matrix::from_rows("data", &rows)?, &TsneOptions::default())?.fit()?;
//! let gap = |a: usize, b: usize| (map.places[a][0] - map.places[b][0]).hypot(map.places[a][1] - map.places[b][1]);
//! assert!(gap(0, 2) < gap(0, 1));
//! # Ok::<(), wordglass::Error>(())
//! ```

mod affinities;
mod quadtree;

use serde::{Deserialize, Serialize};

use super::{Pca, PcaOptions};
use crate::error::check_range;
use crate::matrix::Matrix;
use crate::random::Random;
use crate::{Error, Limit, Result, Stepper};
use affinities::{Affinities, Pair};
use quadtree::Quadtree;

const EXAGGERATION: f64 = 12.0;

/// The steps for which the attraction is exaggerated.
pub const EXAGGERATED_STEPS: usize = 250;

/// How to run t-SNE.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TsneOptions {
    /// Roughly how many neighbours each document heeds. It is held to a third of the others.
    pub perplexity: f64,
    /// The number of steps downhill.
    pub iterations: usize,
}

impl Default for TsneOptions {
    fn default() -> Self {
        Self { perplexity: 30.0, iterations: 1000 }
    }
}

impl TsneOptions {
    /// The page's choice. In a small corpus, thirty neighbours would reach into other groups.
    pub fn for_documents(documents: usize) -> Self {
        Self { perplexity: (documents / 10).clamp(2, 30) as f64, ..Self::default() }
    }
}

/// A t-SNE map.
#[derive(Debug, Clone, PartialEq)]
pub struct Embedding {
    /// Where each row is.
    pub places: Vec<[f64; 2]>,
    /// The Kullback–Leibler divergence: how badly the map keeps the neighbours.
    pub divergence: f64,
}

/// t-SNE in progress: first the start, then each document's neighbours, then the descent.
pub struct Tsne {
    start: Option<Pca>,
    affinities: Option<Affinities>,
    pairs: Vec<Pair>,
    places: Vec<[f64; 2]>,
    /// For each coordinate: its last move, and how boldly it moves.
    motion: Vec<[(f64, f64); 2]>,
    iteration: usize,
    iterations: usize,
}

impl Tsne {
    /// Checks the options and the number of rows.
    pub fn new(data: &Matrix, options: &TsneOptions) -> Result<Self> {
        let n = data.shape().0;
        Limit::PairwiseDocuments.check(n)?;
        check_range("iterations", options.iterations, 1, 100_000)?;
        if !(1.0..=500.0).contains(&options.perplexity) {
            return Err(Error::invalid("perplexity", "expected a number from 1 to 500"));
        }
        Ok(Self {
            start: Some(Pca::new(data, &PcaOptions::default())?),
            affinities: Some(Affinities::new(
                data,
                options.perplexity.min((n as f64 - 1.0) / 3.0).max(1.0),
            )),
            pairs: Vec::new(),
            places: Vec::new(),
            motion: vec![[(0.0, 1.0); 2]; n],
            iteration: 0,
            iterations: options.iterations,
        })
    }

    /// The steps downhill so far, once the descent can begin.
    pub fn iteration(&self) -> Option<usize> {
        self.affinities.is_none().then_some(self.iteration)
    }

    /// The map as it stands, once the descent can begin.
    pub fn embedding(&self) -> Embedding {
        let (_, total) = Quadtree::new(&self.places).repulsions(&self.places);
        let term = |&Pair { a, b, chance }: &Pair| {
            2.0 * chance * (chance * total / self.closeness(a, b).0).ln()
        };
        Embedding {
            places: self.places.clone(),
            divergence: self.pairs.iter().map(term).sum::<f64>().max(0.0),
        }
    }

    /// PCA's map, shrunk to a speck. A little seeded noise parts points that coincide.
    fn begin(&mut self, pca: Pca) -> Result<()> {
        let coordinates = pca.fit()?.coordinates;
        let (spread, mut random) =
            (coordinates.column(0).std(0.0).max(f64::MIN_POSITIVE), Random::new(0));
        let place = |row: ndarray::ArrayView1<f64>| {
            [0, 1].map(|axis| 1e-4 * (row[axis] / spread + 1e-3 * (random.uniform() - 0.5)))
        };
        self.places = coordinates.rows().into_iter().map(place).collect();
        Ok(())
    }

    /// 1 ÷ (1 + squared distance) on the map, and the line from `b` to `a`.
    #[inline]
    fn closeness(&self, a: u32, b: u32) -> (f64, [f64; 2]) {
        let (a, b) = (self.places[a as usize], self.places[b as usize]);
        let line = [a[0] - b[0], a[1] - b[1]];
        (1.0 / (1.0 + line[0] * line[0] + line[1] * line[1]), line)
    }

    fn descend(&mut self) {
        let (exaggeration, momentum) =
            if self.iteration < EXAGGERATED_STEPS { (EXAGGERATION, 0.5) } else { (1.0, 0.8) };
        if self.iteration == EXAGGERATED_STEPS {
            self.motion.fill([(0.0, 1.0); 2]);
        }
        let (mut gradients, total) = Quadtree::new(&self.places).repulsions(&self.places);
        gradients.as_flattened_mut().iter_mut().for_each(|force| *force /= -total);
        for &Pair { a, b, chance } in &self.pairs {
            let (closeness, line) = self.closeness(a, b);
            for (axis, length) in line.into_iter().enumerate() {
                gradients[a as usize][axis] += exaggeration * chance * closeness * length;
                gradients[b as usize][axis] -= exaggeration * chance * closeness * length;
            }
        }

        let rate = (self.places.len() as f64 / EXAGGERATION / 4.0).max(50.0);
        let coordinates =
            self.places.as_flattened_mut().iter_mut().zip(self.motion.as_flattened_mut());
        for ((place, (step, gain)), gradient) in coordinates.zip(gradients.as_flattened()) {
            // A coordinate that keeps going the same way speeds up.
            *gain = if *step * gradient < 0.0 { *gain + 0.2 } else { (*gain * 0.8).max(0.01) };
            *step = momentum * *step - rate * *gain * 4.0 * gradient;
            *place += *step;
        }
        self.iteration += 1;
    }
}

impl Stepper for Tsne {
    type Output = Embedding;

    fn step(&mut self) -> Result<()> {
        if let Some(pca) = &mut self.start {
            pca.step()?;
            return self.start.take_if(|pca| pca.is_done()).map_or(Ok(()), |pca| self.begin(pca));
        }
        match &mut self.affinities {
            Some(affinities) if !affinities.is_done() => affinities.add_next(),
            Some(_) => {
                self.pairs = self.affinities.take().map(Affinities::pairs).unwrap_or_default()
            }
            None if self.iteration < self.iterations => self.descend(),
            None => {}
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.iteration == self.iterations
    }

    fn progress(&self) -> f64 {
        0.1 * self.affinities.as_ref().map_or(1.0, Affinities::progress)
            + 0.9 * self.iteration as f64 / self.iterations as f64
    }

    fn fit(mut self) -> Result<Embedding> {
        self.run()?;
        Ok(self.embedding())
    }
}
