//! Named series over a numeric x, such as a loss over the steps of training.

use std::ops::Range;

use plotters::prelude::DrawingBackend;
use serde::Deserialize;

use super::axes::{Axes, Tick, fixed, round_ticks};
use super::painter::{Painter, Type};
use super::regions::{Point, Rect, Target};

/// The least width that a pointer is asked to hit.
const REACH: f64 = 4.0;

/// One line. A point that its axes cannot show is left out.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Series {
    /// Written at its right end, unless empty.
    pub name: String,
    /// The x of each point, rising or falling.
    pub x: Vec<f64>,
    /// The y of each.
    pub y: Vec<f64>,
}

/// Lines on shared axes. A pointer hits the points of the first.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Lines {
    /// The lines.
    pub series: Vec<Series>,
    /// The title of the x axis.
    pub x_title: String,
    /// The title of the y axis.
    pub y_title: String,
    /// Whether the x axis is logarithmic.
    pub log_x: bool,
    /// Whether the y axis is.
    pub log_y: bool,
    /// The index of a point to mark on each line.
    pub marked: Option<usize>,
}

impl Lines {
    /// The points that can be shown, each with its index, in the axes' own terms.
    fn points(&self, series: &Series) -> Vec<(usize, Point)> {
        let scale = |value: f64, log: bool| if log { value.log10() } else { value };
        let points = series.x.iter().zip(&series.y);
        let scaled = points.map(|(&x, &y)| (scale(x, self.log_x), scale(y, self.log_y)));
        scaled.enumerate().filter(|(_, (x, y))| x.is_finite() && y.is_finite()).collect()
    }

    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>) {
        let (look, theme, em) = (painter.look, painter.theme, painter.look.font_size);
        let lines: Vec<_> = self.series.iter().map(|series| self.points(series)).collect();
        let all = || lines.iter().flatten().map(|&(_, point)| point);
        let (x, whole_x) = extent(all().map(|(x, _)| x));
        let (y, whole_y) = extent(all().map(|(_, y)| y));
        let y_ticks = ticks(&y, look.height / (3.0 * em), self.log_y, whole_y);
        let mut plot = Axes::plot_area(look, Axes::label_ems(&y_ticks));
        let name = |colour| Type::new(colour).small().bold(true).starting();
        let widths =
            self.series.iter().map(|series| painter.measure(&series.name, name(theme.ink)));
        let margin = widths.fold(0.0, f64::max).min(plot.width / 3.0);
        let widest = Axes::label_ems(&ticks(&x, 3.0, self.log_x, whole_x));
        // The last tick's label can reach past the plot by half its width.
        plot.width = (plot.width - margin.max((widest / 2.0 - 1.0) * em)).max(1.0);
        let x_ticks = ticks(&x, plot.width / ((widest + 1.5) * em), self.log_x, whole_x);
        let axes = Axes { plot, x, y };
        axes.grid(&[], &y_ticks).into_iter().for_each(|line| painter.fill(line, theme.grid));
        axes.label(painter, (&x_ticks, &y_ticks), (&self.x_title, &self.y_title));

        let mut ends = Vec::new();
        for (line, points) in lines.iter().enumerate() {
            let colour = if lines.len() == 1 { theme.accent } else { theme.cluster(line) };
            let mut places: Vec<_> =
                points.iter().map(|&(at, point)| (at, axes.place(point))).collect();
            places.sort_by(|a, b| a.1.0.total_cmp(&b.1.0));
            painter.line(&outline(&places), colour, 2.0);
            for &(index, place) in &places {
                if self.marked == Some(index) {
                    painter.dotted(place, (place.0, plot.bottom()), theme.faint);
                    painter.disc(place, 0.42 * em, theme.highlight);
                } else if places.len() as f64 * 0.7 * em < plot.width {
                    painter.disc(place, 0.2 * em, colour);
                }
            }
            ends.extend(places.last().map(|&(_, (_, y))| (y, line, colour)));
            if line == 0 {
                add_regions(painter, places, plot);
            }
        }

        // From the lowest up, each name stands at its line's end or just above the name before.
        ends.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut lowest = plot.bottom() + ends.len() as f64 * em;
        for (rank, &(y, line, colour)) in ends.iter().enumerate() {
            lowest = y.max((ends.len() - rank) as f64 * em - 0.3 * em).min(lowest - em);
            let words = painter.fit(&self.series[line].name, margin, name(colour));
            painter.text(&words, (plot.right() + 0.4 * em, lowest), name(colour));
        }
    }
}

/// A range with a little room around the values, and whether all of them are whole.
fn extent(values: impl Iterator<Item = f64> + Clone) -> (Range<f64>, bool) {
    let low = values.clone().reduce(f64::min).unwrap_or(0.0);
    let high = values.clone().fold(low, f64::max);
    let margin = if high > low { 0.05 * (high - low) } else { 1.0 };
    (low - margin..high + margin, values.into_iter().all(|value| value.fract() == 0.0))
}

/// About `most` ticks. On a logarithmic axis the range is of exponents.
fn ticks(range: &Range<f64>, most: f64, log: bool, whole: bool) -> Vec<Tick> {
    if !log {
        let ticks = round_ticks(range, most).into_iter();
        let kept = ticks.filter(|(value, _)| !whole || (value - value.round()).abs() < 1e-9);
        return kept.map(|tick| if whole { (tick.0, grouped(tick.0)) } else { tick }).collect();
    }
    let decades = range.end - range.start;
    if decades < 1.0 {
        let ticks = round_ticks(&(10f64.powf(range.start)..10f64.powf(range.end)), most);
        return ticks.into_iter().map(|(value, label)| (value.log10(), label)).collect();
    }
    let leading: &[f64] = if 3.0 * decades <= most.max(4.0) { &[1.0, 2.0, 5.0] } else { &[1.0] };
    let powers = (range.start.floor() as i32..=range.end as i32)
        .step_by((decades / most.max(2.0)).ceil() as usize);
    let tick = |power: i32, digit: f64| {
        let label = match power {
            -4..0 => fixed(digit * 10f64.powi(power), -power as usize),
            0..=7 => grouped(digit * 10f64.powi(power)),
            _ => format!("{digit}e{power}"),
        };
        (f64::from(power) + digit.log10(), label)
    };
    let all = powers.flat_map(|power| leading.iter().map(move |&digit| tick(power, digit)));
    all.filter(|(exponent, _)| range.contains(exponent)).collect()
}

/// A whole number, with a thin space between the thousands of a long one, as any language reads it.
fn grouped(value: f64) -> String {
    let mut label = fixed(value, 0);
    let (end, digits) = (label.len(), label.trim_start_matches('−').len());
    if digits > 4 {
        (3..digits).step_by(3).for_each(|back| label.insert(end - back, '\u{202f}'));
    }
    label
}

/// The highest and the lowest place in each column of pixels, which draw the same line as all do.
fn outline(places: &[(usize, Point)]) -> Vec<Point> {
    let columns = places.chunk_by(|a, b| a.1.0.floor() == b.1.0.floor());
    let extremes = columns.flat_map(|column| {
        let by_height = |a: &usize, b: &usize| column[*a].1.1.total_cmp(&column[*b].1.1);
        let mut both = [(0..column.len()).min_by(by_height), (0..column.len()).max_by(by_height)];
        both.sort();
        both.into_iter().flatten().map(|at| column[at].1)
    });
    let mut outline: Vec<_> = extremes.collect();
    outline.dedup();
    outline
}

/// Gives each point the strip that is nearest to it, leaving out points that are too close to hit.
fn add_regions(
    painter: &mut Painter<impl DrawingBackend>,
    mut places: Vec<(usize, Point)>,
    plot: Rect,
) {
    places.dedup_by(|next, kept| next.1.0 - kept.1.0 < REACH);
    let mut left = plot.x;
    for (at, &(index, (x, _))) in places.iter().enumerate() {
        let right = places.get(at + 1).map_or(plot.right(), |next| (x + next.1.0) / 2.0);
        painter.region(Target::Point { index }, Rect { x: left, width: right - left, ..plot });
        left = right;
    }
}
