//! Where a heatmap's cells go.
//!
//! At zoom 1 every cell has room for its number. At zoom 0 the whole sheet is in sight, each axis
//! shrunk only as far as it must be. The camera's x and y are the column and row at the top left.

use super::{Band, Tile};
use crate::chart::regions::Rect;
use crate::chart::{Camera, Gesture, Look};

/// Bins are no smaller than this, which bounds the size of a tile.
const SMALLEST_BIN: f64 = 4.0;

/// Tiles start and end at multiples of this many bins, so a small pan needs no new one.
const SLACK: usize = 8;

/// The rows or the columns.
#[derive(Debug, Clone, Copy)]
pub struct Axis {
    count: usize,
    /// Where the cells start on the chart, and how much room they have.
    start: f64,
    pub length: f64,
    /// The size of a cell at zoom 1.
    full: f64,
}

impl Axis {
    /// Cells of up to `largest` if they all fit at `smallest` or more; else as many whole ones as do.
    fn new(count: usize, start: f64, room: f64, smallest: f64, largest: f64) -> Self {
        let (count, room) = (count.max(1), room.max(smallest));
        let in_sight = (room / smallest).floor();
        if count as f64 > in_sight {
            return Self { count, start, length: room, full: room / in_sight };
        }
        let full = (room / count as f64).min(largest.max(smallest)).floor();
        Self { count, start, length: full * count as f64, full }
    }

    /// How many times larger a cell is at zoom 1 than at zoom 0.
    fn range(self) -> f64 {
        self.full * self.count as f64 / self.length
    }

    pub fn cell(self, zoom: f64) -> f64 {
        self.full / self.range().powf(1.0 - zoom)
    }

    fn visible(self, zoom: f64) -> f64 {
        self.length / self.cell(zoom)
    }

    fn clamp(self, first: f64, zoom: f64) -> f64 {
        first.min(self.count as f64 - self.visible(zoom)).max(0.0)
    }

    /// Where each bin of `band` starts on the chart, and its size.
    pub fn bins(self, band: Band, first: f64, zoom: f64) -> Vec<(f64, f64)> {
        let cell = self.cell(zoom);
        let bin = |start: usize| {
            (
                self.start + (start as f64 - first) * cell,
                band.stride.min(self.count.saturating_sub(start)) as f64 * cell,
            )
        };
        band.starts().map(bin).collect()
    }

    pub fn band(self, first: f64, zoom: f64) -> Band {
        let stride = (SMALLEST_BIN / self.cell(zoom)).ceil().max(1.0) as usize;
        let block = stride * SLACK;
        let start = (first as usize / block).saturating_sub(1) * block;
        let end = (((first + self.visible(zoom)) as usize / block) + 2) * block;
        Band { first: start, count: (end - start) / stride, stride }.within(self.count)
    }

    /// The share of the axis that comes before what is in sight, and the share that is in sight.
    pub fn in_sight(self, first: f64, zoom: f64) -> (f64, f64) {
        (first / self.count as f64, self.visible(zoom) / self.count as f64)
    }

    /// The first cell after zooming, such that the cell at `about` stays there.
    fn zoomed(self, first: f64, from: f64, to: f64, about: Option<f64>) -> f64 {
        let offset = about.map_or(0.0, |about| (about - self.start).clamp(0.0, self.length));
        first + offset / self.cell(from) - offset / self.cell(to)
    }

    /// The first cell such that `place` is in sight at zoom 1, moving only if it is not.
    fn revealing(self, first: f64, place: Option<usize>) -> f64 {
        let hidden = |&place: &f64| place < first || place + 1.0 > first + self.visible(1.0) + 1e-6;
        let centred = |place: f64| (place + 0.5 - self.visible(1.0) / 2.0).round();
        place.map(|place| place as f64).filter(hidden).map_or(first, centred)
    }
}

/// The rows and the columns, and the height of the chart around them.
pub struct Layout {
    pub rows: Axis,
    pub columns: Axis,
    pub height: f64,
}

/// The width of the row labels and of the narrowest cell.
///
/// To keep every column in sight the labels give way first, down to a fifth of the width; then the
/// numbers are set smaller; and last, numbered rows keep little but their numbers.
fn widths(Tile { sheet, row_labels, .. }: &Tile, look: &Look) -> (f64, f64) {
    let em = look.font_size;
    let (roomy, tight) = match sheet.digits {
        Some(digits) => ((0.62 * digits as f64 + 1.7) * em, (0.62 * digits as f64 + 1.0) * em),
        None => (3.4 * em, if sheet.low < 0.0 { 3.1 } else { 2.6 } * em),
    };
    let wanted = ((sheet.row_label_ems + 1.4) * em).min(0.4 * look.width).floor();
    let short = wanted.min(0.22 * look.width).floor();
    let numbered = row_labels.first().is_some_and(|label| label.contains('\t'));
    let bare = if numbered { short.min(numbers_width(sheet.rows, em) + em) } else { short };

    let fitting =
        [(short, roomy), (short, tight), (bare, tight)].into_iter().find_map(|(least, cell)| {
            let spare = (look.width - em - cell * sheet.columns as f64 - 1.0).floor();
            (spare >= least).then_some((wanted.min(spare), cell))
        });
    // Where panning is needed anyway, cells are wide enough for two rows of level labels.
    fitting.unwrap_or((short, roomy.max((sheet.column_label_ems + 0.5).min(7.4) * em / 2.0)))
}

/// The width of the numbers of so many rows.
pub fn numbers_width(rows: usize, em: f64) -> f64 {
    f64::from(rows.max(1).ilog10() + 1) * 0.56 * em
}

impl Layout {
    pub fn new(tile: &Tile, look: &Look) -> Self {
        let (em, sheet) = (look.font_size, &tile.sheet);
        let (gutter, smallest) = widths(tile, look);
        let label = (sheet.column_label_ems + 0.5) * em;
        let largest = if sheet.digits.is_some() && sheet.column_label_ems < 2.0 {
            4.0 * em
        } else {
            7.0 * em
        };
        let columns = Axis::new(sheet.columns, gutter, look.width - gutter - em, smallest, largest);

        let header = match label {
            _ if columns.range() > 1.0 => (label + 0.3 * em).clamp(2.2 * em, 6.0 * em),
            label if label <= columns.full => 2.2 * em,
            label if label <= 2.0 * columns.full => 3.4 * em,
            label => (label + 0.3 * em).min(7.0 * em),
        }
        .floor();
        let footer = 3.0 * em;
        let rows = Axis::new(
            sheet.rows,
            header,
            look.height - header - footer,
            2.0 * em,
            columns.full.min(4.6 * em),
        );
        Self { rows, columns, height: (header + rows.length + footer).ceil() }
    }

    pub fn plot(&self) -> Rect {
        Rect::new(self.columns.start, self.rows.start, self.columns.length, self.rows.length)
    }

    /// How many times larger cells get on the axis that changes most.
    pub fn range(&self) -> f64 {
        self.rows.range().max(self.columns.range())
    }

    pub fn steer(&self, camera: Option<Camera>, gesture: Gesture) -> Camera {
        // A sheet of many screens in both directions opens as an overview; any other, readable.
        let vast = self.rows.range().min(self.columns.range()) > 4.0;
        let Camera { x, y, zoom } =
            camera.unwrap_or(Camera { x: 0.0, y: 0.0, zoom: f64::from(!vast) });
        let (x, y, zoom) = match gesture {
            _ if self.range() <= 1.0 => (0.0, 0.0, 1.0),
            Gesture::Stay => (x, y, zoom),
            Gesture::Fit => (0.0, 0.0, 0.0),
            Gesture::Pan { dx, dy } => {
                (x - dx / self.columns.cell(zoom), y - dy / self.rows.cell(zoom), zoom)
            }
            Gesture::Reveal { row, column } => {
                (self.columns.revealing(x, column), self.rows.revealing(y, row), 1.0)
            }
            Gesture::Zoom { factor, about } => {
                let to = (zoom + factor.ln() / self.range().ln()).clamp(0.0, 1.0);
                let x = self.columns.zoomed(x, zoom, to, about.map(|about| about.0));
                (x, self.rows.zoomed(y, zoom, to, about.map(|about| about.1)), to)
            }
        };
        Camera { x: self.columns.clamp(x, zoom), y: self.rows.clamp(y, zoom), zoom }
    }
}
