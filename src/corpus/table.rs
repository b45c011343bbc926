//! The rows of a CSV file, a sheet or a list of JSON records.
//!
//! Only the cells that are there take room, so a stray cell in a sheet's far corner costs nothing.

use super::dialect::SEPARATORS;
use crate::{Limit, Result};

/// A header is looked for among this many rows.
pub(super) const TITLE_ROWS: usize = 12;

#[derive(Debug, Default)]
pub(super) struct Table {
    /// The text of every cell, end to end.
    text: String,
    /// Each cell's column, and where its text ends.
    cells: Vec<(u32, u32)>,
    /// Each row's line in the file, and where its cells end.
    rows: Vec<(usize, usize)>,
    pub width: usize,
    /// The headings, where the format gives them apart from the rows.
    pub fields: Option<Vec<String>>,
    /// The lines that have more cells than the table has columns.
    pub overfull: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    table: &'a Table,
    index: usize,
}

impl Table {
    /// Adds a cell to the row that is being read.
    pub fn push(&mut self, column: usize, text: &str) -> Result<()> {
        Limit::Columns.check(column + 1)?;
        Limit::TableCells.check(self.cells.len() + 1)?;
        Limit::CorpusBytes.check(self.text.len() + text.len())?;
        self.text.push_str(text);
        self.cells.push((column as u32, self.text.len() as u32));
        self.width = self.width.max(column + 1);
        Ok(())
    }

    /// Ends the row that is being read. One without cells is no row.
    pub fn end_row(&mut self, line: usize) -> Result<()> {
        if self.cells.len() > self.rows.last().map_or(0, |&(_, end)| end) {
            Limit::Documents.check(self.rows.len().saturating_sub(TITLE_ROWS))?;
            self.rows.push((line, self.cells.len()));
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        Row { table: self, index }
    }

    /// The rows from the `first` on.
    pub fn rows(&self, first: usize) -> impl ExactSizeIterator<Item = Row<'_>> {
        (first..self.len()).map(|index| self.row(index))
    }
}

impl<'a> Row<'a> {
    /// Counted from 1, as an editor or a spreadsheet shows it.
    pub fn line(self) -> usize {
        self.table.rows[self.index].0
    }

    /// The cells that are there, each with its column.
    pub fn cells(self) -> impl ExactSizeIterator<Item = (usize, &'a str)> {
        let Table { text, cells, rows, .. } = self.table;
        let first = self.index.checked_sub(1).map_or(0, |before| rows[before].1);
        (first..rows[self.index].1).map(move |cell| {
            let start = cell.checked_sub(1).map_or(0, |before| cells[before].1);
            (cells[cell].0 as usize, &text[start as usize..cells[cell].1 as usize])
        })
    }

    pub fn texts(self) -> impl Iterator<Item = &'a str> {
        self.cells().map(|(_, text)| text.trim())
    }

    pub fn get(self, column: usize) -> Option<&'a str> {
        self.cells().find(|&(found, _)| found == column).map(|(_, text)| text)
    }

    /// A cell for every column.
    pub fn filled(self) -> Vec<&'a str> {
        let mut row = vec![""; self.table.width];
        self.cells().for_each(|(column, text)| row[column] = text);
        row
    }
}

/// Refuses a text that could be cut into too many cells, before any room is taken for them.
pub(super) fn check_cells(text: &str) -> Result<()> {
    let count = |separator| memchr::memchr_iter(separator, text.as_bytes()).count();
    Limit::TableCells.check(SEPARATORS.map(count).iter().sum())
}
