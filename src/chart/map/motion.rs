//! k-means on the move: where the centroids have been, and what the next half-step will do.

use plotters::prelude::DrawingBackend;
use serde::Deserialize;

use super::Map;
use crate::chart::axes::Axes;
use crate::chart::painter::Painter;
use crate::chart::regions::{Point, between, distance};
use crate::chart::theme::mix;

/// Beyond this many points, lines to their centroids would only be a blur.
const MOST_SPOKES: usize = 300;

/// The past and the next step of a run.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Motion {
    /// Where each centroid has been.
    pub trails: Vec<Vec<(f64, f64)>>,
    /// The cluster that each point is about to be given, if any.
    pub next_labels: Vec<usize>,
    /// Where each centroid is about to be, if anywhere.
    pub next_centroids: Vec<(f64, f64)>,
}

impl Map {
    /// A line from each point to the centroid that is about to take it, darker if that is a change.
    pub(super) fn draw_spokes(
        &self,
        painter: &mut Painter<impl DrawingBackend>,
        axes: &Axes,
        places: &[Point],
    ) {
        let Some(motion) = self.motion.as_ref().filter(|_| places.len() <= MOST_SPOKES) else {
            return;
        };
        for (index, (&place, &cluster)) in places.iter().zip(&motion.next_labels).enumerate() {
            let Some(centroid) = self.centroids.get(cluster).map(|&centroid| axes.place(centroid))
            else {
                continue;
            };
            let changes = self.clusters.get(index).is_some_and(|&now| now != cluster);
            if axes.plot.contains(place) && axes.plot.contains(centroid) {
                let colour = mix(
                    painter.theme.cluster(cluster),
                    painter.theme.surface,
                    if changes { 0.0 } else { 0.55 },
                );
                painter.line(&[place, centroid], colour, if changes { 2.0 } else { 1.0 });
            }
        }
    }

    pub(super) fn draw_trails(&self, painter: &mut Painter<impl DrawingBackend>, axes: &Axes) {
        let (Some(motion), em, theme) = (&self.motion, painter.look.font_size, painter.theme)
        else {
            return;
        };
        for (cluster, trail) in motion.trails.iter().enumerate() {
            let trail: Vec<Point> = trail.iter().map(|&place| axes.place(place)).collect();
            for leg in
                trail.windows(2).filter(|leg| leg.iter().all(|&place| axes.plot.contains(place)))
            {
                painter.line(leg, mix(theme.cluster(cluster), theme.ink, 0.4), 2.0);
                painter.disc(leg[0], 3.0, mix(theme.cluster(cluster), theme.ink, 0.4));
            }
        }
        let coming = motion.next_centroids.iter().map(|&place| axes.place(place)).enumerate();
        for (cluster, to) in coming.filter(|&(_, place)| axes.plot.contains(place)) {
            // A start is a point itself, so its ring goes around that point's marker.
            let from = self.centroids.get(cluster).map(|&place| axes.place(place));
            let radius = if from.is_none() && !self.is_crowded() { 1.3 * em } else { 0.6 * em };
            painter.ring(to, radius, theme.surface, 5.0);
            painter.ring(to, radius, theme.cluster(cluster), 2.5);
            if let Some(from) =
                from.filter(|&from| axes.plot.contains(from) && distance(from, to) > 1.5 * em)
            {
                painter.arrow(from, between(to, from, radius / distance(from, to)), theme.ink, 1.5);
            }
        }
    }
}
