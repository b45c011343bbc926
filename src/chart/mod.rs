//! Charts, drawn with plotters on any of its backends.
//!
//! A chart is plain data. Drawing it gives back the [`Regions`] that a pointer can hit, and
//! panning or zooming only changes a [`Camera`]. All lengths here are CSS pixels.

mod angle;
mod axes;
mod camera;
mod cloud;
mod curve;
mod dendrogram;
mod heading;
mod heatmap;
mod lines;
mod map;
mod painter;
mod raster;
mod regions;
mod silhouettes;
mod spikes;
mod theme;
mod values;
mod word_map;

use plotters::prelude::DrawingBackend;
use serde::Deserialize;

pub use angle::Angle;
pub use camera::{Camera, Gesture};
pub use cloud::Cloud;
pub use curve::Curve;
pub use dendrogram::{Branch, Dendrogram};
pub use heading::Heading;
pub use heatmap::{Band, Cover, Heatmap, Sheet, Tile, Window};
pub use lines::{Lines, Series};
pub use map::{Link, Map, MapPoints, Motion};
pub use painter::Look;
pub use regions::{Rect, Region, Regions, Target};
pub use silhouettes::{SilhouetteBar, SilhouettePlot};
pub use spikes::{Spike, Spikes};
pub use theme::{ClusterStyle, cluster_style};
pub use word_map::{PlacedWord, WordMap, WordRole};

use crate::Result;
use painter::Painter;

/// Any chart.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Figure {
    /// A table of numbers, coloured by size.
    Heatmap(Box<Heatmap>),
    /// A line through a few values.
    Curve(Curve),
    /// Named series over a numeric x.
    Lines(Lines),
    /// Documents as points.
    Map(Box<Map>),
    /// Two vectors.
    Angle(Angle),
    /// A bar for each term.
    Spikes(Spikes),
    /// A bar for each document.
    Silhouettes(SilhouettePlot),
    /// A tree of merges.
    Dendrogram(Dendrogram),
    /// A word cloud.
    Cloud(Cloud),
    /// Labelled words, with arrows.
    WordMap(WordMap),
}

impl Figure {
    /// The height that the chart takes, of the `look.height` that it may.
    pub fn height(&self, look: &Look) -> f64 {
        match self {
            Self::Heatmap(heatmap) => heatmap.height(look),
            Self::Dendrogram(tree) => tree.height(look),
            _ => look.height,
        }
    }

    /// Whether there is more to see by panning and zooming.
    pub fn can_steer(&self, look: &Look) -> bool {
        match self {
            Self::Heatmap(heatmap) => heatmap.overflows(look),
            Self::Map(map) => map.is_crowded(),
            _ => false,
        }
    }

    /// Whether this is `earlier` a little changed, so that the camera should stay where it is.
    pub fn continues(&self, earlier: &Self) -> bool {
        let alike = |a: usize, b: usize| a.max(b) <= 2 * a.min(b);
        match (self, earlier) {
            (Self::Heatmap(a), Self::Heatmap(b)) => {
                alike(a.tile.sheet.rows, b.tile.sheet.rows)
                    && alike(a.tile.sheet.columns, b.tile.sheet.columns)
            }
            (Self::Map(a), Self::Map(b)) => alike(a.points.x.len(), b.points.x.len()),
            _ => false,
        }
    }

    /// Where the camera is after `gesture`. With no camera yet, it starts where suits the chart.
    pub fn steer(&self, look: &Look, camera: Option<Camera>, gesture: Gesture) -> Camera {
        match self {
            Self::Heatmap(heatmap) => heatmap.steer(look, camera, gesture),
            Self::Map(map) if map.is_crowded() => {
                map.steer(look, camera.unwrap_or_default(), gesture)
            }
            _ => Camera::default(),
        }
    }

    /// The part of a heatmap's sheet that the camera sees, for which it needs a tile.
    pub fn window(&self, look: &Look, camera: Camera) -> Option<Window> {
        match self {
            Self::Heatmap(heatmap) => Some(heatmap.window(look, camera)),
            _ => None,
        }
    }

    /// What a place on the chart stands for: on a map its x and y, on a dendrogram the k of a cut there.
    pub fn data_at(&self, look: &Look, camera: Camera, place: (f64, f64)) -> Option<(f64, f64)> {
        match self {
            Self::Map(map) => Some(map.axes(look, camera).data(place)),
            Self::Dendrogram(tree) => Some((tree.k_at(look, place) as f64, 0.0)),
            _ => None,
        }
    }

    /// Draws the chart on a backend of `look.width` × [`Self::height`], times `look.scale`.
    pub fn draw(
        &self,
        backend: impl DrawingBackend,
        look: &Look,
        camera: Camera,
    ) -> Result<Regions> {
        let mut painter = Painter::new(backend, look);
        match self {
            Self::Heatmap(heatmap) => heatmap.draw(&mut painter, camera),
            Self::Angle(angle) => angle.draw(&mut painter),
            Self::Spikes(spikes) => spikes.draw(&mut painter),
            Self::Silhouettes(plot) => plot.draw(&mut painter),
            Self::Dendrogram(tree) => tree.draw(&mut painter),
            Self::Cloud(cloud) => cloud.draw(&mut painter),
            Self::WordMap(map) => map.draw(&mut painter),
            Self::Curve(curve) => curve.draw(&mut painter),
            Self::Lines(lines) => lines.draw(&mut painter),
            Self::Map(map) => map.draw(&mut painter, camera),
        }
        painter.finish()
    }
}
