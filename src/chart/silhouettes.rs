//! The silhouette plot: a bar for each document, cluster by cluster, the best placed first.

use plotters::prelude::DrawingBackend;
use serde::{Deserialize, Serialize};

use super::axes::{Axes, Tick, round_ticks};
use super::painter::Painter;
use super::regions::{Rect, Target};

/// One document's bar.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SilhouetteBar {
    /// The document.
    pub document: usize,
    /// Its cluster.
    pub cluster: usize,
    /// Its silhouette.
    pub value: f64,
}

/// A silhouette plot.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SilhouettePlot {
    /// From top to bottom.
    pub bars: Vec<SilhouetteBar>,
    /// Where to draw the line of the mean.
    pub mean: f64,
    /// The title of the x axis.
    pub x_title: String,
    /// The title of the y axis.
    pub y_title: String,
}

impl SilhouettePlot {
    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>) {
        let (em, theme) = (painter.look.font_size, painter.theme);
        let (low, high) = self.bars.iter().fold((0.0_f64, 0.01_f64), |(low, high), bar| {
            (low.min(bar.value), high.max(bar.value))
        });
        let groups: Vec<&[SilhouetteBar]> =
            self.bars.chunk_by(|a, b| a.cluster == b.cluster).collect();
        let gap = 0.15 * self.bars.len() as f64 / groups.len().max(6) as f64;
        let rows = (self.bars.len() as f64 + gap * groups.len() as f64).max(1.0);
        let axes = Axes {
            plot: Axes::plot_area(painter.look, 1.4),
            x: low - 0.04 * (high - low)..1.04 * high,
            y: rows..0.0,
        };
        let x_ticks = round_ticks(&axes.x, axes.plot.width / (5.0 * em));
        axes.grid(&x_ticks, &[]).into_iter().for_each(|line| painter.fill(line, theme.grid));

        let (mut y_ticks, mut row, mut index): (Vec<Tick>, _, _) = (Vec::new(), 0.0, 0);
        let height = axes.plot.height / rows;
        for group in groups {
            let middle = row + group.len() as f64 / 2.0;
            if y_ticks.last().is_none_or(|(last, _)| (middle - last) * height > 0.9 * em) {
                y_ticks.push((middle, (group[0].cluster + 1).to_string()));
            }
            for bar in group {
                let ((left, y), (right, _)) =
                    (axes.place((bar.value.min(0.0), row)), axes.place((bar.value.max(0.0), row)));
                painter.fill(
                    Rect::new(left, y, (right - left).max(1.0), height - f64::from(height > 5.0)),
                    theme.cluster(bar.cluster),
                );
                painter.region(Target::Point { index }, Rect { y, height, ..axes.plot });
                (row, index) = (row + 1.0, index + 1);
            }
            row += gap;
        }
        painter.dotted(axes.place((self.mean, 0.0)), axes.place((self.mean, rows)), theme.ink);
        axes.label(painter, (&x_ticks, &y_ticks), (&self.x_title, &self.y_title));
    }
}
