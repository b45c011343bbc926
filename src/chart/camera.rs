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
    Pan {
        /// To the right.
        dx: f64,
        /// Downwards.
        dy: f64,
    },
    /// Magnified it.
    Zoom {
        /// Above 1 it comes closer, and below 1 it draws back.
        factor: f64,
        /// The place, in pixels, that stays still. Without one, a heatmap's first cell or a map's middle does.
        #[serde(default)]
        about: Option<(f64, f64)>,
    },
    /// Asked to see all of it.
    Fit,
    /// Asked to see a row, a column or a cell of a heatmap, by its place in the sheet.
    Reveal {
        /// Counted from the top, as the sheet is sorted. Without one, the rows stay where they are.
        #[serde(default)]
        row: Option<usize>,
        /// Counted from the left, likewise.
        #[serde(default)]
        column: Option<usize>,
    },
}
