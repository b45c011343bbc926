//! A word cloud. Words stay level and whole, so that Korean and Japanese read as they should.

use plotters::prelude::DrawingBackend;
use serde::Deserialize;

use super::Sheet;
use super::painter::{Painter, Type};
use super::regions::{Rect, Taken, Target};
use super::theme::mix;
use crate::random::Random;

/// Places tried for each word, along a spiral from the middle out.
const TRIES: usize = 900;

/// Words, with their areas in proportion to their weights.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Cloud {
    /// Each word and its weight, heaviest first.
    pub words: Vec<(String, f64)>,
    /// The cluster whose colour they take.
    pub cluster: usize,
    /// Decides where each word's spiral starts.
    pub seed: u32,
}

impl Cloud {
    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>) {
        let (look, theme, mut random) = (painter.look, painter.theme, Random::new(self.seed));
        let mut taken = Taken::new(Rect::new(0.0, 0.0, look.width, look.height), Vec::new());
        let Some((_, heaviest)) = self.words.first() else { return };
        // The heaviest word is as large as it can be while all of them cover half the chart.
        let area =
            |(word, weight): &(String, f64)| weight / heaviest * (Sheet::ems([word]) + 0.5) * 1.15;
        let fitting =
            (0.5 * look.width * look.height / self.words.iter().map(area).sum::<f64>()).sqrt();
        let largest = (fitting / look.font_size).min(3.0);
        for (index, (word, weight)) in self.words.iter().enumerate() {
            let share = (weight / heaviest).max(0.0).sqrt();
            let colour = mix(mix(theme.muted, theme.cluster(self.cluster), share), theme.ink, 0.25);
            let setting = Type::new(colour).bold(share > 0.7).sized((largest * share).max(0.8));
            let word = painter.fit(word, 0.8 * look.width, setting);
            let (width, height) = (
                painter.measure(&word, setting) + 0.5 * look.font_size,
                1.15 * (largest * share).max(0.8) * look.font_size,
            );
            let start = std::f64::consts::TAU * random.uniform();
            let along = |step: usize| {
                let (out, (sine, cosine)) = (
                    0.5 * (step as f64 / TRIES as f64).sqrt(),
                    (start + 2.4 * step as f64).sin_cos(),
                );
                Rect::around(
                    (look.width * (0.5 + out * cosine), look.height * (0.5 + out * sine)),
                    width,
                    height,
                )
            };
            if let Some(rect) = taken.claim((0..TRIES).map(along)) {
                painter.text(&word, rect.centre(), setting);
                painter.region(Target::Point { index }, rect);
            }
        }
    }
}
