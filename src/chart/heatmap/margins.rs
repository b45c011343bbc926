//! What stands around a heatmap's cells: labels, the legend and the scroll bars.

use plotters::prelude::DrawingBackend;

use super::layout::{Layout, numbers_width};
use super::{Band, Bins, Heatmap};
use crate::chart::Camera;
use crate::chart::axes::{fixed, short};
use crate::chart::painter::{Painter, Type};
use crate::chart::regions::{Rect, Target};

/// Every bin if each has `room`; else evenly spaced ones, the same ones however the chart is panned.
fn labelled(
    bins: &[(f64, f64)],
    band: Band,
    room: f64,
) -> impl Iterator<Item = (usize, (f64, f64))> {
    let size = bins.first().map_or(room, |&(_, size)| size);
    let every = if size >= room { 1 } else { (2.0 * room / size).ceil() as usize };
    bins.iter()
        .copied()
        .enumerate()
        .filter(move |(bin, _)| (band.first / band.stride + bin).is_multiple_of(every))
}

impl Heatmap {
    pub(super) fn draw_row_labels(
        &self,
        painter: &mut Painter<impl DrawingBackend>,
        bins: &Bins,
        plot: Rect,
    ) {
        let (em, theme, tile) = (painter.look.font_size, painter.theme, &self.tile);
        let numbers = numbers_width(tile.sheet.rows, em);
        for (row, (y, height)) in labelled(&bins.rows, tile.window.rows, 1.2 * em) {
            let middle = y + height / 2.0;
            if !(plot.y..=plot.bottom()).contains(&middle) {
                continue;
            }
            let picked = self.row == Some(tile.row_ids[row]);
            let setting = Type::new(theme.ink).bold(picked);
            let setting = if height < 1.8 * em { setting.small() } else { setting };
            if let Some((number, text)) = tile.row_labels[row].split_once('\t') {
                let colour = if picked { theme.highlight } else { theme.muted };
                painter.text(
                    number,
                    (numbers + 2.0, middle),
                    Type::new(colour).small().bold(picked).ending(),
                );
                let room = plot.x - numbers - 1.1 * em;
                // A letter and an ellipsis would say nothing.
                if room > 2.5 * em || painter.measure(text, setting) <= room {
                    let text = painter.fit(text, room, setting);
                    painter.text(&text, (numbers + 0.6 * em, middle), setting.starting());
                }
            } else {
                let text = painter.fit(&tile.row_labels[row], plot.x - 0.7 * em, setting);
                painter.text(&text, (plot.x - 0.6 * em, middle), setting.ending());
            }
            painter.region(
                Target::Row { row },
                Rect::around((plot.x / 2.0, middle), plot.x, height.max(em)),
            );
        }
    }

    /// Labels are level if they fit, in two tiers if they then fit, and upright otherwise.
    pub(super) fn draw_column_labels(
        &self,
        painter: &mut Painter<impl DrawingBackend>,
        bins: &Bins,
        plot: Rect,
    ) {
        let (em, theme, tile) = (painter.look.font_size, painter.theme, &self.tile);
        let size = bins.columns.first().map_or(0.0, |&(_, size)| size);
        let widest = (tile.sheet.column_label_ems + 0.5) * em;
        let tiers = match size {
            _ if widest <= size => 1,
            _ if plot.y >= 3.0 * em && widest.min(7.4 * em) <= 2.0 * size + 2.0 => 2,
            _ => 0,
        };
        for (column, (x, width)) in labelled(&bins.columns, tile.window.columns, 1.2 * em) {
            let middle = x + width / 2.0;
            if !(plot.x..=plot.right()).contains(&middle) {
                continue;
            }
            let picked = self.column == Some(tile.column_ids[column]);
            let setting = Type::new(if picked { theme.highlight } else { theme.ink }).bold(picked);
            let label = &tile.column_labels[column];
            if tiers == 0 {
                let text = painter.fit(label, plot.y - 0.5 * em, setting.small());
                painter.text(
                    &text,
                    (middle, plot.y - 0.4 * em),
                    setting.small().starting().upward(),
                );
            } else {
                let raised = tiers == 2 && (tile.window.columns.first + column) % 2 == 1;
                let edge = 2.0 * (painter.look.width - middle);
                let text =
                    painter.fit(label, (f64::from(tiers) * size - 0.3 * em).min(edge), setting);
                painter.text(
                    &text,
                    (middle, plot.y - if raised { 2.3 * em } else { 0.95 * em }),
                    setting,
                );
                if raised {
                    painter.fill(Rect::new(middle, plot.y - 1.6 * em, 1.0, 1.4 * em), theme.grid);
                }
            }
            painter.region(
                Target::Column { column },
                Rect::around((middle, plot.y / 2.0), width.max(em), plot.y),
            );
        }
    }

    pub(super) fn draw_legend(&self, painter: &mut Painter<impl DrawingBackend>, plot: Rect) {
        const STEPS: usize = 24;
        let (em, theme, sheet) = (painter.look.font_size, painter.theme, &self.tile.sheet);
        let setting = Type::new(theme.muted).small().starting();
        let number = |value: f64| if value.fract() == 0.0 { fixed(value, 0) } else { short(value) };
        let (low, high) =
            (number(sheet.low), number(sheet.high) + if sheet.capped { "+" } else { "" });
        let (y, step) = (plot.bottom() + 1.9 * em, (0.25 * em).round());

        let parts = [&self.legend, &low, &high].map(|text| painter.measure(text, setting));
        let width = parts.iter().sum::<f64>() + step * STEPS as f64 + 1.8 * em;
        let mut x = plot.x.min(painter.look.width - width).max(0.0);
        painter.text(&self.legend, (x, y), setting);
        x += parts[0] + em;
        painter.text(&low, (x, y), setting);
        x += parts[1] + 0.4 * em;
        for index in 0..STEPS {
            let value = sheet.low + (sheet.high - sheet.low) * index as f64 / (STEPS - 1) as f64;
            painter.fill(Rect::new(x, y - 0.3 * em, step, 0.6 * em), self.colour(&theme, value));
            x += step;
        }
        painter.text(&high, (x + 0.4 * em, y), setting);
    }
}

/// Thin bars that show which part of the sheet is in sight, where that is not all of it.
pub(super) fn draw_scroll_bars(
    painter: &mut Painter<impl DrawingBackend>,
    layout: &Layout,
    camera: Camera,
) {
    const THICK: f64 = 4.0;
    let plot = layout.plot();
    let mut bar = |(before, seen): (f64, f64), length: f64, rect: &dyn Fn(f64, f64) -> Rect| {
        if seen < 0.999 {
            let thumb = (seen * length).max(4.0 * THICK);
            painter.fill(rect(0.0, length), painter.theme.grid);
            painter
                .fill(rect(before / (1.0 - seen) * (length - thumb), thumb), painter.theme.faint);
        }
    };
    let across = |start, length| Rect::new(plot.x + start, plot.bottom() + THICK, length, THICK);
    let down = |start, length| Rect::new(plot.right() + THICK, plot.y + start, THICK, length);
    bar(layout.columns.in_sight(camera.x, camera.zoom), plot.width, &across);
    bar(layout.rows.in_sight(camera.y, camera.zoom), plot.height, &down);
}
