//! plotters' elements in CSS pixels, scaled to the device so that charts are sharp on any screen.

use plotters::coord::Shift;
use plotters::element::{Drawable, PointCollection};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;

use super::raster::Raster;
use super::regions::{Point, Rect, Region, Regions, Target, between, distance};
use super::theme::Theme;
use crate::{Error, Result};

/// The room that a chart has, and how the page around it looks.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Look {
    /// The width that the chart fills.
    pub width: f64,
    /// The most height that it may take.
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub scale: f64,
    /// The size of ordinary text. Most other lengths are multiples of it.
    pub font_size: f64,
    /// A CSS font family.
    pub font_family: String,
    /// Whether the page is dark.
    pub dark: bool,
}

/// How a piece of text is set. It is always centred vertically on its place.
#[derive(Clone, Copy)]
pub struct Type {
    colour: RGBColor,
    size: f64,
    bold: bool,
    anchor: HPos,
    upward: bool,
}

impl Type {
    pub fn new(colour: RGBColor) -> Self {
        Self { colour, size: 1.0, bold: false, anchor: HPos::Center, upward: false }
    }

    pub fn small(self) -> Self {
        Self { size: 0.86, ..self }
    }

    /// So many times the size of ordinary text.
    pub fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    /// The text starts at its place.
    pub fn starting(self) -> Self {
        Self { anchor: HPos::Left, ..self }
    }

    /// The text ends at its place.
    pub fn ending(self) -> Self {
        Self { anchor: HPos::Right, ..self }
    }

    pub fn upward(self) -> Self {
        Self { upward: true, ..self }
    }
}

/// Draws, and collects the regions and the first error, so that charts read as plain lists of marks.
pub struct Painter<'a, Backend: DrawingBackend> {
    area: DrawingArea<Backend, Shift>,
    pub look: &'a Look,
    pub theme: Theme,
    regions: Regions,
    error: Option<String>,
}

impl<'a, Backend: DrawingBackend> Painter<'a, Backend> {
    pub fn new(backend: Backend, look: &'a Look) -> Self {
        let (area, theme) = (backend.into_drawing_area(), Theme::new(look.dark));
        let error = area.fill(&theme.surface).err().map(|error| error.to_string());
        Self { area, look, theme, regions: Regions::default(), error }
    }

    pub fn finish(self) -> Result<Regions> {
        match self.error.or(self.area.present().err().map(|error| error.to_string())) {
            Some(reason) => Err(Error::Drawing { reason }),
            None => Ok(self.regions),
        }
    }

    pub fn region(&mut self, target: Target, rect: Rect) {
        self.regions.0.push(Region { target, rect });
    }

    fn draw<Element: Drawable<Backend>>(&mut self, element: &Element)
    where
        for<'e> &'e Element: PointCollection<'e, (i32, i32)>,
    {
        if let Err(error) = self.area.draw(element) {
            self.error.get_or_insert(error.to_string());
        }
    }

    fn device(&self, (x, y): Point) -> (i32, i32) {
        ((x * self.look.scale).round() as i32, (y * self.look.scale).round() as i32)
    }

    fn stroke(&self, colour: RGBColor, width: f64) -> ShapeStyle {
        colour.stroke_width((width * self.look.scale).round().max(1.0) as u32)
    }

    pub fn fill(&mut self, rect: Rect, colour: RGBColor) {
        let corners =
            [(rect.x, rect.y), (rect.right(), rect.bottom())].map(|corner| self.device(corner));
        self.draw(&Rectangle::new(corners, colour.filled()));
    }

    /// A border of whole pixels, just inside `rect`.
    pub fn outline(&mut self, rect: Rect, colour: RGBColor, width: f64) {
        self.fill(Rect { height: width, ..rect }, colour);
        self.fill(Rect { y: rect.bottom() - width, height: width, ..rect }, colour);
        self.fill(Rect { width, ..rect }, colour);
        self.fill(Rect { x: rect.right() - width, width, ..rect }, colour);
    }

    pub fn line(&mut self, points: &[Point], colour: RGBColor, width: f64) {
        let points: Vec<_> = points.iter().map(|&point| self.device(point)).collect();
        self.draw(&PathElement::new(points, self.stroke(colour, width)));
    }

    pub fn arrow(&mut self, from: Point, to: Point, colour: RGBColor, width: f64) {
        let length = distance(from, to).max(f64::MIN_POSITIVE);
        let (dx, dy) =
            ((to.0 - from.0) / length * 2.2 * width, (to.1 - from.1) / length * 2.2 * width);
        let neck = (to.0 - 2.2 * dx, to.1 - 2.2 * dy);
        self.line(&[from, neck], colour, width);
        self.polygon(&[to, (neck.0 - dy, neck.1 + dx), (neck.0 + dy, neck.1 - dx)], colour);
    }

    pub fn dotted(&mut self, from: Point, to: Point, colour: RGBColor) {
        let dots = (distance(from, to) / 5.0).min(400.0) as usize;
        for dot in 0..dots {
            let place = between(from, to, dot as f64 / dots as f64);
            self.fill(Rect::around(place, 1.5, 1.5), colour);
        }
    }

    /// A shape of many corners is drawn as the circle that it stands for.
    pub fn polygon(&mut self, corners: &[Point], colour: RGBColor) {
        if corners.len() > 12 {
            let (top, bottom) = (corners[0], corners[corners.len() / 2]);
            return self.disc(between(top, bottom, 0.5), (bottom.1 - top.1) / 2.0, colour);
        }
        let corners: Vec<_> = corners.iter().map(|&corner| self.device(corner)).collect();
        self.draw(&Polygon::new(corners, colour.filled()));
    }

    pub fn disc(&mut self, centre: Point, radius: f64, colour: RGBColor) {
        self.draw(&Circle::new(
            self.device(centre),
            (radius * self.look.scale).round() as i32,
            colour.filled(),
        ));
    }

    pub fn ring(&mut self, centre: Point, radius: f64, colour: RGBColor, width: f64) {
        let radius = (radius * self.look.scale).round() as i32;
        self.draw(&Circle::new(self.device(centre), radius, self.stroke(colour, width)));
    }

    /// Lets `paint` make thousands of marks within `rect`, and draws them as one picture.
    pub fn raster(&mut self, rect: Rect, paint: impl FnOnce(&mut Raster)) {
        let corners = (self.device((rect.x, rect.y)), self.device((rect.right(), rect.bottom())));
        let mut raster = Raster::new(corners, self.look.scale, self.theme.surface);
        paint(&mut raster);
        self.draw(&raster);
    }

    fn style(&self, setting: Type) -> TextStyle<'a> {
        let weight = if setting.bold { FontStyle::Bold } else { FontStyle::Normal };
        let size = setting.size * self.look.font_size * self.look.scale;
        let turn = if setting.upward { FontTransform::Rotate270 } else { FontTransform::None };
        let font =
            FontDesc::new(FontFamily::Name(&self.look.font_family), size, weight).transform(turn);
        font.color(&setting.colour).pos(Pos::new(setting.anchor, VPos::Center))
    }

    pub fn text(&mut self, text: &str, place: Point, setting: Type) {
        self.draw(&Text::new(text.to_owned(), self.device(place), self.style(setting)));
    }

    pub fn measure(&self, text: &str, setting: Type) -> f64 {
        let size =
            self.area.estimate_text_size(text, &self.style(Type { upward: false, ..setting }));
        f64::from(size.map_or(0, |(width, _)| width)) / self.look.scale
    }

    /// As much of `text` as fits in `width`, with an ellipsis if that is not all.
    pub fn fit(&self, text: &str, width: f64, setting: Type) -> String {
        if self.measure(text, setting) <= width {
            return text.into();
        }
        let cuts: Vec<usize> = text.grapheme_indices(true).map(|(at, _)| at).collect();
        let cut_at = |at: usize| format!("{}…", text[..at].trim_end());
        let fitting = cuts.partition_point(|&at| self.measure(&cut_at(at), setting) <= width);
        cut_at(cuts[fitting.saturating_sub(1)])
    }
}
