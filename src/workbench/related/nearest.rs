//! Ranking every row of a matrix against one, and listing the best under two measures.

use crate::matrix::{Row, Sparse};
use crate::ranking::best_indices;
use crate::similarity::cosine_of;

/// The cosine of `own` with each row, unless either is all zeros. Spreading `own` out first makes
/// this one pass over the matrix, however long `own` is.
pub fn cosines_with(own: Row, matrix: &Sparse) -> Vec<Option<f64>> {
    let (dense, length) = (own.to_dense(matrix.columns()), own.squared_length().sqrt());
    let cosine = |other: Row| {
        let dot = other.iter().map(|(column, value)| value * dense[column]).sum();
        let lengths = [length, other.squared_length().sqrt()];
        (!lengths.contains(&0.0)).then(|| cosine_of(dot, lengths[0], lengths[1]))
    };
    matrix.iter().map(cosine).collect()
}

/// The places of the `count` highest cosines that are above `least`.
pub fn highest(cosines: &[Option<f64>], least: f64, count: usize) -> Vec<usize> {
    let defined = cosines.iter().enumerate().filter_map(|(at, cosine)| Some((at, (*cosine)?)));
    best_indices(defined.filter(|&(_, cosine)| cosine > least), count)
}

/// Each of `places` once, by falling cosine. Those that have none come last.
pub fn in_order(mut places: Vec<usize>, by: &[Option<f64>]) -> Vec<usize> {
    places.sort_unstable();
    places.dedup();
    best_indices(places.iter().map(|&at| (at, by[at].unwrap_or(f64::MIN))), places.len())
}
