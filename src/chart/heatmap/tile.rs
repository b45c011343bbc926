//! What a heatmap shows: a whole sheet in outline, and the numbers of the part in sight.

use serde::{Deserialize, Serialize};

/// A table of any size, without its numbers.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
    /// The lowest value, or 0 if none is below that.
    pub low: f64,
    /// The value that gets the strongest colour.
    pub high: f64,
    /// Whether some values are above `high`.
    pub capped: bool,
    /// Whether the strongest colour is for 0 instead, as suits distances.
    pub reversed: bool,
    /// How many digits the longest value has, if all the values are whole numbers.
    pub digits: Option<usize>,
    /// How many of the first rows hold whole numbers that are shown without colour.
    pub plain_rows: usize,
    /// Roughly the width of the widest row label, in ems.
    pub row_label_ems: f64,
    /// Roughly the width of the widest column label, in ems.
    pub column_label_ems: f64,
}

impl Sheet {
    /// Roughly the width of the widest of `labels`, in ems, for a layout made without a canvas.
    pub fn ems(labels: impl IntoIterator<Item = impl AsRef<str>>) -> f64 {
        let width = |character: char| if character >= '\u{1100}' { 1.0 } else { 0.56 };
        labels.into_iter().map(|label| label.as_ref().chars().map(width).sum()).fold(0.0, f64::max)
    }
}

/// Some of the rows, or of the columns: `count` bins of `stride` each, from `first` on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Band {
    /// Where the first bin starts.
    pub first: usize,
    /// The number of bins.
    pub count: usize,
    /// How many rows or columns one bin stands for; 1 unless the chart is zoomed far out.
    pub stride: usize,
}

impl Band {
    /// The part of the band that lies within `total`.
    pub fn within(self, total: usize) -> Self {
        let stride = self.stride.max(1);
        Self {
            stride,
            count: self.count.min(total.saturating_sub(self.first).div_ceil(stride)),
            ..self
        }
    }

    /// Where each bin starts.
    pub fn starts(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.count).map(move |bin| self.first + bin * self.stride)
    }

    /// The bin that a row or column falls in.
    pub fn bin(self, place: usize) -> Option<usize> {
        Some(place.checked_sub(self.first)? / self.stride).filter(|&bin| bin < self.count)
    }
}

/// A rectangle of a sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Window {
    /// Its rows.
    pub rows: Band,
    /// Its columns.
    pub columns: Band,
}

impl Window {
    /// The part of the window that lies within `sheet`.
    pub fn within(self, sheet: &Sheet) -> Self {
        Self { rows: self.rows.within(sheet.rows), columns: self.columns.within(sheet.columns) }
    }
}

/// The numbers and labels of one window.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Tile {
    /// The sheet that it is part of.
    pub sheet: Sheet,
    /// Which part.
    pub window: Window,
    /// Row after row; `None` where the value is undefined.
    pub values: Vec<Option<f64>>,
    /// What each row is, however the sheet is sorted: the index of a document, say.
    pub row_ids: Vec<usize>,
    /// What each column is.
    pub column_ids: Vec<usize>,
    /// The label of each row. A tab parts a number from the text after it.
    pub row_labels: Vec<String>,
    /// The label of each column.
    pub column_labels: Vec<String>,
}

impl Tile {
    /// The whole of a small table of counts, given row after row.
    pub fn of_counts(
        row_labels: Vec<String>,
        column_labels: Vec<String>,
        counts: Vec<u32>,
    ) -> Self {
        let (rows, columns, highest) =
            (row_labels.len(), column_labels.len(), counts.iter().copied().max().unwrap_or(0));
        let all = |count| Band { first: 0, count, stride: 1 };
        Self {
            sheet: Sheet {
                rows,
                columns,
                high: highest.into(),
                digits: Some(highest.to_string().len()),
                row_label_ems: Sheet::ems(&row_labels),
                column_label_ems: Sheet::ems(&column_labels),
                ..Sheet::default()
            },
            window: Window { rows: all(rows), columns: all(columns) },
            values: counts.into_iter().map(|count| Some(count.into())).collect(),
            row_ids: (0..rows).collect(),
            column_ids: (0..columns).collect(),
            row_labels,
            column_labels,
        }
    }
}
