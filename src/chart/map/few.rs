//! A map of a few documents, made to be read from the back of a room.
//!
//! Short sentences often land on the very same spot. Their numbered markers fan out from it, each
//! tied to its true place by a dotted line, and links between them name the words that they share.

use plotters::prelude::DrawingBackend;

use super::{Link, Map, cross, spread};
use crate::chart::axes::Axes;
use crate::chart::painter::{Painter, Type};
use crate::chart::regions::{Point, Rect, Taken, Target, between, distance};
use crate::chart::theme::{ink_on, marker, mix};

impl Map {
    pub(super) fn draw_few(&self, painter: &mut Painter<impl DrawingBackend>, axes: &Axes) {
        let (em, theme, plot) = (painter.look.font_size, painter.theme, axes.plot);
        let exact: Vec<Point> = self.points.iter().map(|point| axes.place(point)).collect();
        let centroids: Vec<Point> =
            self.centroids.iter().map(|&centroid| axes.place(centroid)).collect();
        let radius = 0.8 * em;
        let gap = (0.6 * (plot.width * plot.height / exact.len() as f64).sqrt())
            .clamp(2.6 * radius, 6.8 * em);
        // While k-means is stepped through, distances matter more than links, and markers stay put.
        let stepping = self.motion.is_some();
        let newcomer: Vec<Rect> =
            self.newcomer_marks(painter, axes).into_iter().flat_map(<[Rect; 2]>::from).collect();
        let avoided: Vec<Point> =
            centroids.iter().copied().chain(newcomer.iter().map(|mark| mark.centre())).collect();
        let (gap, fixed) = if stepping { (2.6 * radius, &[][..]) } else { (gap, &avoided[..]) };
        let places = spread::apart(&exact, fixed, gap, 2.2 * radius, plot.inset(1.5 * radius));
        self.draw_spokes(painter, axes, &places);
        let colour = |index: usize| {
            self.clusters.get(index).map_or(theme.faint, |&cluster| theme.cluster(cluster))
        };

        for (index, (&exact, &place)) in exact.iter().zip(&places).enumerate() {
            if distance(exact, place) > radius {
                painter.dotted(exact, place, mix(colour(index), theme.surface, 0.35));
                painter.disc(exact, 2.5, colour(index));
            }
        }
        let ends = |link: &Link| Some((*places.get(link.ends.0)?, *places.get(link.ends.1)?));
        for (from, to) in self.points.links.iter().filter_map(ends) {
            painter.line(&[from, to], theme.faint, 1.5);
        }

        let mut taken = Taken::new(plot, newcomer);
        for (index, (&place, &document)) in places.iter().zip(&self.points.documents).enumerate() {
            let cluster = self.clusters.get(index).copied();
            let faded = self.cluster.is_some() && self.cluster != cluster;
            let fill = if faded { mix(colour(index), theme.surface, 0.75) } else { colour(index) };
            if self.document == Some(document) {
                painter.ring(place, 1.65 * radius, theme.ink, 2.0);
            }
            painter.polygon(&marker(cluster.unwrap_or(0), place, radius), fill);
            painter.text(
                &(document + 1).to_string(),
                (place.0, place.1 + 0.5),
                Type::new(ink_on(fill)).small().bold(true),
            );
            let rect = Rect::around(place, 2.3 * radius, 2.3 * radius);
            taken.rects.push(rect);
            painter.region(Target::Point { index }, rect);
        }

        self.draw_trails(painter, axes);
        for (cluster, &place) in centroids.iter().enumerate() {
            // A start lies on a marker, whose number must stay in sight.
            if places.iter().any(|&marker| distance(marker, place) < radius) {
                painter.ring(place, 1.45 * radius, theme.cluster(cluster), 3.0);
                painter.region(
                    Target::Centroid { cluster },
                    Rect::around(place, 3.0 * radius, 3.0 * radius),
                );
            } else {
                cross(painter, place, cluster, 0.42 * em);
            }
            taken.rects.push(Rect::around(place, 1.1 * em, 1.1 * em));
        }

        for (index, link) in self.points.links.iter().enumerate() {
            if let Some(rect) =
                ends(link).and_then(|ends| name_link(painter, &mut taken, link, ends))
            {
                painter.region(Target::Link { index }, rect);
            }
        }
        // The documents' own words keep off the links too.
        for (from, to) in self.points.links.iter().filter_map(ends) {
            let steps = (distance(from, to) / em).ceil();
            taken.rects.extend(
                (1..steps as usize)
                    .map(|step| Rect::around(between(from, to, step as f64 / steps), 2.0, 2.0)),
            );
        }
        for (label, &place) in self.points.labels.iter().zip(&places) {
            name_point(painter, &mut taken, label, place, 1.35 * radius);
        }
    }
}

/// Writes the shared words on a link, or as many as there is room for, or beside it.
fn name_link(
    painter: &mut Painter<impl DrawingBackend>,
    taken: &mut Taken,
    link: &Link,
    (from, to): (Point, Point),
) -> Option<Rect> {
    let (em, setting) = (painter.look.font_size, Type::new(painter.theme.ink).small().bold(true));
    let length = distance(from, to).max(1.0);
    let across = ((to.1 - from.1) / length, (from.0 - to.0) / length);
    let tries = [(2, 0.0), (1, 0.0), (1, 0.9 * em), (1, -0.9 * em), (1, 1.6 * em), (1, -1.6 * em)];
    tries.into_iter().find_map(|(words, aside)| {
        let text =
            painter.fit(&link.words[..link.words.len().min(words)].join(", "), 10.0 * em, setting);
        let width = painter.measure(&text, setting) + 0.4 * em;
        let at = |share: f64| {
            let (x, y) = between(from, to, share);
            Rect::around((x + aside * across.0, y + aside * across.1), width, 1.15 * em)
        };
        let rect = taken.claim([0.5, 0.42, 0.58, 0.32, 0.68].map(at))?;
        painter.fill(rect, painter.theme.surface);
        painter.text(&text, rect.centre(), setting);
        Some(rect)
    })
}

/// Writes the start of a document beside its marker, if any side has room.
fn name_point(
    painter: &mut Painter<impl DrawingBackend>,
    taken: &mut Taken,
    label: &str,
    (x, y): Point,
    away: f64,
) {
    let (em, setting) = (painter.look.font_size, Type::new(painter.theme.muted).small());
    for most in [11.0 * em, 7.0 * em] {
        let text = painter.fit(label, most, setting);
        let (width, height) = (painter.measure(&text, setting) + 4.0, 1.1 * em);
        let (dx, dy) = (away + width / 2.0, away + height / 2.0);
        let sides = [
            (dx, 0.0),
            (-dx, 0.0),
            (0.0, dy),
            (0.0, -dy),
            (dx / 2.0, dy),
            (-dx / 2.0, dy),
            (dx / 2.0, -dy),
            (-dx / 2.0, -dy),
        ];
        if let Some(rect) =
            taken.claim(sides.map(|(dx, dy)| Rect::around((x + dx, y + dy), width, height)))
        {
            return painter.text(&text, rect.centre(), setting);
        }
    }
}
