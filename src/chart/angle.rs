//! Two vectors and the angle between them.
//!
//! However many terms there are, two vectors lie in one plane. So this picture is exact.

use plotters::prelude::{DrawingBackend, RGBColor};
use serde::{Deserialize, Serialize};

use super::axes::fixed;
use super::painter::{Painter, Type};
use super::regions::Point;

/// Two vectors.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Angle {
    /// The angle between them.
    pub degrees: f64,
    /// Their lengths.
    pub lengths: (f64, f64),
    /// Whether to draw the distance between their tips.
    pub gap: bool,
    /// Their names.
    pub names: (String, String),
}

impl Angle {
    pub(super) fn draw(&self, painter: &mut Painter<impl DrawingBackend>) {
        let (em, theme, look) = (painter.look.font_size, painter.theme, painter.look);
        let (turn, (a, b)) = (self.degrees.to_radians(), self.lengths);
        let (left, right) = ((b * turn.cos()).min(0.0), a.max(b * turn.cos()));
        let scale = ((look.width - 7.0 * em) / (right - left))
            .min((look.height - 3.4 * em) / (b * turn.sin()).max(0.5 * right));
        let origin = ((look.width - (right + left) * scale) / 2.0 - em, look.height - 1.8 * em);
        let towards = |turn: f64, length: f64| {
            (origin.0 + length * turn.cos(), origin.1 - length * turn.sin())
        };
        let tips = (towards(0.0, a * scale), towards(turn, b * scale));

        let radius = 1.8 * em;
        let arc: Vec<Point> =
            (0..=24).map(|step| towards(turn * f64::from(step) / 24.0, radius)).collect();
        painter.line(&arc, theme.muted, 1.0);
        if self.gap {
            painter.dotted(tips.0, tips.1, theme.ink);
        }
        let mut vector = |tip: Point, colour: RGBColor| painter.arrow(origin, tip, colour, 2.0);
        vector(tips.0, theme.accent);
        vector(tips.1, theme.highlight);

        let setting = |colour| Type::new(colour).small().bold(true);
        // A narrow angle has no room inside it for its size.
        let place = if self.degrees < 30.0 {
            (origin.0 - em, origin.1 + em)
        } else {
            towards(turn.min(1.6) / 2.0, radius + 0.4 * em)
        };
        painter.text(&format!("{}°", fixed(self.degrees, 1)), place, setting(theme.ink).starting());
        let names = [
            (&self.names.0, (tips.0.0.max(origin.0 + 5.0 * em), origin.1 + em), theme.accent),
            (&self.names.1, (tips.1.0, tips.1.1 - 0.8 * em), theme.highlight),
        ];
        for (name, (x, y), colour) in names {
            let half = painter.measure(name, setting(colour)) / 2.0;
            painter.text(name, (x.min(look.width - half).max(half), y), setting(colour));
        }
    }
}
