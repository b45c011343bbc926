//! What lies under the pointer.

use serde::Serialize;

/// A place on a chart.
pub type Point = (f64, f64);

pub fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

/// The place a `share` of the way from `a` to `b`.
pub fn between(a: Point, b: Point, share: f64) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

/// An upright rectangle.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Rect {
    /// From the chart's left edge to its own, in CSS pixels.
    pub x: f64,
    /// From the chart's top edge down to its own.
    pub y: f64,
    /// How far it reaches to the right.
    pub width: f64,
    /// How far it reaches down.
    pub height: f64,
}

impl Rect {
    pub(super) fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub(super) fn around((x, y): Point, width: f64, height: f64) -> Self {
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }

    pub(super) fn right(self) -> f64 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub(super) fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Smaller by `margin` on every side.
    pub(super) fn inset(self, margin: f64) -> Self {
        Self::around(self.centre(), self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    pub(super) fn contains(self, (x, y): Point) -> bool {
        (self.x..=self.right()).contains(&x) && (self.y..=self.bottom()).contains(&y)
    }

    pub(super) fn encloses(self, other: Self) -> bool {
        self.inset(-0.01).contains((other.x, other.y))
            && self.inset(-0.01).contains((other.right(), other.bottom()))
    }

    /// The part that is also in `other`, if there is any.
    pub fn within(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (width, height) =
            (self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (width > 0.0 && height > 0.0).then_some(Self { x, y, width, height })
    }
}

/// The parts of a plot that text must keep off.
pub struct Taken {
    plot: Rect,
    pub rects: Vec<Rect>,
}

impl Taken {
    pub fn new(plot: Rect, rects: Vec<Rect>) -> Self {
        Self { plot, rects }
    }

    /// Takes the first of `candidates` that is free.
    pub fn claim(&mut self, candidates: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let free = |rect: &Rect| {
            self.plot.encloses(*rect)
                && self.rects.iter().all(|taken| taken.within(*rect).is_none())
        };
        let rect = candidates.into_iter().find(free)?;
        self.rects.push(rect);
        Some(rect)
    }
}

/// A part of a chart that can be pointed at. Indices are into the chart's own data.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Target {
    /// A cell of a heatmap's tile.
    Cell {
        /// Counted from the top of the tile, not of the sheet.
        row: usize,
        /// Counted from the left of the tile.
        column: usize,
    },
    /// The label of a heatmap's row, or of a dendrogram's leaf.
    Row {
        /// Its place among the tile's rows, or among the tree's branches.
        row: usize,
    },
    /// The label of a heatmap's column.
    Column {
        /// Its place among the tile's columns.
        column: usize,
    },
    /// A point of a map or a curve, a bar, or a word.
    Point {
        /// Its place in the list that the chart was given.
        index: usize,
    },
    /// The cross or the numbered badge of a centroid.
    Centroid {
        /// Whose centroid it is, from 0.
        cluster: usize,
    },
    /// The words on a link between two documents.
    Link {
        /// Its place in [`MapPoints::links`](super::MapPoints::links).
        index: usize,
    },
    /// Anywhere that a dendrogram can be cut.
    Cut,
}

/// A target and where it is.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Region {
    /// What a click here means.
    pub target: Target,
    /// Where the pointer hits it, which may be more than the mark covers.
    pub rect: Rect,
}

impl Region {
    fn is_cell(&self) -> bool {
        matches!(self.target, Target::Cell { .. })
    }
}

/// Every target of a drawn chart.
#[derive(Debug, Clone, Default)]
pub struct Regions(
    /// In the order of drawing, so later ones lie on top.
    pub Vec<Region>,
);

impl Regions {
    /// The region at a place. Where several overlap, a centroid, so that it can be dragged off a
    /// point; or else the one whose centre is nearest.
    pub fn at(&self, place: Point) -> Option<Region> {
        let away = |region: &Region| {
            let behind = if matches!(region.target, Target::Centroid { .. }) { 0.0 } else { 1e6 };
            behind + distance(region.rect.centre(), place)
        };
        let under = self.0.iter().rev().filter(|region| region.rect.contains(place));
        under.min_by(|a, b| away(a).total_cmp(&away(b))).copied()
    }

    fn least(&self, cost: impl Fn(&Region) -> Option<f64>) -> Option<Region> {
        let costed = self.whole().filter_map(|region| Some((cost(region)?, region)));
        costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, region)| *region)
    }

    /// The regions that the keyboard visits: all but the cells that the chart's edge cuts.
    fn whole(&self) -> impl Iterator<Item = &Region> {
        let area = |region: &Region| region.rect.width * region.rect.height;
        let full = self.0.iter().filter(|region| region.is_cell()).map(area).fold(0.0, f64::max);
        self.0.iter().filter(move |region| !region.is_cell() || area(region) > 0.99 * full)
    }

    /// Where the keyboard starts: the first cell or point, if there is any.
    pub fn first(&self) -> Option<Region> {
        let is_mark =
            |region: &&Region| region.is_cell() || matches!(region.target, Target::Point { .. });
        self.whole().find(is_mark).or(self.0.first()).copied()
    }

    /// The nearest region that lies in a direction from another. From a cell it is another cell.
    pub fn towards(&self, from: Region, (dx, dy): Point) -> Option<Region> {
        let (x, y) = from.rect.centre();
        self.least(|region| {
            let (to_x, to_y) = region.rect.centre();
            let (along, across) =
                ((to_x - x) * dx + (to_y - y) * dy, ((to_x - x) * dy - (to_y - y) * dx).abs());
            (along > 0.5 && (region.is_cell() || !from.is_cell())).then_some(along + 3.0 * across)
        })
    }

    /// The region so many places on in the order of drawing, which reaches marks that lie on one another.
    pub fn after(&self, from: Region, places: isize) -> Option<Region> {
        let at = self.0.iter().position(|region| region.target == from.target)?;
        self.0.get((at as isize + places).rem_euclid(self.0.len() as isize) as usize).copied()
    }

    /// A region of an earlier drawing in this one. A heatmap moves under its cursor; a mark takes its cursor along.
    pub fn again(&self, earlier: Region) -> Option<Region> {
        let moves = matches!(
            earlier.target,
            Target::Cell { .. } | Target::Row { .. } | Target::Column { .. }
        );
        let same = self.0.iter().find(|region| !moves && region.target == earlier.target).copied();
        let alike = |region: &Region| {
            std::mem::discriminant(&region.target) == std::mem::discriminant(&earlier.target)
        };
        same.or_else(|| {
            self.least(|region| {
                alike(region).then(|| distance(region.rect.centre(), earlier.rect.centre()))
            })
        })
    }
}
