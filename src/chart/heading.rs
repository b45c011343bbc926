//! What a saved chart needs above it, because the page's words around it are gone.

use plotters::prelude::DrawingBackend;
use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;

use super::painter::{Look, Painter, Type};
use super::theme::{Theme, marker};
use crate::Result;

/// A chart's title, caption and legend.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Heading {
    /// Its name.
    pub title: String,
    /// What it shows; may be empty.
    pub caption: String,
    /// The name of each cluster in turn.
    pub legend: Vec<String>,
}

/// `text` in lines of at most `width`.
fn wrap(painter: &Painter<impl DrawingBackend>, text: &str, setting: Type) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.trim().split_word_bounds() {
        let fits = |line: &String| {
            painter.measure(&format!("{line}{word}"), setting) <= painter.look.width
        };
        match lines.last_mut() {
            Some(line) if !word.starts_with(char::is_alphanumeric) || fits(line) => {
                line.push_str(word)
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

impl Heading {
    /// Draws it from the top of the backend, and gives the height that it takes.
    pub fn draw(&self, backend: impl DrawingBackend, look: &Look) -> Result<f64> {
        let mut painter = Painter::new(backend, look);
        let (em, theme, mut y) = (look.font_size, painter.theme, 0.0);
        let small = Type::new(theme.muted).small().starting();
        for (text, setting) in
            [(&self.title, Type::new(theme.ink).bold(true).starting()), (&self.caption, small)]
        {
            for line in wrap(&painter, text, setting) {
                painter.text(&line, (0.0, y + 0.7 * em), setting);
                y += 1.4 * em;
            }
        }
        let mut x = f64::INFINITY;
        for (cluster, name) in self.legend.iter().enumerate() {
            let name = painter.fit(name, look.width - 1.2 * em, small);
            let width = painter.measure(&name, small) + 1.2 * em;
            if x + width > look.width {
                (x, y) = (0.0, y + 1.5 * em);
            }
            painter.polygon(
                &marker(cluster, (x + 0.45 * em, y - 0.6 * em), 0.36 * em),
                theme.cluster(cluster),
            );
            painter.text(&name, (x + 1.2 * em, y - 0.6 * em), small);
            x += width + 1.2 * em;
        }
        painter.finish().map(|_| (y + 0.6 * em).ceil())
    }
}

impl Look {
    /// The colour behind a chart, as CSS writes it.
    pub fn surface(&self) -> String {
        let colour = Theme::new(self.dark).surface;
        format!("#{:02x}{:02x}{:02x}", colour.0, colour.1, colour.2)
    }
}
