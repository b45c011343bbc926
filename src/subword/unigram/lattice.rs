//! All the ways to cut the words, and the two walks over them: Viterbi and forward–backward.
//!
//! Both go from the end of a word to its start, over the pieces that can stand at each place:
//!
//! ```text
//! best(place)  = max of ln p(piece) + best(place + its length)
//! after(place) = sum of    p(piece) × after(place + its length)
//! ```
//!
//! With before(place) made alike from the start, a piece's expected count is
//! before(its start) × p(piece) × after(its end) ÷ after(0).

use std::iter::successors;
use std::ops::Range;

use crate::subword::NONE;
use crate::subword::words::LONGEST_WORD;

/// A word's characters, its `▁`, and the place after them.
const PLACES: usize = LONGEST_WORD + 2;

/// Sums of logarithms that differ by less are equal but for rounding.
const TIE: f64 = 1e-9;

/// A piece that can start at some place.
#[derive(Clone, Copy)]
pub struct Edge {
    pub piece: u32,
    pub length: usize,
    pub log_probability: f64,
}

/// The most probable cut of `length` characters, and its log probability. `edges` gives the pieces
/// that start at a place, longest first. Among equal cuts, the one that starts longer wins.
pub fn best_cut<Edges: Iterator<Item = Edge>>(
    length: usize,
    edges: impl Fn(usize) -> Edges,
) -> (f64, impl Iterator<Item = (u32, Range<usize>)>) {
    // For each place, the best cut of all that follows: its score, its first piece and that one's end.
    let mut best = [(f64::NEG_INFINITY, NONE, length as u32); PLACES];
    best[length].0 = 0.0;
    for start in (0..length).rev() {
        for edge in edges(start).filter(|edge| start + edge.length <= length) {
            let score = edge.log_probability + best[start + edge.length].0;
            if score > best[start].0 + TIE {
                best[start] = (score, edge.piece, (start + edge.length) as u32);
            }
        }
    }
    let from = move |start: usize| {
        (start < length).then(|| (best[start].1, start..best[start].2 as usize))
    };
    (best[0].0, successors(from(0), move |(_, span)| from(span.end)))
}

/// A piece in training.
#[derive(Clone, Copy)]
pub struct Node {
    /// The longest piece that this one starts with.
    pub shorter: u32,
    pub length: u32,
    /// One place where it occurs.
    pub place: u32,
    pub log_probability: f64,
    /// Its probability, scaled as [`Lattice::set_probabilities`] says.
    pub weight: f64,
}

/// The pieces that start at a place all start the longest one, so a place needs to know only that.
#[derive(Default)]
pub struct Lattice {
    pub nodes: Vec<Node>,
    /// For each character of each word in turn, the longest piece that starts there.
    pub longest: Vec<u32>,
    /// The places of each word, and its count.
    pub words: Vec<(Range<usize>, u32)>,
}

impl Lattice {
    fn starting_at(&self, place: usize) -> impl Iterator<Item = (usize, &Node)> {
        let node = |piece: u32| Some((piece as usize, self.nodes.get(piece as usize)?));
        successors(node(self.longest[place]), move |(_, longer)| node(longer.shorter))
    }

    /// The best cut of some places, that does without one piece.
    pub fn best_cut(
        &self,
        places: Range<usize>,
        without: u32,
    ) -> (f64, impl Iterator<Item = (u32, Range<usize>)>) {
        best_cut(places.len(), move |start| {
            let edges = self.starting_at(places.start + start).map(|(piece, node)| Edge {
                piece: piece as u32,
                length: node.length as usize,
                log_probability: node.log_probability,
            });
            edges.filter(move |edge| edge.piece != without)
        })
    }

    /// The E step: shares a word's count among all its cuts, in proportion to their probabilities.
    pub fn expect(&self, word: usize, counts: &mut [f64]) {
        let (places, count) = &self.words[word];
        let (mut before, mut after) = ([0.0; PLACES], [0.0; PLACES]);
        after[places.len()] = 1.0;
        for (start, place) in places.clone().enumerate().rev() {
            let ways = self.starting_at(place);
            after[start] =
                ways.map(|(_, node)| node.weight * after[start + node.length as usize]).sum();
        }
        before[0] = f64::from(*count) / after[0];
        for (start, place) in places.clone().enumerate() {
            for (piece, node) in self.starting_at(place) {
                let (end, through) = (start + node.length as usize, before[start] * node.weight);
                before[end] += through;
                counts[piece] += through * after[end];
            }
        }
    }

    /// The M step: each piece's probability is its share of all the counts.
    pub fn set_probabilities(&mut self, pieces: &[u32], counts: &[f64]) {
        // A character counts at least once, so that a new word can always fall back on it.
        let floor = |node: &Node| if node.length == 1 { 1.0 } else { 1e-9 };
        let count = |piece: u32| counts[piece as usize].max(floor(&self.nodes[piece as usize]));
        let counts: Vec<f64> = pieces.iter().map(|&piece| count(piece)).collect();
        let total: f64 = counts.iter().sum();
        for (&piece, count) in pieces.iter().zip(counts) {
            let node = &mut self.nodes[piece as usize];
            node.log_probability = (count / total).ln();
            // A factor of √total for each character is the same for every cut of a word. It keeps
            // the products within a float's range, so the E step needs no logarithms.
            node.weight = count / total * total.sqrt().powi(node.length as i32);
        }
    }

    /// Takes out every piece but those `kept`.
    pub fn keep(&mut self, kept: &[u32]) {
        let mut stand_in = vec![NONE; self.nodes.len()];
        kept.iter().for_each(|&piece| stand_in[piece as usize] = piece);
        // A piece comes after those that it starts with.
        for (piece, node) in self.nodes.iter_mut().enumerate().filter(|(_, node)| node.length > 1) {
            node.shorter = stand_in[node.shorter as usize];
            if stand_in[piece] == NONE {
                stand_in[piece] = node.shorter;
            }
        }
        self.longest.iter_mut().for_each(|piece| *piece = stand_in[*piece as usize]);
    }
}
