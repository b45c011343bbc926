//! The one rule for every "top ten": the highest score first, and among equals the lowest index.

/// A function and not a closure, so that every caller shares one copy of the sorting code.
fn order(a: &(usize, f64), b: &(usize, f64)) -> std::cmp::Ordering {
    b.1.total_cmp(&a.1).then(a.0.cmp(&b.0))
}

/// The best `count` of the scores that it is offered.
#[derive(Clone)]
pub(crate) struct Best {
    count: usize,
    kept: Vec<(usize, f64)>,
    /// The best that has been turned away.
    cut: (usize, f64),
}

impl Best {
    pub fn new(count: usize) -> Self {
        Self { count, kept: Vec::new(), cut: (usize::MAX, f64::NEG_INFINITY) }
    }

    #[inline]
    pub fn offer(&mut self, index: usize, score: f64) {
        if score >= self.cut.1 && (index < self.cut.0 || score > self.cut.1) {
            self.keep(index, score);
        }
    }

    #[inline(never)]
    fn keep(&mut self, index: usize, score: f64) {
        // Adding 0.0 makes -0.0 equal to 0.0.
        self.kept.push((index, score + 0.0));
        // Trimming now and then keeps the work linear, and lets most scores be skipped.
        if self.kept.len() > self.count.saturating_mul(2).saturating_add(8) {
            self.cut = *self.kept.select_nth_unstable_by(self.count, order).1;
            self.kept.truncate(self.count);
        }
    }

    /// Best first.
    pub fn sorted(mut self) -> Vec<(usize, f64)> {
        self.kept.sort_unstable_by(order);
        self.kept.truncate(self.count);
        self.kept
    }
}

/// The best `count` of `scores`, best first.
pub(crate) fn best(
    scores: impl IntoIterator<Item = (usize, f64)>,
    count: usize,
) -> Vec<(usize, f64)> {
    let mut best = Best::new(count);
    scores.into_iter().for_each(|(index, score)| best.offer(index, score));
    best.sorted()
}

/// The indices of the best `count` of `scores`, best first.
pub(crate) fn best_indices(
    scores: impl IntoIterator<Item = (usize, f64)>,
    count: usize,
) -> Vec<usize> {
    best(scores, count).into_iter().map(|(index, _)| index).collect()
}
