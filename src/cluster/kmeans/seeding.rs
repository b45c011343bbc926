//! k-means++: starts that are spread out.
//!
//! The first start is any document. Each next one is drawn with a chance proportional to its
//! squared distance from the nearest start so far. As in scikit-learn, a few are drawn each time,
//! and the one that brings the documents nearest to a start is kept.

use super::Points;
use crate::matrix::squared_distance;
use crate::random::Random;

/// Chooses one more start. `nearest` holds each document's squared distance to its nearest start,
/// and is empty before the first.
pub fn next_start(points: &Points, k: usize, nearest: &mut Vec<f64>, random: &mut Random) -> usize {
    let documents = points.rows().rows();
    if nearest.is_empty() {
        let first = random.choose(documents);
        *nearest = nearest_with(points, first, &vec![f64::INFINITY; documents]);
        return first;
    }

    let add = |sum: &mut f64, distance: &f64| {
        *sum += distance;
        Some(*sum)
    };
    let running: Vec<f64> = nearest.iter().scan(0.0, add).collect();
    let trials = (0..2 + (k as f64).ln() as usize).map(|_| {
        let drawn = random.uniform() * running[documents - 1];
        let candidate = running.partition_point(|&sum| sum < drawn).min(documents - 1);
        let distances = nearest_with(points, candidate, nearest);
        (distances.iter().sum::<f64>(), candidate, distances)
    });
    let (_, start, distances) =
        trials.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are two or more trials");
    *nearest = distances;
    start
}

/// What `nearest` would be if `candidate` were a start too.
fn nearest_with(points: &Points, candidate: usize, nearest: &[f64]) -> Vec<f64> {
    let mut values = vec![0.0; nearest.len()];
    points.rows().index().products(points.rows().row(candidate), 0, &mut values);
    let lengths = points.rows().squared_lengths();
    let own = lengths[candidate];
    for ((value, &length), &so_far) in values.iter_mut().zip(lengths).zip(nearest) {
        let distance = squared_distance(*value, own, length);
        *value = if distance < so_far { distance } else { so_far };
    }
    values
}
