//! Barnes and Hut's approximation: from far enough away, a crowd of points repels as one.

use wide::f64x2;

/// A cell counts as one point from farther than its width divided by this.
const ANGLE: f64 = 0.5;

/// Up to this many points share a leaf, and one walk through the tree.
const LEAF: usize = 16;

/// Points that still coincide this deep are left together.
const DEEPEST: usize = 48;

/// A cell of the tree. Its children follow it directly.
struct Cell {
    /// Its points, as a range of `order`.
    points: std::ops::Range<usize>,
    middle: [f64; 2],
    /// The corners of the smallest box around them.
    low: [f64; 2],
    high: [f64; 2],
    /// The first cell that is not within this one.
    after: usize,
}

pub struct Quadtree {
    cells: Vec<Cell>,
    order: Vec<usize>,
}

impl Quadtree {
    pub fn new(places: &[[f64; 2]]) -> Self {
        let mut tree = Self { cells: Vec::new(), order: (0..places.len()).collect() };
        tree.divide(places, 0..places.len(), 0);
        tree
    }

    fn divide(&mut self, places: &[[f64; 2]], points: std::ops::Range<usize>, depth: usize) {
        let (mut low, mut high, mut sum) = ([f64::MAX; 2], [f64::MIN; 2], [0.0; 2]);
        for place in self.order[points.clone()].iter().map(|&point| places[point]) {
            for axis in 0..2 {
                (low[axis], high[axis]) = (low[axis].min(place[axis]), high[axis].max(place[axis]));
                sum[axis] += place[axis];
            }
        }
        let (index, middle) = (self.cells.len(), sum.map(|sum| sum / points.len() as f64));
        self.cells.push(Cell { points: points.clone(), middle, low, high, after: 0 });
        if points.len() > LEAF && depth < DEEPEST && low != high {
            let halves = |tree: &mut Self, points: std::ops::Range<usize>, axis: usize| {
                let (mut split, centre) = (points.start, (low[axis] + high[axis]) / 2.0);
                for at in points.clone() {
                    if places[tree.order[at]][axis] < centre {
                        tree.order.swap(at, split);
                        split += 1;
                    }
                }
                [points.start..split, split..points.end]
            };
            for half in halves(self, points, 0) {
                for quarter in
                    halves(self, half, 1).into_iter().filter(|quarter| !quarter.is_empty())
                {
                    self.divide(places, quarter, depth + 1);
                }
            }
        }
        self.cells[index].after = self.cells.len();
    }

    /// The push on each point from all the others, and the sum of the closeness of all pairs.
    pub fn repulsions(&self, places: &[[f64; 2]]) -> (Vec<[f64; 2]>, f64) {
        let (mut forces, mut total) = (vec![[0.0; 2]; places.len()], 0.0);
        let mut sources = Vec::new();
        let leaves = self.cells.iter().enumerate().filter(|(index, cell)| cell.after == index + 1);
        for (_, leaf) in leaves {
            self.gather(leaf, places, &mut sources);
            // Two points of the leaf at a time meet every source.
            for pair in self.order[leaf.points.clone()].chunks(2) {
                let [x, y] = [0, 1].map(|axis| {
                    f64x2::from([places[pair[0]][axis], places[pair[pair.len() - 1]][axis]])
                });
                let mut sums = [f64x2::ZERO; 3];
                for &[from_x, from_y, count] in &sources {
                    let (dx, dy) = (x - from_x, y - from_y);
                    let closeness = f64x2::ONE / (f64x2::ONE + dx * dx + dy * dy);
                    let push = count * closeness * closeness;
                    sums = [sums[0] + push * dx, sums[1] + push * dy, sums[2] + count * closeness];
                }
                let [along_x, along_y, closeness] = sums.map(f64x2::to_array);
                for (lane, &point) in pair.iter().enumerate() {
                    forces[point] = [along_x[lane], along_y[lane]];
                    // Each point met itself, at a closeness of 1.
                    total += closeness[lane] - 1.0;
                }
            }
        }
        (forces, total.max(f64::MIN_POSITIVE))
    }

    /// What the points of `leaf` are pushed by, as x, y and count: far cells whole, near ones point by point.
    fn gather(&self, leaf: &Cell, places: &[[f64; 2]], sources: &mut Vec<[f64x2; 3]>) {
        sources.clear();
        let mut index = 0;
        while let Some(cell) = self.cells.get(index) {
            let gap = |axis: usize| {
                (leaf.low[axis] - cell.middle[axis])
                    .max(cell.middle[axis] - leaf.high[axis])
                    .max(0.0)
            };
            let width = (cell.high[0] - cell.low[0]).max(cell.high[1] - cell.low[1]);
            if width * width <= ANGLE * ANGLE * (gap(0) * gap(0) + gap(1) * gap(1)) {
                sources.push(
                    [cell.middle[0], cell.middle[1], cell.points.len() as f64].map(f64x2::splat),
                );
            } else if cell.after == index + 1 {
                let points = self.order[cell.points.clone()].iter().map(|&point| places[point]);
                sources.extend(points.map(|[x, y]| [x, y, 1.0].map(f64x2::splat)));
            } else {
                index += 1;
                continue;
            }
            index = cell.after;
        }
    }
}
