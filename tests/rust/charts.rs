//! Charts on plotters' SVG backend, where what they draw can be read back.

use plotters::prelude::SVGBackend;
use wordglass::chart::{
    Band, Curve, Figure, Gesture, Heatmap, Look, Map, MapPoints, Rect, Regions, Target, Window,
};
use wordglass::workbench::{Arrangement, MatrixQuestion, Quantity, TermOrder};

use crate::workbench::{pastes, workbench};

fn look(width: f64) -> Look {
    Look {
        width,
        height: 440.0,
        scale: 1.0,
        font_size: 14.0,
        font_family: "sans-serif".into(),
        dark: false,
    }
}

fn draw(figure: &Figure, look: &Look) -> (String, Regions) {
    let mut svg = String::new();
    let backend = SVGBackend::with_string(&mut svg, (look.width as u32, look.height as u32));
    let regions = figure.draw(backend, look, figure.steer(look, None, Gesture::Stay)).unwrap();
    (svg, regions)
}

fn heatmap(text: &str) -> Figure {
    let all = Band { first: 0, count: 99, stride: 1 };
    let arrangement = Arrangement {
        quantity: Quantity::Tfidf,
        shared_only: false,
        order: TermOrder::Columns,
        sort_by: None,
    };
    let tile = workbench(text)
        .matrix_tile(MatrixQuestion { arrangement, window: Window { rows: all, columns: all } })
        .unwrap();
    Figure::Heatmap(Box::new(Heatmap::new(tile, "TF-IDF")))
}

#[test]
fn a_small_heatmap_carries_its_numbers_and_knows_its_cells() {
    let (svg, regions) = draw(&heatmap("sun <b>bright\nsun"), &look(500.0));
    // The idf of "b" and of "bright" is ln(3/2) + 1, and that of "sun" is 1.
    assert!(["0.632", "0.449", "1.000", "&lt;b&gt;bright"].iter().all(|text| svg.contains(text)));
    let last = regions
        .0
        .iter()
        .find(|region| region.target == Target::Cell { row: 1, column: 2 })
        .unwrap();
    assert_eq!(regions.at((last.rect.x + 3.0, last.rect.y + 3.0)), Some(*last));
}

#[test]
fn a_wide_heatmap_pans_to_any_column_and_zooms_out_to_all() {
    let (figure, look) =
        (heatmap(&(0..5000).map(|word| format!("w{word} ")).collect::<String>()), look(800.0));
    let columns =
        |gesture| figure.window(&look, figure.steer(&look, None, gesture)).unwrap().columns;
    assert!(columns(Gesture::Stay).count < 50);
    assert!(columns(Gesture::Reveal { row: None, column: Some(3210) }).bin(3210).is_some());
    assert!(columns(Gesture::Pan { dx: -1e9, dy: 0.0 }).bin(4999).is_some());
    let all = columns(Gesture::Fit);
    assert!(all.count <= 200 && all.bin(0).is_some() && all.bin(4999).is_some());
}

/// The cells that are drawn of a heatmap's first row.
fn first_row(regions: &Regions) -> Vec<Rect> {
    let cells =
        regions.0.iter().filter(|region| matches!(region.target, Target::Cell { row: 0, .. }));
    cells.map(|region| region.rect).collect()
}

fn words(count: usize) -> String {
    (0..count).map(|word| format!("w{word} ")).collect::<String>() + "\nw0"
}

#[test]
fn numbers_and_labels_give_way_before_a_column_does() {
    // The first document is 1 / √(1 + 18 × (ln 1.5 + 1)²) in "w0", and ln 1.5 + 1 times that in the rest.
    let (figure, look) = (heatmap(&words(19)), look(760.0));
    let (svg, regions) = draw(&figure, &look);
    assert!(!figure.can_steer(&look));
    assert_eq!(first_row(&regions).len(), 19);
    assert_eq!(svg.matches("0.232").count(), 18);
}

#[test]
fn a_heatmap_that_must_pan_opens_on_whole_columns() {
    for width in [330.0, 590.0, 1020.0] {
        let mut cells = first_row(&draw(&heatmap(&words(60)), &look(width)).1);
        cells.retain(|cell| cell.width > 0.01);
        assert!(
            cells.len() > 3 && cells.iter().all(|cell| (cell.width - cells[0].width).abs() < 0.01)
        );
    }
}

#[test]
fn on_a_small_map_no_point_hides_another() {
    let same = "red fox\n".repeat(29) + "blue sea";
    for (text, width) in pastes()
        .iter()
        .map(|paste| paste.text())
        .chain([same])
        .zip([620.0, 330.0].into_iter().cycle())
    {
        let found = workbench(&text).clusters().unwrap();
        let documents = found.labels.len();
        let map = Map {
            points: found.points,
            clusters: found.labels,
            centroids: found.centroids,
            ..Map::default()
        };
        let (_, regions) = draw(&Figure::Map(Box::new(map)), &look(width));
        let points: Vec<_> = regions
            .0
            .iter()
            .filter(|region| matches!(region.target, Target::Point { .. }))
            .collect();
        assert_eq!(points.len(), documents);
        for (index, a) in points.iter().enumerate() {
            assert!(
                points[..index]
                    .iter()
                    .all(|b| (a.rect.x - b.rect.x).hypot(a.rect.y - b.rect.y) > a.rect.width),
                "{text}"
            );
        }
    }
}

#[test]
fn links_name_the_shared_words() {
    let found = workbench("red fox\nred hen\nblue sea\nblue sky").clusters().unwrap();
    let (svg, _) =
        draw(&Figure::Map(Box::new(Map { points: found.points, ..Map::default() })), &look(620.0));
    assert!(svg.contains(">\nred\n<") && svg.contains(">\nblue\n<"));
}

#[test]
fn a_narrow_axis_still_has_a_scale() {
    // Steps of 0.5 would leave this x axis nothing but its 0.
    let points = MapPoints {
        documents: vec![0, 1],
        x: vec![-0.3, 0.3],
        y: vec![9.0, 9.0],
        ..MapPoints::default()
    };
    let (svg, _) = draw(&Figure::Map(Box::new(Map { points, ..Map::default() })), &look(330.0));
    assert!(svg.contains(">\n−0.2\n<") && svg.contains(">\n0.2\n<"));
}

#[test]
fn charts_of_next_to_nothing_still_draw() {
    for width in [1.0, 300.0] {
        for values in [vec![], vec![0.0], vec![2.0, 2.0]] {
            let points = values.len();
            assert_eq!(
                draw(&Figure::Curve(Curve { values, ..Curve::default() }), &look(width)).1.0.len(),
                points
            );
        }
        assert!(draw(&Figure::Map(Box::default()), &look(width)).1.0.is_empty());
        assert!(!draw(&heatmap("one"), &look(width)).0.contains("NaN"));
    }
}
