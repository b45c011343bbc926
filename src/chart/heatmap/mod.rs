//! A table of numbers, coloured by size. Cells carry their numbers whenever they have room.

mod layout;
mod margins;
mod tile;

use plotters::prelude::{DrawingBackend, RGBColor};
use serde::Deserialize;

pub use tile::{Band, Sheet, Tile, Window};

use super::axes::{fixed, short};
use super::painter::{Painter, Type};
use super::regions::{Rect, Target};
use super::theme::{Theme, ink_on};
use super::{Camera, Gesture, Look};
use layout::Layout;

/// Numbers that would be smaller than this share of ordinary text are left out.
const SMALLEST_NUMBERS: f64 = 0.7;

/// A heatmap. Rows, columns and cells are named by the ids in its tile.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Heatmap {
    /// The numbers that are at hand.
    pub tile: Tile,
    /// What the colours stand for.
    pub legend: String,
    /// The row that is picked.
    #[serde(default)]
    pub row: Option<usize>,
    /// The column that is picked.
    #[serde(default)]
    pub column: Option<usize>,
    /// Cells to outline, as (row, column).
    #[serde(default)]
    pub path: Vec<(usize, usize)>,
    /// Which cells are covered.
    #[serde(default)]
    pub cover: Option<Cover>,
}

/// The cells whose numbers and colours are kept from view, as (row, column).
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Cover {
    /// All but these, for the class to predict.
    Except(Vec<(usize, usize)>),
    /// This one and those after it, but for the first column: a table still being filled in.
    From((usize, usize)),
}

impl Cover {
    /// What stands in a cell's place, if it is covered.
    fn mark(&self, cell: (usize, usize)) -> Option<&'static str> {
        match self {
            Self::Except(shown) => (!shown.contains(&cell)).then_some("?"),
            Self::From(next) if cell == *next => Some("?"),
            Self::From(next) => (cell > *next && cell.1 > 0).then_some(""),
        }
    }
}

/// The start and the size, on the chart, of each row and each column of a tile.
struct Bins {
    rows: Vec<(f64, f64)>,
    columns: Vec<(f64, f64)>,
}

impl Bins {
    fn cell(&self, row: usize, column: usize) -> Rect {
        Rect::new(
            self.columns[column].0,
            self.rows[row].0,
            self.columns[column].1,
            self.rows[row].1,
        )
    }
}

impl Heatmap {
    /// A heatmap with nothing picked or outlined.
    pub fn new(tile: Tile, legend: &str) -> Self {
        Self { tile, legend: legend.into(), row: None, column: None, path: Vec::new(), cover: None }
    }

    pub(super) fn height(&self, look: &Look) -> f64 {
        Layout::new(&self.tile, look).height
    }

    pub(super) fn overflows(&self, look: &Look) -> bool {
        Layout::new(&self.tile, look).range() > 1.0
    }

    pub(super) fn steer(&self, look: &Look, camera: Option<Camera>, gesture: Gesture) -> Camera {
        Layout::new(&self.tile, look).steer(camera, gesture)
    }

    pub(super) fn window(&self, look: &Look, camera: Camera) -> Window {
        let Layout { rows, columns, .. } = Layout::new(&self.tile, look);
        Window {
            rows: rows.band(camera.y, camera.zoom),
            columns: columns.band(camera.x, camera.zoom),
        }
    }

    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>, camera: Camera) {
        let (layout, window) = (Layout::new(&self.tile, painter.look), self.tile.window);
        let bins = Bins {
            rows: layout.rows.bins(window.rows, camera.y, camera.zoom),
            columns: layout.columns.bins(window.columns, camera.x, camera.zoom),
        };
        self.draw_cells(painter, &bins, layout.plot());
        self.draw_outlines(painter, &bins, layout.plot());
        self.draw_row_labels(painter, &bins, layout.plot());
        self.draw_column_labels(painter, &bins, layout.plot());
        // The end of the scale would give the highest number away.
        if !matches!(self.cover, Some(Cover::Except(_))) {
            self.draw_legend(painter, layout.plot());
        }
        margins::draw_scroll_bars(painter, &layout, camera);
    }

    fn colour(&self, theme: &Theme, value: f64) -> RGBColor {
        let sheet = &self.tile.sheet;
        let share = value / sheet.high.max(-sheet.low).max(f64::MIN_POSITIVE);
        theme.shade(if sheet.reversed { (1.0 - share).max(0.0) } else { share })
    }

    fn draw_cells(&self, painter: &mut Painter<impl DrawingBackend>, bins: &Bins, plot: Rect) {
        let (theme, em, Tile { sheet, values, window, .. }) =
            (painter.theme, painter.look.font_size, &self.tile);
        let mut cells = Vec::with_capacity(values.len());
        for (row, values) in
            values.chunks(bins.columns.len().max(1)).enumerate().take(bins.rows.len())
        {
            for (column, &value) in values.iter().enumerate() {
                let cell = bins.cell(row, column);
                let Some(visible) = cell.within(plot) else { continue };
                let plain = window.rows.first + row < sheet.plain_rows;
                let id = (self.tile.row_ids[row], self.tile.column_ids[column]);
                let mark = self.cover.as_ref().and_then(|cover| cover.mark(id));
                let colour = match value {
                    _ if mark == Some("?") => theme.grid,
                    _ if mark.is_some() => theme.shade(0.0),
                    Some(value) if !plain => self.colour(&theme, value),
                    _ => theme.surface,
                };
                let gap = if cell.width.min(cell.height) > em { 1.0 } else { 0.0 };
                painter.region(Target::Cell { row, column }, visible);
                cells.push((cell.inset(gap), colour, mark.map_or(Ok(value), Err), plain));
            }
        }
        painter.raster(plot, |raster| {
            cells.iter().for_each(|&(cell, colour, ..)| raster.fill(cell, colour))
        });

        // Every number is set at the size that suits the usual one, such as "0.357" or "−0.357".
        let usual = sheet.digits.unwrap_or(5) as f64 + f64::from(sheet.low < 0.0);
        for (cell, colour, value, plain) in
            cells.into_iter().filter(|(cell, ..)| cell.height > 1.2 * em && cell.width > em)
        {
            let (text, ink) = match value {
                Err(mark) => (mark.into(), theme.muted),
                Ok(None) => ("—".into(), theme.muted),
                Ok(Some(0.0)) if !sheet.reversed && !plain && self.path.is_empty() => {
                    ("0".into(), theme.faint)
                }
                Ok(Some(value)) if sheet.digits.is_some() || plain => {
                    (fixed(value, 0), ink_on(colour))
                }
                Ok(Some(value)) => (short(value), ink_on(colour)),
            };
            let characters = text.chars().count() as f64;
            let size = ((cell.width - 0.2 * em) / (0.6 * em * characters.max(usual))).min(1.0);
            let room = Rect::around(cell.centre(), 0.6 * em * size * characters, em);
            if size >= SMALLEST_NUMBERS && plot.encloses(room) {
                painter.text(&text, cell.centre(), Type::new(ink).sized(size));
            }
        }
    }

    /// The bin of the tile that has an id, if the tile shows single rows or columns.
    fn bin_of(ids: &[usize], id: Option<usize>) -> Option<usize> {
        ids.iter().position(|&candidate| Some(candidate) == id)
    }

    fn draw_outlines(&self, painter: &mut Painter<impl DrawingBackend>, bins: &Bins, plot: Rect) {
        let Tile { row_ids, column_ids, .. } = &self.tile;
        let cell = |row, column| {
            bins.cell(Self::bin_of(row_ids, row)?, Self::bin_of(column_ids, column)?).within(plot)
        };
        for cell in self.path.iter().filter_map(|&(row, column)| cell(Some(row), Some(column))) {
            painter.outline(cell, painter.theme.ink, 2.0_f64.min(cell.width / 2.0));
        }
        let row = Self::bin_of(row_ids, self.row).map(|bin| Rect {
            y: bins.rows[bin].0,
            height: bins.rows[bin].1,
            ..plot
        });
        let column = Self::bin_of(column_ids, self.column).map(|bin| Rect {
            x: bins.columns[bin].0,
            width: bins.columns[bin].1,
            ..plot
        });
        match cell(self.row, self.column) {
            Some(cell) => painter.outline(cell.inset(-1.0), painter.theme.highlight, 3.0),
            None => row.into_iter().chain(column).filter_map(|band| band.within(plot)).for_each(
                |band| {
                    painter.outline(
                        band,
                        painter.theme.highlight,
                        2.0_f64.min(band.width.min(band.height) / 4.0),
                    );
                },
            ),
        }
    }
}
