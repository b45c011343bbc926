//! A small table of any numbers, as a heatmap's tile.

use super::{Sheet, Tile};

impl Tile {
    /// The whole of a small table, given row after row.
    pub fn of_values(
        row_labels: Vec<String>,
        column_labels: Vec<String>,
        values: Vec<f64>,
    ) -> Self {
        let frame = Self::of_counts(row_labels, column_labels, Vec::new());
        let [low, high] = [f64::min, f64::max].map(|pick| values.iter().copied().fold(0.0, pick));
        let whole = values.iter().all(|value| value.fract() == 0.0);
        let digits = whole.then(|| high.max(-low).to_string().len());
        let sheet = Sheet { low, high, digits, ..frame.sheet };
        Self { sheet, values: values.into_iter().map(Some).collect(), ..frame }
    }
}
