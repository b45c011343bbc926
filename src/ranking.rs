//! The one rule for every "top ten": the highest score first, and among equals the lowest index.

/// A function and not a closure, so that every caller shares one copy of the sorting code.
fn order(a: &(usize, f64), b: &(usize, f64)) -> std::cmp::Ordering {
    b.1.total_cmp(&a.1).then(a.0.cmp(&b.0))
}

/// The best `count` of `scores`, best first.
pub(crate) fn best(
    scores: impl IntoIterator<Item = (usize, f64)>,
    count: usize,
) -> Vec<(usize, f64)> {
    let mut kept: Vec<_> = Vec::new();
    let mut cut = (usize::MAX, f64::NEG_INFINITY);
    for (index, score) in scores {
        if score > cut.1 || (index < cut.0 && score == cut.1) {
            // Adding 0.0 makes -0.0 equal to 0.0.
            kept.push((index, score + 0.0));
            // Trimming now and then keeps the work linear, and lets most scores be skipped.
            if kept.len() > count.saturating_mul(2).saturating_add(8) {
                cut = *kept.select_nth_unstable_by(count, order).1;
                kept.truncate(count);
            }
        }
    }
    kept.sort_unstable_by(order);
    kept.truncate(count);
    kept
}

/// The indices of the best `count` of `scores`, best first.
pub(crate) fn best_indices(
    scores: impl IntoIterator<Item = (usize, f64)>,
    count: usize,
) -> Vec<usize> {
    best(scores, count).into_iter().map(|(index, _)| index).collect()
}
