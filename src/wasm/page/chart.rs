//! A chart on a canvas, for the page's main thread.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::Canvas;
use crate::chart::{
    self, Camera, ClusterStyle, Figure, Gesture, Heading, Look, Region, Regions, Window,
};
use crate::wasm::convert::{out, read};
use crate::{Error, Result};

/// Part of the page, not of the public API. Holds a figure and its camera between frames.
#[wasm_bindgen]
pub struct Plot {
    canvas: HtmlCanvasElement,
    shown: Option<(Figure, Look)>,
    camera: Option<Camera>,
    regions: Regions,
    /// Where the keyboard is.
    cursor: Option<Region>,
}

/// What a drawing came to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Drawn {
    /// In CSS pixels.
    height: f64,
    can_steer: bool,
    /// Whether dragging up or down moves the chart. If not, it may scroll the page.
    pans_vertically: bool,
    /// The tile that a heatmap now needs.
    window: Option<Window>,
}

pub(super) fn missing() -> Error {
    Error::Drawing { reason: "there is no figure or no canvas".into() }
}

#[wasm_bindgen]
impl Plot {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        Self { canvas, shown: None, camera: None, regions: Regions::default(), cursor: None }
    }

    /// Sets what the next `draw` draws.
    pub fn show(&mut self, figure: Ts<Figure>, look: Ts<Look>) -> Result<()> {
        let (figure, look) = (read("figure", figure)?, read("look", look)?);
        let same = self.shown.as_ref().is_some_and(|(earlier, _)| figure.continues(earlier));
        self.camera = Some(figure.steer(&look, self.camera.filter(|_| same), Gesture::Stay));
        self.shown = Some((figure, look));
        Ok(())
    }

    /// Moves the camera, and says whether that changed anything.
    pub fn steer(&mut self, gesture: Ts<Gesture>) -> Result<bool> {
        let (gesture, before) = (read("gesture", gesture)?, self.camera);
        self.camera = self.shown.as_ref().map(|(figure, look)| figure.steer(look, before, gesture));
        Ok(self.camera != before)
    }

    /// Sizes the canvas and draws.
    pub fn draw(&mut self) -> Result<Ts<Drawn>> {
        let ((figure, look), camera) = self.shown.as_ref().zip(self.camera).ok_or_else(missing)?;
        let height = figure.height(look);
        let size = [look.width, height].map(|length| (length * look.scale).round().max(1.0) as u32);
        if size != [self.canvas.width(), self.canvas.height()] {
            self.canvas.set_width(size[0]);
            self.canvas.set_height(size[1]);
        }
        self.regions = figure.draw(Canvas::new(&self.canvas).ok_or_else(missing)?, look, camera)?;
        self.cursor = self.cursor.and_then(|cursor| self.regions.again(cursor));
        let moves = |dy| figure.steer(look, Some(camera), Gesture::Pan { dx: 0.0, dy }) != camera;
        Ok(out(&Drawn {
            height,
            can_steer: figure.can_steer(look),
            pans_vertically: moves(1.0) || moves(-1.0),
            window: figure.window(look, camera),
        }))
    }

    /// What a place in CSS pixels stands for: on a map its x and y, on a dendrogram its k.
    #[wasm_bindgen(js_name = dataAt)]
    pub fn data_at(&self, x: f64, y: f64) -> Option<Vec<f64>> {
        let ((figure, look), camera) = self.shown.as_ref().zip(self.camera)?;
        figure.data_at(look, camera, (x, y)).map(|(x, y)| vec![x, y])
    }

    /// Where the keyboard is, if it has been used.
    pub fn cursor(&self) -> Option<Ts<Region>> {
        self.cursor.as_ref().map(out)
    }

    /// Moves the cursor in a direction, or by `places` in the order of drawing. Says whether it moved.
    pub fn walk(&mut self, dx: f64, dy: f64, places: isize) -> bool {
        let next = match self.cursor {
            None => self.regions.first(),
            Some(from) if places != 0 => self.regions.after(from, places),
            Some(from) => self.regions.towards(from, (dx, dy)),
        };
        self.cursor = next.or(self.cursor);
        next.is_some()
    }

    /// The chart as it is seen now, as an SVG file. `scratch` is a canvas to work on.
    pub fn svg(&self, heading: Ts<Heading>, scratch: &HtmlCanvasElement) -> Result<String> {
        let ((figure, look), camera) = self.shown.as_ref().zip(self.camera).ok_or_else(missing)?;
        super::svg::svg(figure, look, camera, &read("heading", heading)?, scratch)
    }

    /// What is at a place, in CSS pixels.
    pub fn at(&self, x: f64, y: f64) -> Option<Ts<Region>> {
        self.regions.at((x, y)).as_ref().map(out)
    }
}

/// Part of the page, not of the public API. The colour and the shape of a cluster.
#[wasm_bindgen(js_name = clusterStyle)]
pub fn cluster_style(cluster: usize, dark: bool) -> Ts<ClusterStyle> {
    out(&chart::cluster_style(cluster, dark))
}
