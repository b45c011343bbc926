//! One thin bar for each term, or each run of terms, with the tallest named.

use plotters::prelude::DrawingBackend;
use serde::{Deserialize, Serialize};

use super::axes::{Axes, Tick, round_ticks};
use super::painter::{Painter, Type};
use super::regions::{Rect, Taken, Target};
use crate::ranking::best_indices;

/// The most bars in a chart, and the most that are named.
const BARS: usize = 240;
const NAMED: usize = 7;

/// One bar, which may stand for several terms.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Spike {
    /// The place of its first term and of the one after its last, from 1.
    pub span: (usize, usize),
    /// Its highest term.
    pub term: String,
    /// That term's value.
    pub value: f64,
    /// The highest value among its terms that are kept; the rest of the bar is grey.
    pub kept: f64,
}

impl Spike {
    /// Bars for `count` terms, each given as its name, its value and whether it is kept. For a
    /// `logarithmic` x axis, the bars are of even width on that axis.
    pub fn gather<'a>(
        count: usize,
        logarithmic: bool,
        at: impl Fn(usize) -> (&'a str, f64, bool),
    ) -> Vec<Self> {
        let edge = |bar: usize| match bar as f64 / BARS as f64 {
            share if logarithmic => ((count + 1) as f64).powf(share).round() as usize - 1,
            share => (share * count as f64).round() as usize,
        };
        let spike = |bar: usize| {
            let terms = (edge(bar)..edge(bar + 1)).map(&at);
            let kept = terms
                .clone()
                .filter(|&(.., kept)| kept)
                .map(|(_, value, _)| value)
                .fold(0.0, f64::max);
            let (term, value, _) =
                terms.reduce(|highest, next| if next.1 > highest.1 { next } else { highest })?;
            Some(Self { span: (edge(bar) + 1, edge(bar + 1) + 1), term: term.into(), value, kept })
        };
        (0..BARS).filter_map(spike).collect()
    }
}

/// A bar chart over terms.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Spikes {
    /// The bars.
    pub spikes: Vec<Spike>,
    /// Whether both axes are logarithmic.
    pub logarithmic: bool,
    /// The cluster whose colour the bars take.
    pub cluster: Option<usize>,
    /// The title of the x axis.
    pub x_title: String,
    /// The title of the y axis.
    pub y_title: String,
}

impl Spikes {
    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>) {
        let (em, theme) = (painter.look.font_size, painter.theme);
        let scale =
            |value: f64| if self.logarithmic { value.max(0.5).log10() } else { value.max(0.0) };
        let highest = scale(self.spikes.iter().map(|spike| spike.value).fold(1e-9, f64::max));
        let x = scale(1.0)..scale(self.spikes.last().map_or(2, |spike| spike.span.1) as f64);
        let y = scale(0.0)..highest + 0.2 * (highest - scale(0.0));
        let ticks = |range: &std::ops::Range<f64>, most: f64| -> Vec<Tick> {
            if self.logarithmic {
                let steps: &[u64] = if range.end < 1.5 { &[1, 2, 5] } else { &[1] };
                let powers = (0..=range.end as u32).map(|power| 10_u64.pow(power));
                let values = powers.flat_map(|power| steps.iter().map(move |step| step * power));
                let ticks = values.map(|value| (scale(value as f64), value.to_string()));
                ticks.filter(|&(place, _)| place <= range.end).collect()
            } else {
                round_ticks(range, most)
            }
        };
        let (mut x_ticks, y_ticks) = (
            ticks(&x, painter.look.width / (7.0 * em)),
            ticks(&y, painter.look.height / (3.5 * em)),
        );
        if !self.logarithmic {
            // The bar of place n runs from n to n + 1, and its number stands under its middle.
            x_ticks.retain(|&(tick, _)| tick.fract() == 0.0 && tick < x.end);
            x_ticks.iter_mut().for_each(|(tick, _)| *tick += 0.5);
        }
        let axes = Axes { plot: Axes::plot_area(painter.look, Axes::label_ems(&y_ticks)), x, y };
        axes.grid(&[], &y_ticks).into_iter().for_each(|line| painter.fill(line, theme.grid));

        let bar = |spike: &Spike, value: f64| {
            let [(left, top), (right, _)] = [spike.span.0, spike.span.1]
                .map(|place| axes.place((scale(place as f64), scale(value))));
            Rect::new(
                left,
                top,
                (right - left - f64::from(right - left > 4.0)).max(1.0),
                axes.plot.bottom() - top,
            )
        };
        for (index, spike) in self.spikes.iter().enumerate() {
            painter.fill(bar(spike, spike.value), theme.faint);
            painter.fill(
                bar(spike, spike.kept),
                self.cluster.map_or(theme.accent, |cluster| theme.cluster(cluster)),
            );
            painter.region(
                Target::Point { index },
                Rect { y: axes.plot.y, height: axes.plot.height, ..bar(spike, 0.0) },
            );
        }

        let mut taken = Taken::new(
            axes.plot.inset(-0.5 * em),
            self.spikes.iter().map(|spike| bar(spike, spike.value)).collect(),
        );
        let setting = Type::new(theme.ink).small();
        for index in best_indices(
            self.spikes
                .iter()
                .map(|spike| spike.value)
                .enumerate()
                .filter(|&(_, value)| value > 0.0),
            NAMED,
        ) {
            let (spike, text) =
                (&self.spikes[index], painter.fit(&self.spikes[index].term, 8.0 * em, setting));
            let (top, width) = (bar(spike, spike.value), painter.measure(&text, setting) + 4.0);
            let sides = [top.centre().0 - width / 2.0, top.x, top.right() - width];
            let above = |lines: f64| sides.map(|x| Rect::new(x, top.y - lines * em, width, em));
            if let Some(rect) = taken.claim([1.1, 2.15].into_iter().flat_map(above)) {
                painter.text(&text, rect.centre(), setting);
            }
        }
        axes.label(painter, (&x_ticks, &y_ticks), (&self.x_title, &self.y_title));
    }
}
