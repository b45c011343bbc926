//! The co-occurrence matrix, and its rows as vectors.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::VectorTraining;
use crate::Error;
use crate::chart::Tile;
use crate::embedding::{Cooccurring, NearWord, Sides, WindowCounting};
use crate::matrix::Sparse;
use crate::ranking::best;
use crate::similarity::cosine_of;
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
            typed => crate::embedding::respelt(typed, &self.training_words(false)?)?,
        };
        let (row, size) = (lexicon.find(&word), lexicon.size());
        let mut rows: Vec<usize> = (0..size.min(SHOWN)).collect();
        rows.extend(row.map(|row| row as usize).filter(|&row| row >= SHOWN));
        let sides = if matrix.counting.sides == Sides::Apart { 2 } else { 1 };
        let across = if size <= SHOWN { size } else { ACROSS / sides };
        let columns: Vec<usize> =
            (0..sides).flat_map(|side| side * size..side * size + across).collect();
        let cells = rows.iter().flat_map(|&row| columns.iter().map(move |&column| (row, column)));
        let tile = Tile::of_values(
            rows.iter().map(|&row| lexicon.word(row as u32).into()).collect(),
            columns.iter().map(|&column| matrix.counting.label(&lexicon, column)).collect(),
            cells.map(|(row, column)| counts.row(row).get(column)).collect(),
        );

        let nearest = row.map_or_else(Vec::new, |row| {
            let own = counts.row(row as usize);
            let (dense, length) = (own.to_dense(counts.columns()), own.squared_length().sqrt());
            let others = counts
                .iter()
                .enumerate()
                .filter(|(at, other)| *at != row as usize && !other.is_empty() && length > 0.0);
            let cosines = others.map(|(at, other)| {
                let dot = other.iter().map(|(column, value)| value * dense[column]).sum();
                (at, cosine_of(dot, length, other.squared_length().sqrt()))
            });
            let named = |(at, cosine)| NearWord { word: lexicon.word(at as u32).into(), cosine };
            best(cosines, 10).into_iter().map(named).collect()
        });
        let tile = Tile { row_ids: rows, column_ids: columns, ..tile };
        Ok(WindowCounts { tile, words: size, filled: counts.values().len(), word, row, nearest })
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
        let distances = times.into_iter().zip(
            (1..).map(|distance| matrix.counting.weight(distance)).take(matrix.counting.window),
        );
        Ok(WindowCell {
            labels,
            distances: distances.collect(),
            value: counts.row(row as usize).get(column),
        })
    }
}
