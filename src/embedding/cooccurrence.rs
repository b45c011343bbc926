//! The co-occurrence matrix: how often each word has each other word within its window.
//!
//! ```text
//! X[word, other] = Σ over distances d of (times that other is d words from word) × weight(d)
//! ```
//!
//! A row is already a vector for its word. HAL (the Hyperspace Analogue to Language) keeps the
//! words before apart from those after, and weighs near ones more.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::embedding::{Cooccurring, Lexicon, WindowCounting};
//! use wordglass::text::{Sequencing, WordOptions};
//!
//! let corpus = Sequencing::new(vec!["owls hunt mice"], &WordOptions::default(), None)?.fit()?;
//! let counts = Cooccurring::new(Lexicon::new(&corpus, None)?.into(), WindowCounting::glove(2))?.fit()?;
//! // "hunt" is next to "owls", and "mice" is two words away.
//! assert_eq!(counts.row(0).to_dense(3), [0.0, 1.0, 0.5]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::options::check_window;
use super::{Lexicon, Table, WordVectors};
use crate::matrix::{Sparse, SparseBuilder};
use crate::ranking::best_indices;
use crate::{Limit, Result, Stepper};

/// One step fills rows until it has visited so many neighbours.
const STEP_VISITS: usize = 300_000;

/// What a neighbour at distance d counts for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Nearness {
    /// 1.
    Count,
    /// window − d + 1, as in HAL.
    Ramp,
    /// 1 ÷ d, as in GloVe.
    Harmonic,
}

/// Whether it matters on which side a neighbour is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Sides {
    /// A column for each word.
    Together,
    /// A column for each word when it comes before, and then one for each when it comes after.
    Apart,
}

/// How neighbours are counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct WindowCounting {
    /// How many words on each side are neighbours.
    pub window: usize,
    /// What each counts for.
    pub nearness: Nearness,
    /// Whether its side matters.
    pub sides: Sides,
}

impl Default for WindowCounting {
    fn default() -> Self {
        Self { window: 5, nearness: Nearness::Count, sides: Sides::Together }
    }
}

impl WindowCounting {
    /// As HAL counts.
    pub fn hal(window: usize) -> Self {
        Self { window, nearness: Nearness::Ramp, sides: Sides::Apart }
    }

    /// As GloVe counts.
    pub fn glove(window: usize) -> Self {
        Self { window, nearness: Nearness::Harmonic, sides: Sides::Together }
    }

    /// A column's word. Where sides are apart, … stands for the row's word.
    pub fn label(self, lexicon: &Lexicon, column: usize) -> String {
        let word = lexicon.word((column % lexicon.size()) as u32);
        match self.sides {
            Sides::Together => word.into(),
            Sides::Apart if column < lexicon.size() => format!("{word} …"),
            Sides::Apart => format!("… {word}"),
        }
    }

    /// What a neighbour counts for, at a distance within the window.
    pub fn weight(self, distance: usize) -> f64 {
        match self.nearness {
            Nearness::Count => 1.0,
            Nearness::Ramp => (self.window + 1 - distance) as f64,
            Nearness::Harmonic => 1.0 / distance as f64,
        }
    }
}

/// The matrix being counted, a row at a time, so that it needs no hashing and no merging.
pub struct Cooccurring {
    lexicon: Arc<Lexicon>,
    counting: WindowCounting,
    /// Every token's place and sentence, grouped by word, and where each word's group starts.
    places: Vec<(u32, u32)>,
    starts: Vec<usize>,
    builder: SparseBuilder,
    sums: Vec<f64>,
    row: usize,
    entries: usize,
}

impl Cooccurring {
    /// Checks the window, and finds where each word occurs.
    pub fn new(lexicon: Arc<Lexicon>, counting: WindowCounting) -> Result<Self> {
        check_window(counting.window)?;
        let mut starts = vec![0];
        for &count in lexicon.counts() {
            starts.push(starts[starts.len() - 1] + count as usize);
        }
        let (mut places, mut free) = (vec![(0, 0); lexicon.tokens().len()], starts.clone());
        for sentence in 0..lexicon.sentences() {
            for place in lexicon.span(sentence) {
                let slot = &mut free[lexicon.tokens()[place] as usize];
                (places[*slot], *slot) = ((place as u32, sentence as u32), *slot + 1);
            }
        }
        let columns = lexicon.size() * if counting.sides == Sides::Apart { 2 } else { 1 };
        let (builder, sums) = (SparseBuilder::new(columns, 0), vec![0.0; columns]);
        Ok(Self { lexicon, counting, places, starts, builder, sums, row: 0, entries: 0 })
    }

    /// Calls `visit` with the column and the distance of each neighbour of each use of a word.
    fn neighbours(&self, word: usize, mut visit: impl FnMut(usize, usize)) {
        let (tokens, window) = (self.lexicon.tokens(), self.counting.window);
        let after = if self.counting.sides == Sides::Apart { self.lexicon.size() } else { 0 };
        for &(place, sentence) in &self.places[self.starts[word]..self.starts[word + 1]] {
            let (place, span) = (place as usize, self.lexicon.span(sentence as usize));
            for distance in 1..=window.min(place - span.start) {
                visit(tokens[place - distance] as usize, distance);
            }
            for distance in 1..=window.min(span.end - 1 - place) {
                visit(after + tokens[place + distance] as usize, distance);
            }
        }
    }

    /// What makes up one cell: how often the neighbour is at distance 1, 2 and so on.
    pub fn by_distance(&self, word: u32, column: usize) -> Vec<usize> {
        let mut times = vec![0; self.counting.window];
        self.neighbours(word as usize, |at, distance| {
            times[distance - 1] += usize::from(at == column)
        });
        times
    }
}

impl Stepper for Cooccurring {
    type Output = Sparse;

    fn step(&mut self) -> Result<()> {
        let (mut sums, mut met, mut visits) = (std::mem::take(&mut self.sums), Vec::new(), 0);
        while visits < STEP_VISITS && !self.is_done() && self.entries <= Limit::Entries.most() {
            self.neighbours(self.row, |column, distance| {
                if sums[column] == 0.0 {
                    met.push(column);
                }
                sums[column] += self.counting.weight(distance);
                visits += 1;
            });
            met.sort_unstable();
            (self.row, self.entries) = (self.row + 1, self.entries + met.len());
            let cells = met.drain(..).map(|column| (column, std::mem::take(&mut sums[column])));
            self.builder.push_row(cells);
        }
        self.sums = sums;
        Limit::Entries.check(self.entries)
    }

    fn is_done(&self) -> bool {
        self.row == self.lexicon.size()
    }

    fn progress(&self) -> f64 {
        self.starts[self.row] as f64 / self.places.len() as f64
    }

    fn fit(mut self) -> Result<Sparse> {
        self.run()?;
        Ok(self.builder.build())
    }
}

/// HAL's short vectors: the counts in the columns that vary most, in the order of the matrix.
pub(super) fn hal(lexicon: &Lexicon, counts: &Sparse, dimensions: usize) -> Result<WordVectors> {
    let mut columns = best_indices(counts.column_variances().into_iter().enumerate(), dimensions);
    columns.sort_unstable();
    let mut table = Table::zeros(counts.rows(), columns.len())?;
    for (word, row) in counts.iter().enumerate() {
        let cells = table.row_mut(word).iter_mut().zip(&columns);
        cells.for_each(|(cell, &column)| *cell = row.get(column) as f32);
    }
    WordVectors::new(lexicon.words.clone(), table)
}
