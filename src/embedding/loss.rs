//! The loss over the course of training.

use serde::Serialize;

/// The most points on a loss curve.
pub const LOSS_POINTS: usize = 50;

/// The loss over one stretch of training, each example's taken just before it is learnt from.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LossPoint {
    /// The passes made by the end of the stretch.
    pub epoch: f64,
    /// The sum of the examples' losses.
    pub total: f64,
    /// How many there were.
    pub examples: f64,
    /// The mean.
    pub loss: f64,
}

/// Cuts training into stretches of equal length.
#[derive(Debug, Clone, Default)]
pub(super) struct LossCurve {
    pub points: Vec<LossPoint>,
    stretches: usize,
    total: f64,
    examples: f64,
}

impl LossCurve {
    /// The progress at which the present stretch ends.
    pub fn due(&self) -> f64 {
        (self.stretches + 1) as f64 / LOSS_POINTS as f64
    }

    /// Counts in some examples, after which training has come as far as `progress`.
    pub fn add(&mut self, loss: f64, examples: usize, progress: f64, epochs: usize) {
        self.total += loss;
        self.examples += examples as f64;
        if progress >= self.due() {
            self.stretches = (self.stretches + 1).max((progress * LOSS_POINTS as f64) as usize);
            let (total, examples) = (self.total, self.examples);
            let epoch = progress * epochs as f64;
            let point = || LossPoint { epoch, total, examples, loss: total / examples };
            self.points.extend((examples > 0.0).then(point));
            (self.total, self.examples) = (0.0, 0.0);
        }
    }
}
