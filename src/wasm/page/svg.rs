//! A chart as an SVG file that stands on its own, with its title, legend and caption.
//!
//! plotters' own SVG backend guesses the width of text, and writes a bitmap as a rectangle for each
//! pixel. This one asks a canvas for both.

use html_escape::{encode_double_quoted_attribute, encode_text};
use plotters_backend::text_anchor::HPos;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, FontStyle,
    FontTransform,
};
use web_sys::HtmlCanvasElement;

use super::canvas::{Canvas, Drawn};
use crate::chart::{Camera, Figure, Heading, Look};
use crate::{Error, Result};

struct Svg<'a> {
    body: &'a mut String,
    size: (u32, u32),
    scratch: &'a HtmlCanvasElement,
    ruler: Canvas,
}

fn paint(BackendColor { rgb: (red, green, blue), .. }: BackendColor) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn finish(style: &impl BackendStyle, fill: bool) -> String {
    let (colour, width) = (paint(style.color()), style.stroke_width());
    match fill {
        true => format!(r#"fill="{colour}""#),
        false => format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#),
    }
}

impl Svg<'_> {
    fn write(&mut self, element: String) -> Drawn {
        self.body.push_str(&element);
        self.body.push('\n');
        Ok(())
    }

    fn shape(
        &mut self,
        name: &str,
        points: impl IntoIterator<Item = BackendCoord>,
        finish: String,
    ) -> Drawn {
        let points: Vec<String> = points.into_iter().map(|(x, y)| format!("{x},{y}")).collect();
        self.write(format!(r#"<{name} points="{}" {finish}/>"#, points.join(" ")))
    }
}

impl DrawingBackend for Svg<'_> {
    type ErrorType = <Canvas as DrawingBackend>::ErrorType;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn estimate_text_size<Style: BackendTextStyle>(
        &self,
        text: &str,
        style: &Style,
    ) -> Drawn<(u32, u32)> {
        self.ruler.estimate_text_size(text, style)
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, colour: BackendColor) -> Drawn {
        self.draw_rect((x, y), (x + 1, y + 1), &colour, true)
    }

    fn draw_rect<Style: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        to: BackendCoord,
        style: &Style,
        fill: bool,
    ) -> Drawn {
        let (width, height, finish) = ((to.0 - x).max(0), (to.1 - y).max(0), finish(style, fill));
        self.write(format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {finish}/>"#))
    }

    fn draw_path<Style: BackendStyle, Path: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: Path,
        style: &Style,
    ) -> Drawn {
        self.shape("polyline", path, finish(style, false))
    }

    fn fill_polygon<Style: BackendStyle, Path: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: Path,
        style: &Style,
    ) -> Drawn {
        self.shape("polygon", path, finish(style, true))
    }

    fn draw_circle<Style: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        style: &Style,
        fill: bool,
    ) -> Drawn {
        self.write(format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, finish(style, fill)))
    }

    fn draw_text<Style: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &Style,
        (x, y): BackendCoord,
    ) -> Drawn {
        let anchor = match style.anchor().h_pos {
            HPos::Left => "start",
            HPos::Center => "middle",
            HPos::Right => "end",
        };
        let weight = if matches!(style.style(), FontStyle::Bold) { "bold" } else { "normal" };
        let turn = if matches!(style.transform(), FontTransform::Rotate270) { -90 } else { 0 };
        // XML has no way to write these characters.
        let text =
            text.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
        self.write(format!(
            r#"<text transform="translate({x} {y}) rotate({turn})" dy="0.35em" text-anchor="{anchor}" font-size="{:.1}" font-weight="{weight}" fill="{}">{}</text>"#,
            style.size(),
            paint(style.color()),
            encode_text(&text)
        ))
    }

    fn blit_bitmap(
        &mut self,
        (x, y): BackendCoord,
        (width, height): (u32, u32),
        rgb: &[u8],
    ) -> Drawn {
        self.scratch.set_width(width);
        self.scratch.set_height(height);
        self.ruler.blit_bitmap((0, 0), (width, height), rgb)?;
        let png = self.scratch.to_data_url().unwrap_or_default();
        self.write(format!(
            r#"<image x="{x}" y="{y}" width="{width}" height="{height}" xlink:href="{png}"/>"#
        ))
    }
}

/// The figure as `camera` sees it, under its heading. `scratch` is a canvas to work on.
pub fn svg(
    figure: &Figure,
    look: &Look,
    camera: Camera,
    heading: &Heading,
    scratch: &HtmlCanvasElement,
) -> Result<String> {
    const MARGIN: f64 = 16.0;
    let look = Look { scale: 2.0, ..look.clone() };
    let (mut top, mut chart) = (String::new(), String::new());
    let backend = |body, height: f64| {
        let ruler = Canvas::new(scratch).ok_or_else(super::chart::missing)?;
        Ok::<_, Error>(Svg {
            body,
            size: ((look.width * look.scale) as u32, (height * look.scale) as u32),
            scratch,
            ruler,
        })
    };
    let above = heading.draw(backend(&mut top, 1e4)?, &look)?;
    figure.draw(backend(&mut chart, figure.height(&look))?, &look, camera)?;
    let (width, height) =
        ((look.width + 2.0 * MARGIN).ceil(), (above + figure.height(&look) + 2.0 * MARGIN).ceil());
    let (font, surface) = (encode_double_quoted_attribute(&look.font_family), look.surface());
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{font}">
<rect width="{width}" height="{height}" fill="{surface}"/>
<g transform="translate({MARGIN} {MARGIN}) scale(0.5)">
{top}</g>
<g transform="translate({MARGIN} {}) scale(0.5)">
{chart}</g>
</svg>
"#,
        MARGIN + above
    ))
}
