//! What a column's values look like: sentences, labels, names or numbers.

use std::collections::HashSet;

use super::table::Table;

/// Guesses rest on about this many rows, spread over the table.
const SAMPLE: usize = 1000;

/// Some of a column's cells, none of them blank.
#[derive(Debug, Clone, Default)]
pub(super) struct Values<'a>(pub Vec<&'a str>);

/// A number, a date or a time.
pub(super) fn is_numeric(cell: &str) -> bool {
    let digits = cell.chars().filter(char::is_ascii_digit).count();
    digits > cell.chars().filter(|letter| letter.is_alphabetic()).count()
}

impl<'a> Values<'a> {
    /// Every column of a table, from the `first` row on.
    pub fn of(table: &'a Table, first: usize) -> Vec<Self> {
        let mut columns = vec![Self::default(); table.width];
        let rows = table.rows(first).step_by(table.len() / SAMPLE + 1);
        for (column, text) in rows.flat_map(|row| row.cells()) {
            columns[column].0.extend(Some(text.trim()).filter(|text| !text.is_empty()));
        }
        columns
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|value| value.len()).sum()
    }

    fn distinct(&self) -> usize {
        self.0.iter().collect::<HashSet<_>>().len()
    }

    pub fn are_numeric(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|value| is_numeric(value))
    }

    /// Whole numbers that only rise, as in pandas' index.
    pub fn count_rows(&self) -> bool {
        let numbers: Option<Vec<u64>> = self.0.iter().map(|value| value.parse().ok()).collect();
        numbers.is_some_and(|numbers| !numbers.is_empty() && numbers.is_sorted_by(|a, b| a < b))
    }

    fn are_short(&self) -> bool {
        let spaces: usize = self.0.iter().map(|value| value.matches(' ').count()).sum();
        self.bytes() <= 24 * self.0.len() && spaces < 2 * self.0.len()
    }

    /// A few short values that recur.
    pub fn are_labels(&self) -> bool {
        self.are_short() && (2..=self.0.len() * 3 / 4).contains(&self.distinct())
    }

    /// Short values, each of them different.
    pub fn are_names(&self) -> bool {
        self.are_short() && !self.are_numeric() && self.distinct() == self.0.len()
    }

    pub fn are_prose(&self) -> bool {
        !self.0.is_empty() && !self.are_short() && !self.are_numeric()
    }
}
