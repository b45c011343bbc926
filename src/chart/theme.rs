//! Colours and marker shapes.

use plotters::style::RGBColor;
use serde::Serialize;

use super::regions::Point;

const fn hex(rgb: u32) -> RGBColor {
    RGBColor((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// The page's style sheet uses the same colours.
#[derive(Debug, Clone, Copy)]
pub struct Theme {
    pub dark: bool,
    pub surface: RGBColor,
    pub ink: RGBColor,
    pub muted: RGBColor,
    pub faint: RGBColor,
    pub grid: RGBColor,
    pub accent: RGBColor,
    /// Marks what is selected, against the accent's shades.
    pub highlight: RGBColor,
    /// From nothing to the most, and from nothing to the most negative.
    ramp: [RGBColor; 4],
    negative: [RGBColor; 4],
}

const LIGHT: Theme = Theme {
    dark: false,
    surface: hex(0xffffff),
    ink: hex(0x1b2230),
    muted: hex(0x596274),
    faint: hex(0xa3abba),
    grid: hex(0xe9ecf2),
    accent: hex(0x2c5bd4),
    highlight: hex(0xd96c00),
    ramp: [hex(0xf4f6fa), hex(0xc6d8f9), hex(0x80a6f0), hex(0x2450bd)],
    negative: [hex(0xf4f6fa), hex(0xf9d9b8), hex(0xec9f52), hex(0x9a4a00)],
};

const DARK: Theme = Theme {
    dark: true,
    surface: hex(0x171b24),
    ink: hex(0xe8ebf2),
    muted: hex(0xa2abbd),
    faint: hex(0x5d6679),
    grid: hex(0x272d3a),
    accent: hex(0x8cb0ff),
    highlight: hex(0xffb04a),
    ramp: [hex(0x1e2330), hex(0x28407c), hex(0x4672d6), hex(0xb5ccff)],
    negative: [hex(0x1e2330), hex(0x65401c), hex(0xb5691a), hex(0xffd2a0)],
};

/// Okabe and Ito's colours for colour-blind readers, then four of Paul Tol's; each with a lighter
/// twin for dark pages.
const CLUSTERS: [(u32, u32); 10] = [
    (0x0072b2, 0x56b4e9),
    (0xe69f00, 0xf0b030),
    (0x009e73, 0x35c79e),
    (0xcc79a7, 0xe09ac2),
    (0xd55e00, 0xf5813a),
    (0x56b4e9, 0xb0e0ff),
    (0x332288, 0x9a8cf0),
    (0x999933, 0xcccc66),
    (0x882255, 0xe06088),
    (0x777777, 0xbbbbbb),
];

/// Regular polygons: corners, the turn of the first corner, and a radius that evens out their areas.
/// Seven shapes and ten colours make seventy pairs before one repeats.
const SHAPES: [(usize, f64, f64); 7] = [
    (24, 0.0, 1.0),
    (4, 0.125, 1.25),
    (4, 0.0, 1.3),
    (3, 0.0, 1.5),
    (5, 0.0, 1.15),
    (3, 0.5, 1.5),
    (6, 0.25, 1.1),
];

impl Theme {
    pub fn new(dark: bool) -> Self {
        if dark { DARK } else { LIGHT }
    }

    /// The colour of a `share` of the most, from −1 to 1.
    pub fn shade(&self, share: f64) -> RGBColor {
        let stops = if share < 0.0 { &self.negative } else { &self.ramp };
        let place = share.abs().min(1.0) * 3.0;
        let stop = (place as usize).min(2);
        mix(stops[stop], stops[stop + 1], place - stop as f64)
    }

    pub fn cluster(&self, cluster: usize) -> RGBColor {
        let (light, dark) = CLUSTERS[cluster % CLUSTERS.len()];
        hex(if self.dark { dark } else { light })
    }
}

/// A `share` of the way from one colour to another.
pub fn mix(from: RGBColor, to: RGBColor, share: f64) -> RGBColor {
    let channel = |from: u8, to: u8| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * share + 0.5) as u8
    };
    RGBColor(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}

/// Near-black or white, whichever has more contrast with `background`.
pub fn ink_on(RGBColor(red, green, blue): RGBColor) -> RGBColor {
    let linear = |channel: u8| (f64::from(channel) / 255.0).powf(2.2);
    let luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    if luminance > 0.22 { hex(0x10141c) } else { hex(0xffffff) }
}

/// The corners of a cluster's marker.
pub fn marker(cluster: usize, (x, y): Point, radius: f64) -> Vec<Point> {
    let (corners, turn, scale) = SHAPES[cluster % SHAPES.len()];
    let corner = |corner: usize| {
        let (sine, cosine) =
            (std::f64::consts::TAU * (turn + corner as f64 / corners as f64)).sin_cos();
        (x + radius * scale * sine, y - radius * scale * cosine)
    };
    (0..corners).map(corner).collect()
}

/// How a cluster looks, for the parts of the page that are not charts.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ClusterStyle {
    /// A CSS colour.
    pub colour: String,
    /// The corners of its marker, about (0, 0), at radius 1.
    pub corners: Vec<(f64, f64)>,
}

/// The colour and the shape that a cluster has in every view.
pub fn cluster_style(cluster: usize, dark: bool) -> ClusterStyle {
    let RGBColor(red, green, blue) = Theme::new(dark).cluster(cluster);
    ClusterStyle {
        colour: format!("#{red:02x}{green:02x}{blue:02x}"),
        corners: marker(cluster, (0.0, 0.0), 1.0),
    }
}
