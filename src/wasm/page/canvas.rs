//! plotters' canvas backend, with the two things that it does too slowly done by the canvas itself.

use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub type Drawn<T = ()> = Result<T, DrawingErrorKind<<CanvasBackend as DrawingBackend>::ErrorType>>;

pub struct Canvas {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    pub fn new(element: &HtmlCanvasElement) -> Option<Self> {
        let context = element.get_context("2d").ok()??.dyn_into().ok()?;
        Some(Self { backend: CanvasBackend::with_canvas_object(element.clone())?, context })
    }
}

impl DrawingBackend for Canvas {
    type ErrorType = <CanvasBackend as DrawingBackend>::ErrorType;

    /// plotters would measure a hidden element, which costs a layout of the page each time.
    fn estimate_text_size<Style: BackendTextStyle>(
        &self,
        text: &str,
        style: &Style,
    ) -> Drawn<(u32, u32)> {
        self.context.set_font(&format!(
            "{} {}px {}",
            style.style().as_str(),
            style.size(),
            style.family().as_str()
        ));
        let width = self.context.measure_text(text).map_or(0.0, |metrics| metrics.width());
        Ok((width.ceil() as u32, style.size() as u32))
    }

    /// plotters would draw each pixel as a rectangle.
    fn blit_bitmap(&mut self, (x, y): BackendCoord, (width, _): (u32, u32), rgb: &[u8]) -> Drawn {
        let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
        let rgba: Vec<[u8; 4]> = rgb.as_chunks().0.iter().map(opaque).collect();
        ImageData::new_with_u8_clamped_array(Clamped(rgba.as_flattened()), width)
            .and_then(|image| self.context.put_image_data(&image, x.into(), y.into()))
            .map_err(|error| DrawingErrorKind::FontError(format!("{error:?}").into()))
    }

    fn get_size(&self) -> (u32, u32) {
        self.backend.get_size()
    }

    fn ensure_prepared(&mut self) -> Drawn {
        self.backend.ensure_prepared()
    }

    fn present(&mut self) -> Drawn {
        self.backend.present()
    }

    fn draw_pixel(&mut self, point: BackendCoord, colour: BackendColor) -> Drawn {
        self.backend.draw_pixel(point, colour)
    }

    fn draw_rect<Style: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &Style,
        fill: bool,
    ) -> Drawn {
        self.backend.draw_rect(from, to, style, fill)
    }

    fn draw_path<Style: BackendStyle, Path: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: Path,
        style: &Style,
    ) -> Drawn {
        self.backend.draw_path(path, style)
    }

    fn fill_polygon<Style: BackendStyle, Path: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: Path,
        style: &Style,
    ) -> Drawn {
        self.backend.fill_polygon(path, style)
    }

    fn draw_circle<Style: BackendStyle>(
        &mut self,
        centre: BackendCoord,
        radius: u32,
        style: &Style,
        fill: bool,
    ) -> Drawn {
        self.backend.draw_circle(centre, radius, style, fill)
    }

    fn draw_text<Style: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &Style,
        place: BackendCoord,
    ) -> Drawn {
        self.backend.draw_text(text, style, place)
    }
}
