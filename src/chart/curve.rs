//! A line through a few values, such as the elbow curve.

use plotters::prelude::DrawingBackend;
use serde::Deserialize;

use super::axes::{Axes, Tick, round_ticks};
use super::painter::{Painter, Type};
use super::regions::{Rect, Target};
use super::theme::mix;

/// Values at x = `first`, `first` + 1 and so on.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Curve {
    /// The y of each point.
    pub values: Vec<f64>,
    /// The x of the first.
    pub first: usize,
    /// Leaves room for this many points before the first, to line up with another curve.
    pub indent: usize,
    /// The title of the x axis.
    pub x_title: String,
    /// The title of the y axis.
    pub y_title: String,
    /// The index of the point that is chosen.
    pub chosen: Option<usize>,
    /// The index of a point to name, and its name.
    pub note: Option<(usize, String)>,
}

impl Curve {
    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>) {
        let (em, theme) = (painter.look.font_size, painter.theme);
        let (low, high) = self
            .values
            .iter()
            .fold((f64::MAX, f64::MIN), |(low, high), &y| (low.min(y), high.max(y)));
        let margin = if high > low { 0.12 * (high - low) } else { 1.0 };
        let y = low - margin..high + margin;
        let mut y_ticks = round_ticks(&y, painter.look.height / (3.0 * em));
        y_ticks.retain(|&(tick, _)| tick >= 0.0 || low < 0.0);
        let plot = Axes::plot_area(painter.look, Axes::label_ems(&y_ticks).max(2.8));
        let axes =
            Axes { plot, x: -0.5 - self.indent as f64..self.values.len().max(1) as f64 - 0.5, y };

        let step = plot.width / (self.values.len().max(1) + self.indent) as f64;
        let labelled = (0..self.values.len()).step_by((1.6 * em / step).ceil() as usize);
        let x_ticks: Vec<Tick> =
            labelled.map(|index| (index as f64, (self.first + index).to_string())).collect();
        let places: Vec<_> = self
            .values
            .iter()
            .enumerate()
            .map(|(index, &y)| axes.place((index as f64, y)))
            .collect();
        let column = |index: usize| Rect { x: places[index].0 - step / 2.0, width: step, ..plot };
        let chosen = self.chosen.filter(|&index| index < places.len());

        if let Some(index) = chosen {
            painter.fill(column(index), mix(theme.surface, theme.accent, 0.1));
        }
        axes.grid(&[], &y_ticks).into_iter().for_each(|line| painter.fill(line, theme.grid));
        axes.label(painter, (&x_ticks, &y_ticks), (&self.x_title, &self.y_title));
        painter.line(&places, theme.accent, 2.0);
        for (index, &place) in places.iter().enumerate() {
            let radius = (0.3 * em).min(step / 2.5);
            painter.disc(
                place,
                if chosen == Some(index) { 0.45 * em } else { radius },
                theme.accent,
            );
            if chosen != Some(index) && radius > 3.0 {
                painter.disc(place, radius - 2.0, theme.surface);
            }
            painter.region(Target::Point { index }, column(index));
        }
        if let Some((index, note)) = &self.note
            && let Some(&(x, y)) = places.get(*index)
        {
            let setting = Type::new(theme.ink).small().bold(true).starting();
            let x = (x + 0.5 * em).min(plot.right() - painter.measure(note, setting));
            painter.text(note, (x, (y - 1.1 * em).max(0.6 * em)), setting);
        }
    }
}
