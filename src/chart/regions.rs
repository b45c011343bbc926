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
    pub x: f64,
    pub y: f64,
    pub width: f64,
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
    Cell { row: usize, column: usize },
    /// The label of a row.
    Row { row: usize },
    /// The label of a column.
    Column { column: usize },
    /// A point of a map or a curve.
    Point { index: usize },
    /// The centroid of a cluster.
    Centroid { cluster: usize },
    /// The words on a link between two documents.
    Link { index: usize },
    /// Anywhere that a dendrogram can be cut.
    Cut,
}

/// A target and where it is.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Region {
    pub target: Target,
    pub rect: Rect,
}

/// Every target of a drawn chart.
#[derive(Debug, Clone, Default)]
pub struct Regions(pub Vec<Region>);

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
}
