//! Labelled words on a plane, with arrows between some of them.

use plotters::prelude::DrawingBackend;
use serde::{Deserialize, Serialize};

use super::axes::{Axes, round_ticks};
use super::painter::{Painter, Type};
use super::regions::{Point, Rect, Taken, Target, between, distance};

/// Why a word is on the map.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum WordRole {
    /// The reader asked about it.
    Given,
    /// It is an answer.
    Found,
    /// It is there for comparison.
    Other,
    /// It is no word, but a place that arithmetic leads to.
    Point,
}

/// One word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlacedWord {
    /// The word.
    pub label: String,
    /// Why it is there.
    pub role: WordRole,
    /// How far across.
    pub x: f64,
    /// How far up.
    pub y: f64,
}

/// A map of words. Both axes have one scale, so that parallel arrows look parallel.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct WordMap {
    /// Where labels would collide, the earlier word gets the room.
    pub words: Vec<PlacedWord>,
    /// From one word to another, by index.
    pub arrows: Vec<(usize, usize)>,
    /// Dotted lines, likewise.
    pub links: Vec<(usize, usize)>,
    /// The title of the x axis.
    pub x_title: String,
    /// The title of the y axis.
    pub y_title: String,
}

impl WordMap {
    fn axes(&self, plot: Rect, em: f64) -> Axes {
        let extent = |of: fn(&PlacedWord) -> f64| {
            let values = || self.words.iter().map(of).filter(|value| value.is_finite());
            let [low, high] = [f64::min, f64::max].map(|pick| values().reduce(pick).unwrap_or(0.0));
            ((low + high) / 2.0, high - low)
        };
        let (x, y) = (extent(|word| word.x), extent(|word| word.y));
        let per_pixel =
            (x.1 / (plot.width - 6.0 * em).max(1.0)).max(y.1 / (plot.height - 3.5 * em).max(1.0));
        let per_pixel = if per_pixel > 1e-12 { per_pixel } else { 0.01 };
        let range = |middle: f64, pixels: f64| {
            middle - per_pixel * pixels / 2.0..middle + per_pixel * pixels / 2.0
        };
        Axes { plot, x: range(x.0, plot.width), y: range(y.0, plot.height) }
    }

    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>) {
        let (theme, em) = (painter.theme, painter.look.font_size);
        let axes = self.axes(Axes::plot_area(painter.look, 2.2), em);
        let ticks = (
            round_ticks(&axes.x, axes.plot.width / (6.0 * em)),
            round_ticks(&axes.y, axes.plot.height / (5.0 * em)),
        );
        axes.grid(&ticks.0, &ticks.1).into_iter().for_each(|line| painter.fill(line, theme.grid));
        axes.label(painter, (&ticks.0, &ticks.1), (&self.x_title, &self.y_title));

        let place = |word: &PlacedWord| {
            Some(axes.place((word.x, word.y))).filter(|&at| axes.plot.contains(at))
        };
        let ends = |&(from, to): &(usize, usize)| {
            place(self.words.get(from)?).zip(place(self.words.get(to)?))
        };
        let mut marks: Vec<_> = self
            .words
            .iter()
            .filter_map(place)
            .map(|at| Rect::around(at, 0.4 * em, 0.4 * em))
            .collect();
        self.links
            .iter()
            .filter_map(ends)
            .for_each(|(from, to)| painter.dotted(from, to, theme.muted));
        for (from, to) in
            self.arrows.iter().filter_map(ends).filter(|&(from, to)| distance(from, to) > em)
        {
            painter.arrow(
                from,
                between(from, to, 1.0 - 0.4 * em / distance(from, to)),
                theme.accent,
                2.2,
            );
            marks.extend(
                (1..40).map(|at| Rect::around(between(from, to, f64::from(at) / 40.0), 3.0, 3.0)),
            );
        }

        let mut taken = Taken::new(axes.plot, marks);
        for (index, word) in self.words.iter().enumerate() {
            let Some(at) = place(word) else { continue };
            let (mark, radius, setting) = match word.role {
                WordRole::Given => (theme.highlight, 0.34, Type::new(theme.ink).bold(true)),
                WordRole::Found | WordRole::Point => {
                    (theme.accent, 0.28, Type::new(theme.accent).bold(true))
                }
                WordRole::Other => (theme.faint, 0.18, Type::new(theme.muted).small()),
            };
            match word.role {
                WordRole::Point => painter.ring(at, 0.36 * em, mark, 1.5),
                _ => painter.disc(at, radius * em, mark),
            }
            painter.region(Target::Point { index }, Rect::around(at, em, em));
            let label = painter.fit(&word.label, 12.0 * em, setting);
            let size = (painter.measure(&label, setting) + 2.0, 1.05 * em);
            let rings = if word.role == WordRole::Other { 1 } else { 4 };
            let spots =
                (0..rings).flat_map(|ring| around(at, size, (0.4 + 1.1 * f64::from(ring)) * em));
            if let Some(rect) = taken.claim(spots).filter(|_| !label.is_empty()) {
                let edge = (at.0.clamp(rect.x, rect.right()), at.1.clamp(rect.y, rect.bottom()));
                if distance(at, edge) > em {
                    painter.line(&[at, edge], theme.faint, 1.0);
                }
                painter.text(&label, rect.centre(), setting);
                painter.region(Target::Point { index }, rect);
            }
        }
    }
}

/// Places for a label on each side of a point, `gap` away from it.
fn around((x, y): Point, (width, height): (f64, f64), gap: f64) -> impl Iterator<Item = Rect> {
    let sides = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)];
    sides.into_iter().map(move |(across, down)| {
        let centre = (
            x + f64::from(across) * (width / 2.0 + gap),
            y + f64::from(down) * (height / 2.0 + gap),
        );
        Rect::around(centre, width, height)
    })
}
