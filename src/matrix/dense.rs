//! Kernels for long dense vectors. ndarray has the same, but in WebAssembly without SIMD.
//!
//! A browser optimises a function only for its next call, so none is inlined into a long caller.

use ndarray::{Array2, ArrayView2};
use wide::f64x2;

/// Eight numbers in four registers, whose sums need not wait for one another.
type Eight = [f64x2; 4];

#[inline]
fn load(numbers: &[f64; 8]) -> Eight {
    bytemuck::cast(*numbers)
}

/// The dot product of two vectors.
#[inline(never)]
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks(), b.as_chunks());
    let mut sums = Eight::default();
    for (a, b) in a.iter().zip(b) {
        let (a, b) = (load(a), load(b));
        sums = std::array::from_fn(|pair| sums[pair] + a[pair] * b[pair]);
    }
    let halves: [f64; 4] = bytemuck::cast([sums[0] + sums[2], sums[1] + sums[3]]);
    let rest = a_rest.iter().zip(b_rest).map(|(a, b)| a * b);
    halves.into_iter().chain(rest).fold(0.0, |sum, term| sum + term)
}

/// Removes from each of `vectors` its parts along some orthonormal `directions`, and gives their
/// sizes. Several at a time, each number that is loaded is used several times.
#[inline(never)]
pub fn take_away<const D: usize, const V: usize>(
    directions: [&[f64]; D],
    vectors: [&mut [f64]; V],
) -> [[f64; V]; D] {
    let count = directions[0].len() / 2;
    let directions = directions.map(|direction| direction.as_chunks::<2>());
    let vectors = vectors.map(|vector| vector.as_chunks_mut::<2>());
    assert!(
        directions.iter().all(|it| it.0.len() == count)
            && vectors.iter().all(|it| it.0.len() == count)
    );
    let cells = || (0..D).flat_map(|direction| (0..V).map(move |vector| (direction, vector)));

    let mut sums = [[f64x2::ZERO; V]; D];
    for at in 0..count {
        for (sums, direction) in sums.iter_mut().zip(&directions) {
            for (sum, vector) in sums.iter_mut().zip(&vectors) {
                *sum += f64x2::new(direction.0[at]) * f64x2::new(vector.0[at]);
            }
        }
    }
    let size = |d: usize, v: usize| sums[d][v].reduce_add() + dot(directions[d].1, vectors[v].1);
    let sizes: [[f64; V]; D] = std::array::from_fn(|d| std::array::from_fn(|v| size(d, v)));
    for at in 0..count {
        let along = directions.map(|direction| f64x2::new(direction.0[at]));
        for v in 0..V {
            let left =
                (0..D).fold(f64x2::new(vectors[v].0[at]), |left, d| left - along[d] * sizes[d][v]);
            vectors[v].0[at] = left.to_array();
        }
    }
    for (d, v) in cells() {
        let last = vectors[v].1.iter_mut().zip(directions[d].1);
        last.for_each(|(cell, direction)| *cell -= direction * sizes[d][v]);
    }
    sizes
}

/// Replaces row `i` of `rows` by the mix of its first rows that column `i` of `shares` gives.
///
/// It goes through strips of eight columns, so that it needs no second matrix, and makes two rows
/// at a time, so that each number that it loads is used twice.
pub fn mix_rows(rows: &mut Array2<f64>, shares: ArrayView2<f64>) {
    let ((mixed, made), width) = (shares.dim(), rows.ncols());
    let cells = rows.as_slice_mut().expect("the rows are contiguous");
    let two = |(pair, row): (usize, usize)| {
        [2 * pair, (2 * pair + 1).min(made - 1)].map(|column| shares[[row, column]])
    };
    let places = (0..made.div_ceil(2)).flat_map(|pair| (0..mixed).map(move |row| (pair, row)));
    let shares: Vec<[f64; 2]> = places.map(two).collect();
    let mut strip = vec![Eight::default(); mixed];
    for first in (0..width).step_by(8) {
        let count = (width - first).min(8);
        for (row, eight) in strip.iter_mut().enumerate() {
            bytemuck::cast_slice_mut(eight)[..count]
                .copy_from_slice(&cells[row * width + first..][..count]);
        }
        for (pair, shares) in shares.chunks_exact(mixed).enumerate() {
            for (row, sums) in (2 * pair..made).zip(mix_strip(&strip, shares)) {
                cells[row * width + first..][..count]
                    .copy_from_slice(&bytemuck::cast_slice(&sums)[..count]);
            }
        }
    }
}

#[inline(never)]
fn mix_strip(strip: &[Eight], shares: &[[f64; 2]]) -> [Eight; 2] {
    let (mut upper, mut lower) = (Eight::default(), Eight::default());
    for (eight, &[a, b]) in strip.iter().zip(shares) {
        upper = std::array::from_fn(|at| upper[at] + eight[at] * a);
        lower = std::array::from_fn(|at| lower[at] + eight[at] * b);
    }
    [upper, lower]
}
