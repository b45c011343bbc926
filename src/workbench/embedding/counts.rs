//! The co-occurrence matrix, and its rows as vectors.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::VectorTraining;
use super::explore::NEIGHBOURS;
use crate::Error;
use crate::chart::Tile;
use crate::embedding::{Cooccurring, Lexicon, NearWord, Sides, WindowCounting, respelt};
use crate::matrix::Sparse;
use crate::workbench::related::nearest::{cosines_with, highest};
use crate::workbench::{Outcome, Work, Workbench};

/// The table shows so many words, and of a larger vocabulary so many columns.
const SHOWN: usize = 12;
const ACROSS: usize = 8;

/// Which matrix.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WindowMatrix {
    /// Of which words.
    pub training: VectorTraining,
    /// How they are counted.
    pub counting: WindowCounting,
}

/// A matrix, and a word to look at.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CountsQuestion {
    /// Which matrix.
    pub matrix: WindowMatrix,
    /// If blank, a common one.
    pub word: String,
}

/// A corner of the matrix. Its ids are the rows and columns of the whole.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct WindowCounts {
    /// The commonest words, and the one that is looked at.
    pub tile: Tile,
    /// The size of the vocabulary.
    pub words: usize,
    /// The number of cells above 0.
    pub filled: usize,
    /// The word that is looked at.
    pub word: String,
    /// Its row, if it has one.
    pub row: Option<u32>,
    /// The words whose whole rows are most like its own.
    pub nearest: Vec<NearWord>,
}

/// One cell.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WindowCellQuestion {
    /// Of which matrix.
    pub matrix: WindowMatrix,
    /// Its row.
    pub row: u32,
    /// Its column.
    pub column: usize,
}

/// The working of a cell.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WindowCell {
    /// The labels of its row and its column.
    pub labels: (String, String),
    /// For each distance from 1: how often, and what each time counts for.
    pub distances: Vec<(usize, f64)>,
    /// The cell.
    pub value: f64,
}

/// The rows and columns of the commonest words, and the `wanted` row.
fn corner(counts: &Sparse, lexicon: &Lexicon, how: WindowCounting, wanted: Option<u32>) -> Tile {
    let size = lexicon.size();
    let mut rows: Vec<usize> = (0..size.min(SHOWN)).collect();
    rows.extend(wanted.map(|row| row as usize).filter(|&row| row >= SHOWN));
    let sides = if how.sides == Sides::Apart { 2 } else { 1 };
    let across = if size <= SHOWN { size } else { ACROSS / sides };
    let columns: Vec<usize> =
        (0..sides).flat_map(|side| side * size..side * size + across).collect();
    let cells = rows.iter().flat_map(|&row| columns.iter().map(move |&column| (row, column)));
    let tile = Tile::of_values(
        rows.iter().map(|&row| lexicon.word(row as u32).into()).collect(),
        columns.iter().map(|&column| how.label(lexicon, column)).collect(),
        cells.map(|(row, column)| counts.row(row).get(column)).collect(),
    );
    Tile { row_ids: rows, column_ids: columns, ..tile }
}

fn nearest_rows(counts: &Sparse, lexicon: &Lexicon, row: usize) -> Vec<NearWord> {
    let mut cosines = cosines_with(counts.row(row), counts);
    cosines[row] = None;
    let named = |at| Some(NearWord { word: lexicon.word(at as u32).into(), cosine: cosines[at]? });
    highest(&cosines, f64::MIN, NEIGHBOURS).into_iter().filter_map(named).collect()
}

impl Workbench {
    pub(super) fn window_counts(
        &self,
        WindowMatrix { training, counting }: WindowMatrix,
    ) -> Outcome<Rc<Sparse>> {
        let (read, lexicon) =
            (self.vector_read(training.filtered)?, self.vector_lexicon(training)?);
        let key = (training.options.min_count, counting);
        read.counts.drive(
            key,
            self.clock(Work::Counting),
            || Cooccurring::new(lexicon, counting),
            Ok,
        )
    }

    /// A corner of the matrix, and one word's nearest rows.
    pub fn vector_counts(
        &self,
        CountsQuestion { matrix, word }: CountsQuestion,
    ) -> Outcome<WindowCounts> {
        let (counts, lexicon) =
            (self.window_counts(matrix)?, self.vector_lexicon(matrix.training)?);
        let word = match word.trim() {
            "" => self.telling(lexicon.words(), 1)?.concat(),
            typed if lexicon.find(typed).is_some() => typed.into(),
            typed => respelt(typed, &self.training_words(false)?)?,
        };
        let row = lexicon.find(&word);
        Ok(WindowCounts {
            tile: corner(&counts, &lexicon, matrix.counting, row),
            words: lexicon.size(),
            filled: counts.values().len(),
            nearest: row.map_or_else(Vec::new, |row| nearest_rows(&counts, &lexicon, row as usize)),
            word,
            row,
        })
    }

    /// What one cell is made of.
    pub fn vector_cell(
        &self,
        WindowCellQuestion { matrix, row, column }: WindowCellQuestion,
    ) -> Outcome<WindowCell> {
        let (counts, lexicon) =
            (self.window_counts(matrix)?, self.vector_lexicon(matrix.training)?);
        if row as usize >= counts.rows() || column >= counts.columns() {
            return Err(Error::NoSuchNumber.into());
        }
        let labels = (lexicon.word(row).into(), matrix.counting.label(&lexicon, column));
        let times = Cooccurring::new(lexicon, matrix.counting)?.by_distance(row, column);
        let distances =
            times.into_iter().zip(1..).map(|(times, at)| (times, matrix.counting.weight(at)));
        Ok(WindowCell {
            labels,
            distances: distances.collect(),
            value: counts.row(row as usize).get(column),
        })
    }
}
