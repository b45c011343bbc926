//! A tree of merges, with its leaves on the left and a cut that can be dragged.

use plotters::prelude::DrawingBackend;
use serde::{Deserialize, Serialize};

use super::Look;
use super::axes::{Axes, round_ticks};
use super::painter::{Painter, Type};
use super::regions::{Point, Rect, Target};

/// A node of the part of a tree that is drawn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Branch {
    /// The two nodes that it joins, by their places in the list; none for a leaf.
    pub joins: Option<(usize, usize)>,
    /// The distance at which it does so.
    pub height: f64,
    /// The cluster that all its documents are in, if it is below the cut.
    pub cluster: Option<usize>,
    /// The number of its documents.
    pub size: usize,
    /// The first of them.
    pub document: usize,
    /// For a leaf, the start of its document, or the top terms of its documents.
    pub label: String,
}

/// A dendrogram.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Dendrogram {
    /// The leaves from top to bottom, then the merges from lowest to highest.
    pub branches: Vec<Branch>,
    /// The number of clusters that the cut leaves.
    pub k: usize,
    /// The title of the axis of heights.
    pub x_title: String,
}

impl Dendrogram {
    fn leaves(&self) -> usize {
        self.branches.len().div_ceil(2)
    }

    fn heights(&self) -> Vec<f64> {
        self.branches[self.leaves()..].iter().map(|branch| branch.height).collect()
    }

    pub(super) fn height(&self, look: &Look) -> f64 {
        let rows = self.leaves() as f64;
        look.height
            .clamp((1.1 * rows + 5.0) * look.font_size, (2.6 * rows + 5.0) * look.font_size)
            .round()
    }

    /// Merges of texts all happen at much the same height, so the axis starts just below the lowest.
    fn axes(&self, look: &Look) -> Axes {
        let (em, heights) = (look.font_size, self.heights());
        let (low, high) =
            (heights.first().copied().unwrap_or(0.0), heights.last().copied().unwrap_or(0.0));
        let margin = if high > low { 0.1 * (high - low) } else { 0.5 };
        let gutter = (0.42 * look.width).min(18.0 * em);
        let plot = Rect::new(
            gutter,
            1.8 * em,
            (look.width - gutter - em).max(1.0),
            self.height(look) - 5.0 * em,
        );
        Axes {
            plot,
            x: (low - margin).max(0.0)..high + margin,
            y: self.leaves().max(1) as f64..0.0,
        }
    }

    /// The number of clusters that a cut at `place` would leave.
    pub(super) fn k_at(&self, look: &Look, place: Point) -> usize {
        let (height, _) = self.axes(look).data(place);
        1 + self.heights().into_iter().filter(|&merge| merge > height).count()
    }

    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>) {
        let (em, theme, axes) = (painter.look.font_size, painter.theme, self.axes(painter.look));
        let x_ticks = round_ticks(&axes.x, axes.plot.width / (4.5 * em));
        axes.grid(&x_ticks, &[]).into_iter().for_each(|line| painter.fill(line, theme.grid));
        axes.label(painter, (&x_ticks, &[]), (&self.x_title, ""));

        let colour =
            |branch: &Branch| branch.cluster.map_or(theme.faint, |cluster| theme.cluster(cluster));
        let mut places: Vec<Point> = Vec::new();
        for (index, branch) in self.branches.iter().enumerate() {
            if let Some((a, b)) = branch.joins.filter(|&(a, b)| a.max(b) < index) {
                let x = axes.place((branch.height, 0.0)).0;
                painter.line(&[(x, places[a].1), (x, places[b].1)], colour(branch), 2.0);
                [a, b].into_iter().for_each(|child| {
                    painter.line(
                        &[places[child], (x, places[child].1)],
                        colour(&self.branches[child]),
                        2.0,
                    )
                });
                places.push((x, (places[a].1 + places[b].1) / 2.0));
                continue;
            }
            let (x, y) = axes.place((axes.x.start, index as f64 + 0.5));
            let (number, setting) = (
                if branch.size == 1 {
                    (branch.document + 1).to_string()
                } else {
                    format!("({})", branch.size)
                },
                Type::new(theme.ink).small(),
            );
            let room = x - painter.measure(&number, setting) - 1.1 * em;
            painter.text(&painter.fit(&branch.label, room, setting), (0.0, y), setting.starting());
            painter.text(&number, (x - 0.4 * em, y), Type::new(theme.muted).small().ending());
            painter.region(
                Target::Row { row: index },
                Rect::around((x / 2.0, y), x, axes.plot.height / self.leaves() as f64),
            );
            places.push((x, y));
        }

        // The cut lies midway between the last merge that it keeps and the first that it undoes.
        let bounds: Vec<f64> = [axes.x.end]
            .into_iter()
            .chain(self.heights().into_iter().rev())
            .chain([axes.x.start])
            .collect();
        let k = self.k.clamp(1, bounds.len() - 1);
        let x = axes.place(((bounds[k - 1] + bounds[k]) / 2.0, 0.0)).0;
        let handle =
            Rect::around((x.min(painter.look.width - 2.0 * em), 0.8 * em), 3.8 * em, 1.5 * em);
        painter.line(&[(x, handle.bottom()), (x, axes.plot.bottom())], theme.highlight, 2.0);
        painter.fill(handle, theme.highlight);
        painter.text(
            &format!("k = {k}"),
            handle.centre(),
            Type::new(theme.surface).small().bold(true),
        );
        painter.region(Target::Cut, Rect { y: 0.0, height: axes.plot.bottom(), ..axes.plot });
    }
}
