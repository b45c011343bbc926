//! A plot's frame: a light grid, ticks at round numbers, and the titles of both axes.

use std::ops::Range;

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::DrawingBackend;

use super::painter::{Look, Painter, Type};
use super::regions::{Point, Rect};

/// Maps data to the plot, with y upwards.
pub struct Axes {
    pub plot: Rect,
    pub x: Range<f64>,
    pub y: Range<f64>,
}

/// A tick's value and its label.
pub type Tick = (f64, String);

impl Axes {
    /// What is left for the plot beside the ticks and titles, with tick labels of `ems` on the left.
    pub fn plot_area(look: &Look, ems: f64) -> Rect {
        let em = look.font_size;
        let (left, top, bottom) = ((ems + 2.0) * em, 0.8 * em, 3.2 * em);
        Rect::new(
            left,
            top,
            (look.width - left - em).max(1.0),
            (look.height - top - bottom).max(1.0),
        )
    }

    /// Roughly the width of the widest label, in ems.
    pub fn label_ems(ticks: &[Tick]) -> f64 {
        0.55 * ticks.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(1) as f64
    }

    pub fn place(&self, (x, y): Point) -> Point {
        let share =
            |range: &Range<f64>, value: f64| (value - range.start) / (range.end - range.start);
        (
            self.plot.x + share(&self.x, x) * self.plot.width,
            self.plot.bottom() - share(&self.y, y) * self.plot.height,
        )
    }

    /// The data at a place, or at the nearest place within the plot.
    pub fn data(&self, (x, y): Point) -> Point {
        let value = |range: &Range<f64>, share: f64| {
            range.start + share.clamp(0.0, 1.0) * (range.end - range.start)
        };
        (
            value(&self.x, (x - self.plot.x) / self.plot.width),
            value(&self.y, (self.plot.bottom() - y) / self.plot.height),
        )
    }

    /// The grid's lines, each a rectangle one pixel thick.
    pub fn grid(&self, x_ticks: &[Tick], y_ticks: &[Tick]) -> Vec<Rect> {
        let upright = x_ticks.iter().map(|(x, _)| Rect {
            x: self.place((*x, 0.0)).0,
            width: 1.0,
            ..self.plot
        });
        let level = y_ticks.iter().map(|(y, _)| Rect {
            y: self.place((0.0, *y)).1,
            height: 1.0,
            ..self.plot
        });
        upright.chain(level).collect()
    }

    pub fn label(
        &self,
        painter: &mut Painter<impl DrawingBackend>,
        ticks: (&[Tick], &[Tick]),
        titles: (&str, &str),
    ) {
        let (em, plot) = (painter.look.font_size, self.plot);
        let small = Type::new(painter.theme.muted).small();
        // On a logarithmic axis round numbers crowd together, and a label with no room is left out.
        let mut free_from = f64::NEG_INFINITY;
        for (x, label) in ticks.0 {
            let (x, half) = (self.place((*x, 0.0)).0, painter.measure(label, small) / 2.0);
            if x - half >= free_from && x + half <= painter.look.width {
                painter.text(label, (x, plot.bottom() + 0.9 * em), small);
                free_from = x + half + 0.3 * em;
            }
        }
        for (y, label) in ticks.1 {
            painter.text(label, (plot.x - 0.4 * em, self.place((0.0, *y)).1), small.ending());
        }
        let (across, up) = (
            painter.fit(titles.0, plot.width, small),
            painter.fit(titles.1, plot.height + em, small),
        );
        painter.text(&across, (plot.centre().0, plot.bottom() + 2.4 * em), small);
        painter.text(&up, (0.7 * em, plot.centre().1), small.upward());
    }
}

/// Round numbers within `range`, with just enough decimals to tell them apart. There are at most
/// `most`, unless that would leave only one, which gives no scale.
pub fn round_ticks(range: &Range<f64>, most: f64) -> Vec<Tick> {
    // plotters asserts on a range that is not a number.
    if !(range.end - range.start).is_normal() {
        return Vec::new();
    }
    let up_to = |count: usize| RangedCoordf64::from(range.clone()).key_points(count);
    let most = (most as usize).max(3);
    let values = Some(up_to(most)).filter(|values| values.len() > 1).unwrap_or_else(|| up_to(5));
    let step =
        if let [first, second, ..] = values[..] { second - first } else { range.end - range.start };
    let decimals = (-(step.log10() + 1e-6).floor()).clamp(0.0, 12.0) as usize;
    values.into_iter().map(|value| (value, fixed(value, decimals))).collect()
}

/// A number with so many decimals, a true minus sign, and no sign on zero.
pub fn fixed(value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    let negative = value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit));
    if negative { format!("−{digits}") } else { digits }
}

/// A number in about five characters: three decimals if it is small, fewer as it grows.
pub fn short(value: f64) -> String {
    fixed(value, [10.0, 100.0, 1000.0].iter().filter(|&&bound| value.abs() < bound).count())
}
