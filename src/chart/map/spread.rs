//! Fans out marks that would land on one another.

use crate::chart::regions::{Point, Rect, between, distance};

const ROUNDS: usize = 120;

/// The golden angle, in radians: each mark leaves in a direction far from those before it.
const TURN: f64 = 2.399_963;

/// Places near `wanted` that are `gap` from one another, `clearance` from `fixed`, and in `bounds`.
/// A mark that already has room stays where it is.
pub fn apart(
    wanted: &[Point],
    fixed: &[Point],
    gap: f64,
    clearance: f64,
    bounds: Rect,
) -> Vec<Point> {
    let nudged = |(index, &(x, y)): (usize, &Point)| {
        let (sine, cosine) = (TURN * index as f64).sin_cos();
        (x + 0.01 * cosine, y + 0.01 * sine)
    };
    let mut places: Vec<Point> = wanted.iter().enumerate().map(nudged).collect();
    // The place `gap` from `other`, as far as `share` of the way to it.
    let pushed = |place: Point, other: Point, gap: f64, share: f64| {
        let now = distance(place, other).max(1e-9);
        if now < gap { between(place, other, share * (1.0 - gap / now)) } else { place }
    };
    for round in 0..ROUNDS {
        // The gap opens slowly, so that marks keep their order. The pull home ends before the last
        // rounds, so that the gaps come out whole.
        let gap = gap * (3.0 * (round + 1) as f64 / ROUNDS as f64).min(1.0);
        let pull = if 3 * round < 2 * ROUNDS { 0.05 } else { 0.0 };
        for a in 0..places.len() {
            places[a] = between(places[a], wanted[a], pull);
            for b in 0..a {
                (places[a], places[b]) = (
                    pushed(places[a], places[b], gap, 0.5),
                    pushed(places[b], places[a], gap, 0.5),
                );
            }
            let (x, y) =
                fixed.iter().fold(places[a], |place, &other| pushed(place, other, clearance, 1.0));
            places[a] = (x.min(bounds.right()).max(bounds.x), y.min(bounds.bottom()).max(bounds.y));
        }
    }
    places
}
