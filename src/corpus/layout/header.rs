//! Which row of a table is its header.
//!
//! A heading that we know decides. Without one a row is taken for a header only on evidence, as a
//! wrong guess loses a document.

use std::cmp::Reverse;

use super::Layout;
use crate::corpus::table::{Row, TITLE_ROWS, Table};
use crate::corpus::values::{Values, is_numeric};
use crate::corpus::{Column, Header, ReadOptions, headings, on_one_line};
use crate::{Error, Notice, Result};

/// Above a lone heading there may be this many rows of title. Further down it is a document.
const LONE_TITLE_ROWS: usize = 3;

/// The row, near the top, that has the most headings that we know.
pub fn known_header(table: &Table) -> Option<usize> {
    let size = |row: Row| row.cells().len();
    let widest = table.rows(0).take(2 * TITLE_ROWS).map(size).max()?;
    let known = |(index, row): (usize, Row)| {
        let known = headings::known_in(row.texts());
        // A label such as "review" recurs in its column, and a heading does not.
        let recurs = table.rows(index + 1).take(50).any(|other| {
            !other.texts().eq(row.texts())
                && row.cells().take(50).any(|(column, cell)| other.get(column) == Some(cell))
        });
        let is_header = match (known, size(row)) {
            (0, _) => false,
            (1, 1) => {
                let lone = widest == 1 && index <= LONE_TITLE_ROWS;
                row.texts().all(headings::heads_texts)
                    && (lone || widest == 2 && index == 0 && has_index(table, row))
            }
            (1, _) => !recurs && table.rows(0).take(index).all(|title| size(title) < size(row)),
            _ => true,
        };
        // Of two lone headings the upper is a title; of two whole rows the lower is a repeat.
        is_header.then_some((known, if widest == 1 { index } else { 0 }, Reverse(index)))
    };
    let best = table.rows(0).take(TITLE_ROWS).enumerate().filter_map(known).max();
    best.map(|(.., Reverse(index))| index)
}

/// Whether the first column has no heading, as pandas writes its index.
fn has_index(table: &Table, header: Row) -> bool {
    header.get(table.width - 1).is_some()
}

/// The first row of several cells, if it is unlike the rows below it.
fn unlike_header(table: &Table) -> Option<usize> {
    let index = table.rows(0).take(TITLE_ROWS).position(|row| row.cells().len() > 1)?;
    let (row, columns) = (table.row(index), Values::of(table, index + 1));
    let is_data = |(column, cell): (usize, &str)| {
        let cell = cell.trim();
        is_numeric(cell) || headings::ends_a_sentence(cell) || columns[column].0.contains(&cell)
    };
    let stands_out = |(column, cell): (usize, &str)| {
        let values = &columns[column];
        let terse = !cell.trim().contains(' ') && 2 * cell.len() * values.0.len() < values.bytes();
        values.are_numeric() || values.are_prose() && terse
    };
    (!row.cells().any(is_data) && row.cells().any(stands_out)).then_some(index)
}

/// The row that has the heading that the caller gave for the texts.
fn named_header(table: &Table, options: &ReadOptions) -> Option<usize> {
    let Some(Column::Heading(wanted)) = &options.text_column else { return None };
    let wanted = headings::folded(wanted);
    let has_it = |row: Row| row.texts().any(|cell| headings::folded(cell) == wanted);
    table.rows(0).take(TITLE_ROWS).position(has_it)
}

impl Layout {
    pub(super) fn find_header(&mut self, table: &Table, options: &ReadOptions) -> Result<()> {
        if let Some(fields) = &table.fields {
            self.headings = fields.clone();
            return Ok(());
        }
        let file = || options.name.clone();
        let words = |row: Row| on_one_line(&row.texts().collect::<Vec<_>>().join(" · "), 80);
        self.header = match options.header {
            Some(Header::First(first)) => (first && table.len() > 0).then_some(0),
            Some(Header::Line(line)) => Some(
                (table.rows(0).position(|row| row.line() == line))
                    .ok_or_else(|| Error::invalid("header", format!("no row is on line {line}")))?,
            ),
            None => named_header(table, options).or_else(|| known_header(table)).or_else(|| {
                let index = unlike_header(table)?;
                let text = words(table.row(index));
                self.notices.push(Notice::GuessedHeader { file: file(), text });
                Some(index)
            }),
        };
        self.headings = match self.header {
            Some(index) => {
                table.row(index).filled().iter().map(|cell| cell.trim().into()).collect()
            }
            None => vec![String::new(); table.width],
        };
        if let Some(count @ 1..) = self.header {
            self.notices.push(Notice::TitleRows { file: file(), count, text: words(table.row(0)) });
        }
        Ok(())
    }
}
