//! Panning and zooming.

use serde::Deserialize;

/// What part of a chart is in sight. Each kind of chart gives the numbers its own meaning.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Camera {
    pub(super) x: f64,
    pub(super) y: f64,
    /// 0 shows the whole chart.
    pub(super) zoom: f64,
}

/// What the reader did.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Gesture {
    /// Nothing, but the chart or its size may have changed.
    Stay,
    /// Dragged the chart by so many pixels.
    Pan { dx: f64, dy: f64 },
    /// Magnified it by `factor`, about a place in pixels, or else about its start.
    Zoom {
        factor: f64,
        #[serde(default)]
        about: Option<(f64, f64)>,
    },
    /// Asked to see all of it.
    Fit,
    /// Asked to see a row, a column or a cell of a heatmap, by its place in the sheet.
    Reveal {
        #[serde(default)]
        row: Option<usize>,
        #[serde(default)]
        column: Option<usize>,
    },
}
