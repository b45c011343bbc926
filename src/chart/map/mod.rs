//! Documents as points on a plane, coloured and shaped by cluster.
//!
//! Both axes have the same scale, so distances on the screen are distances in the data. The
//! camera's x and y are how far the middle has moved, as a share of the whole; its zoom is the
//! logarithm of the magnification.

mod few;
mod motion;
mod spread;

use plotters::prelude::DrawingBackend;
use serde::{Deserialize, Serialize};

pub use motion::Motion;

use super::axes::{Axes, round_ticks};
use super::painter::{Painter, Type};
use super::regions::{Point, Rect, Target, between, distance};
use super::theme::marker;
use super::{Camera, Gesture, Look};

/// The most that a crowded map can be magnified.
const MOST_ZOOM: f64 = 200.0;

/// Two documents that have words in common.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Link {
    /// The indices of the two points.
    pub ends: (usize, usize),
    /// The words, those that count most first.
    pub words: Vec<String>,
}

/// Where the documents are, whatever their clusters.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MapPoints {
    /// The document that each point stands for.
    pub documents: Vec<usize>,
    /// The x of each point.
    pub x: Vec<f64>,
    /// The y of each point.
    pub y: Vec<f64>,
    /// The start of each document, if there are few enough to label.
    pub labels: Vec<String>,
    /// The strongest links, likewise.
    pub links: Vec<Link>,
}

impl MapPoints {
    /// Up to this many points, each is labelled and none hides another.
    pub const FEW: usize = 30;

    fn iter(&self) -> impl Iterator<Item = Point> {
        self.x.iter().copied().zip(self.y.iter().copied())
    }
}

/// A map.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Map {
    /// The points.
    pub points: MapPoints,
    /// The cluster of each point; none before the points are assigned.
    pub clusters: Vec<usize>,
    /// Where each cluster's centroid is.
    pub centroids: Vec<(f64, f64)>,
    /// The title of the x axis.
    pub x_title: String,
    /// The title of the y axis.
    pub y_title: String,
    /// The document that is picked.
    pub document: Option<usize>,
    /// A cluster to bring forward, while the others fade.
    pub cluster: Option<usize>,
    /// A new text: where it falls, and its name.
    pub newcomer: Option<((f64, f64), String)>,
    /// Whether the scale means nothing, so that the axes get no numbers.
    pub unscaled: bool,
    /// Set while a run is being stepped through.
    pub motion: Option<Motion>,
}

impl Map {
    pub(super) fn is_crowded(&self) -> bool {
        self.points.x.len() > MapPoints::FEW
    }

    pub(super) fn axes(&self, look: &Look, camera: Camera) -> Axes {
        let plot = Axes::plot_area(look, 2.2);
        let extent = |values: &[f64]| {
            let (low, high) = values
                .iter()
                .fold((f64::MAX, f64::MIN), |(low, high), &v| (low.min(v), high.max(v)));
            if low <= high { ((low + high) / 2.0, high - low) } else { (0.0, 0.0) }
        };
        let ((x, width), (y, height)) = (extent(&self.points.x), extent(&self.points.y));
        // A few points need room around them to fan out into, and for their labels.
        let margin =
            if self.is_crowded() { look.font_size } else { 0.15 * plot.width.min(plot.height) };
        let room = |length: f64| (length - 2.0 * margin).max(1.0);
        let unit = Some((width / room(plot.width)).max(height / room(plot.height)))
            .filter(|&unit| unit > 1e-14);
        let unit = unit.unwrap_or(2.0 / plot.height);
        let range = |middle: f64, moved: f64, length: f64| {
            let (middle, half) =
                (middle + moved * length * unit, length * unit / camera.zoom.exp() / 2.0);
            middle - half..middle + half
        };
        Axes { plot, x: range(x, camera.x, plot.width), y: range(y, camera.y, plot.height) }
    }

    pub(super) fn steer(&self, look: &Look, camera: Camera, gesture: Gesture) -> Camera {
        let plot = Axes::plot_area(look, 2.2);
        // The camera after the plot's middle moves by so many pixels, at a given zoom.
        let moved = |from: Camera, (dx, dy): Point, zoom: f64| Camera {
            x: from.x + dx / plot.width / zoom.exp(),
            y: from.y - dy / plot.height / zoom.exp(),
            ..from
        };
        let Camera { x, y, zoom } = match gesture {
            Gesture::Stay | Gesture::Reveal { .. } => camera,
            Gesture::Fit => Camera::default(),
            Gesture::Pan { dx, dy } => moved(camera, (-dx, -dy), camera.zoom),
            Gesture::Zoom { factor, about } => {
                let zoom = (camera.zoom + factor.ln()).clamp(0.0, MOST_ZOOM.ln());
                let (about, middle) = (about.unwrap_or(plot.centre()), plot.centre());
                let (dx, dy) = (about.0 - middle.0, about.1 - middle.1);
                Camera { zoom, ..moved(moved(camera, (dx, dy), camera.zoom), (-dx, -dy), zoom) }
            }
        };
        let reach = 0.5 - 0.5 / zoom.exp();
        Camera { x: x.clamp(-reach, reach), y: y.clamp(-reach, reach), zoom }
    }

    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>, camera: Camera) {
        let (em, axes) = (painter.look.font_size, self.axes(painter.look, camera));
        let x_ticks = round_ticks(&axes.x, axes.plot.width / (5.0 * em));
        let y_ticks = round_ticks(&axes.y, axes.plot.height / (5.0 * em));
        let (x_ticks, y_ticks) =
            if self.unscaled { Default::default() } else { (x_ticks, y_ticks) };
        let grid = axes.grid(&x_ticks, &y_ticks);
        if self.is_crowded() {
            self.draw_crowd(painter, &axes, &grid);
            self.draw_spokes(
                painter,
                &axes,
                &self.points.iter().map(|point| axes.place(point)).collect::<Vec<_>>(),
            );
            self.draw_trails(painter, &axes);
            self.draw_centroids(painter, &axes);
        } else {
            grid.into_iter().for_each(|line| painter.fill(line, painter.theme.grid));
            self.draw_few(painter, &axes);
        }
        self.draw_newcomer(painter, &axes);
        axes.label(painter, (&x_ticks, &y_ticks), (&self.x_title, &self.y_title));
    }

    /// Where the new text's dot and its tag go. A text that falls outside the plot is at its edge.
    fn newcomer_marks(
        &self,
        painter: &Painter<impl DrawingBackend>,
        axes: &Axes,
    ) -> Option<(Rect, Rect)> {
        let ((place, name), em) = (self.newcomer.as_ref()?, painter.look.font_size);
        let (x, y) = axes.place(axes.data(axes.place(*place)));
        let width =
            painter.measure(name, Type::new(painter.theme.ink).small().bold(true)) + 0.8 * em;
        let middle = (
            x.min(painter.look.width - width / 2.0),
            if y > 2.6 * em { y - 1.7 * em } else { y + 1.7 * em },
        );
        Some((Rect::around((x, y), em, em), Rect::around(middle, width, 1.4 * em)))
    }

    fn draw_newcomer(&self, painter: &mut Painter<impl DrawingBackend>, axes: &Axes) {
        let (Some((_, name)), Some((dot, tag))) =
            (&self.newcomer, self.newcomer_marks(painter, axes))
        else {
            return;
        };
        let theme = painter.theme;
        painter.line(&[dot.centre(), tag.centre()], theme.ink, 2.0);
        painter.disc(dot.centre(), 0.5 * dot.width, theme.surface);
        painter.disc(dot.centre(), 0.36 * dot.width, theme.ink);
        painter.fill(tag, theme.ink);
        painter.text(name, tag.centre(), Type::new(theme.surface).small().bold(true));
    }

    fn draw_crowd(&self, painter: &mut Painter<impl DrawingBackend>, axes: &Axes, grid: &[Rect]) {
        let (em, theme) = (painter.look.font_size, painter.theme);
        let places = self.points.iter().map(|point| axes.place(point)).enumerate();
        let mut visible: Vec<_> = places.filter(|&(_, place)| axes.plot.contains(place)).collect();
        let faded = |index: usize| {
            self.cluster.is_some() && self.cluster != self.clusters.get(index).copied()
        };
        // Files are often sorted by subject, and the last subject would cover all the others.
        visible
            .sort_by_key(|&(index, _)| (!faded(index), (index as u32).wrapping_mul(0x9e37_79b9)));
        let radius = (2.2 * em / (visible.len() as f64).powf(0.3)).clamp(1.6, 0.36 * em);

        painter.raster(axes.plot, |raster| {
            grid.iter().for_each(|&line| raster.fill(line, theme.grid));
            let shapes = 0..=self.clusters.iter().copied().max().unwrap_or(0);
            let stamps: Vec<_> = shapes
                .map(|cluster| raster.stamp_of(&marker(cluster, (0.0, 0.0), radius), 0.8))
                .collect();
            for &(index, place) in &visible {
                let cluster = self.clusters.get(index).copied();
                let colour = if faded(index) {
                    theme.grid
                } else {
                    cluster.map_or(theme.faint, |it| theme.cluster(it))
                };
                raster.stamp(&stamps[cluster.unwrap_or(0) % stamps.len()], place, colour);
            }
        });
        for &(index, place) in &visible {
            painter.region(Target::Point { index }, Rect::around(place, em, em));
            if self.document == self.points.documents.get(index).copied() {
                painter.ring(place, 0.55 * em, theme.surface, 5.0);
                painter.ring(place, 0.55 * em, theme.ink, 2.0);
            }
        }
    }

    /// Each centroid is a cross at its true place. Its number stands beside it, clear of the others.
    fn draw_centroids(&self, painter: &mut Painter<impl DrawingBackend>, axes: &Axes) {
        let (em, theme) = (painter.look.font_size, painter.theme);
        let places = self.centroids.iter().map(|&centroid| axes.place(centroid)).enumerate();
        let (clusters, places): (Vec<_>, Vec<_>) =
            places.filter(|&(_, place)| axes.plot.contains(place)).unzip();
        // Many numbers would cover the points, so they go out to the edge of the crowd.
        let reach =
            if places.len() > 8 { 0.36 * axes.plot.width.min(axes.plot.height) } else { 0.0 };
        let middle = places
            .iter()
            .zip(1..)
            .fold((0.0, 0.0), |mean, (&place, count)| between(mean, place, 1.0 / f64::from(count)));
        let beside = |&(x, y): &Point| {
            let place = (x + 0.9 * em, y - 0.9 * em);
            between(middle, place, (reach / distance(middle, place).max(1.0)).max(1.0))
        };
        let above: Vec<Point> = places.iter().map(beside).collect();
        let badges = spread::apart(&above, &places, 1.7 * em, 1.2 * em, axes.plot.inset(0.8 * em));
        for (&place, &badge) in places.iter().zip(&badges) {
            painter.line(&[place, badge], theme.muted, 1.0);
        }
        for (&cluster, &place) in clusters.iter().zip(&places) {
            cross(painter, place, cluster, if places.len() > 8 { 0.3 } else { 0.45 } * em);
        }
        for (&cluster, badge) in clusters.iter().zip(badges) {
            painter.disc(badge, 0.78 * em, theme.cluster(cluster));
            painter.disc(badge, 0.78 * em - 2.0, theme.surface);
            painter.text(
                &(cluster + 1).to_string(),
                badge,
                Type::new(theme.ink).small().bold(true),
            );
            painter.region(Target::Centroid { cluster }, Rect::around(badge, 1.6 * em, 1.6 * em));
        }
    }
}

/// The mark of a centroid.
fn cross(painter: &mut Painter<impl DrawingBackend>, (x, y): Point, cluster: usize, arm: f64) {
    painter.region(Target::Centroid { cluster }, Rect::around((x, y), 3.4 * arm, 3.4 * arm));
    for (colour, arm, width) in
        [(painter.theme.surface, arm + 1.5, 6.0), (painter.theme.cluster(cluster), arm, 3.0)]
    {
        painter.line(&[(x - arm, y - arm), (x + arm, y + arm)], colour, width);
        painter.line(&[(x - arm, y + arm), (x + arm, y - arm)], colour, width);
    }
}
