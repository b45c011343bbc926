//! A picture made in memory. One call to a canvas costs about a microsecond, which is too slow for
//! twenty thousand marks in a frame.

use plotters::element::{Drawable, PointCollection};
use plotters::prelude::{DrawingBackend, RGBColor};
use plotters_backend::DrawingErrorKind;

use super::regions::{Point, Rect};

type Pixel = (i32, i32);

pub struct Raster {
    origin: Pixel,
    width: i32,
    height: i32,
    scale: f64,
    pixels: Vec<[u8; 3]>,
}

/// A marker's pixels about its centre, each with how much of it is covered, out of 256.
pub struct Stamp(Vec<(Pixel, u16)>);

impl Raster {
    pub fn new(
        (origin, end): (Pixel, Pixel),
        scale: f64,
        RGBColor(red, green, blue): RGBColor,
    ) -> Self {
        let (width, height) = ((end.0 - origin.0).max(0), (end.1 - origin.1).max(0));
        Self {
            origin,
            width,
            height,
            scale,
            pixels: vec![[red, green, blue]; (width * height) as usize],
        }
    }

    fn pixel(&self, (x, y): Point) -> Pixel {
        let device = |length: f64| (length * self.scale + 0.5).floor() as i32;
        (device(x).saturating_sub(self.origin.0), device(y).saturating_sub(self.origin.1))
    }

    pub fn fill(&mut self, rect: Rect, RGBColor(red, green, blue): RGBColor) {
        let (start, end) =
            (self.pixel((rect.x, rect.y)), self.pixel((rect.right(), rect.bottom())));
        let (left, right) = (start.0.clamp(0, self.width), end.0.clamp(0, self.width));
        for y in start.1.max(0)..end.1.min(self.height) {
            self.pixels[(y * self.width + left) as usize..(y * self.width + right) as usize]
                .fill([red, green, blue]);
        }
    }

    /// The stamp of a convex polygon about (0, 0), with its corners in clockwise order.
    pub fn stamp_of(&self, corners: &[Point], opacity: f64) -> Stamp {
        let corners: Vec<Point> =
            corners.iter().map(|(x, y)| (x * self.scale, y * self.scale)).collect();
        let reach =
            corners.iter().map(|(x, y)| x.abs().max(y.abs())).fold(0.0, f64::max).ceil() as i32;
        let cover = |(x, y): Pixel| {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let depth = |(a, b): (&Point, &Point)| {
                ((b.0 - a.0) * (f64::from(y) - a.1) - (b.1 - a.1) * (f64::from(x) - a.0))
                    / super::regions::distance(*a, *b)
            };
            (edges.map(depth).fold(f64::INFINITY, f64::min) + 0.5).clamp(0.0, 1.0)
        };
        let square = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
        Stamp(
            square
                .map(|pixel| (pixel, (256.0 * opacity * cover(pixel)) as u16))
                .filter(|&(_, alpha)| alpha > 0)
                .collect(),
        )
    }

    pub fn stamp(&mut self, stamp: &Stamp, place: Point, RGBColor(red, green, blue): RGBColor) {
        let centre = self.pixel(place);
        for &((dx, dy), alpha) in &stamp.0 {
            let (x, y) = (centre.0.saturating_add(dx), centre.1.saturating_add(dy));
            if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
                let pixel = &mut self.pixels[(y * self.width + x) as usize];
                for (under, over) in pixel.iter_mut().zip([red, green, blue]) {
                    *under =
                        ((u16::from(*under) * (256 - alpha) + u16::from(over) * alpha) >> 8) as u8;
                }
            }
        }
    }
}

impl<'a> PointCollection<'a, Pixel> for &'a Raster {
    type Point = &'a Pixel;
    type IntoIter = std::iter::Once<&'a Pixel>;

    fn point_iter(self) -> Self::IntoIter {
        std::iter::once(&self.origin)
    }
}

impl<Backend: DrawingBackend> Drawable<Backend> for Raster {
    fn draw<Points: Iterator<Item = Pixel>>(
        &self,
        _: Points,
        backend: &mut Backend,
        _: (u32, u32),
    ) -> Result<(), DrawingErrorKind<Backend::ErrorType>> {
        if self.pixels.is_empty() {
            return Ok(());
        }
        backend.blit_bitmap(
            self.origin,
            (self.width as u32, self.height as u32),
            self.pixels.as_flattened(),
        )
    }
}
