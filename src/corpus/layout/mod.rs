//! How a table is laid out, and the documents that it then gives.

mod columns;
mod header;

pub(super) use header::known_header;

use super::table::{Row, Table};
use super::{Corpus, ReadOptions};
use crate::{Error, Limit, Notice, Result};

#[derive(Debug, Clone, Default)]
pub(super) struct Layout {
    /// The index of the row of headings.
    pub header: Option<usize>,
    /// One for each column, empty where it has none.
    pub headings: Vec<String>,
    pub text: Option<usize>,
    pub label: Option<usize>,
    pub name: Option<usize>,
    notices: Vec<Notice>,
}

impl Layout {
    pub fn new(table: &Table, options: &ReadOptions) -> Result<Self> {
        let mut layout = Self::default();
        layout.find_header(table, options)?;
        layout.find_columns(table, options)?;
        Ok(layout)
    }

    /// The index of the first row of documents.
    pub fn first(&self) -> usize {
        self.header.map_or(0, |header| header + 1)
    }

    /// The rows of documents. Files that were joined end to end repeat their header.
    fn body<'a>(&self, table: &'a Table) -> impl Iterator<Item = Row<'a>> {
        let header = self.header.map(|index| table.row(index)).filter(|row| row.cells().len() > 1);
        let repeats = move |row: Row| header.is_some_and(|header| header.texts().eq(row.texts()));
        table.rows(self.first()).filter(move |&row| !repeats(row))
    }

    pub fn corpus(&self, table: &Table, file: &str) -> Result<Corpus> {
        let top = self.header.map_or(0, |header| table.row(header).line());
        if let Some(&line) = table.overfull.iter().find(|&&line| line > top) {
            return Err(Error::TooManyCells { file: file.into(), line });
        }
        let Some(text) = self.text else { return Ok(Corpus::default()) };
        Limit::Documents.check(self.body(table).count())?;
        let document = |row: Row| match (row.get(text), &table.fields) {
            (Some(text), Some(_)) => Ok(text.into()),
            (None, Some(fields)) => Err(Error::NoTextField {
                file: file.into(),
                line: row.line(),
                field: fields[text].clone(),
                fields: row.cells().map(|(column, _)| fields[column].clone()).collect(),
            }),
            (text, None) => Ok(super::with_line_feeds(text.unwrap_or_default()).into()),
        };
        let column = |column: Option<usize>| {
            let cell = |row: Row| Some(row.get(column?)?.trim().to_owned());
            self.body(table).map(|row| cell(row).unwrap_or_default()).collect()
        };
        let documents = self.body(table).map(document).collect::<Result<_>>()?;
        let corpus = Corpus { documents, notices: self.notices.clone(), ..Corpus::default() };
        Ok(corpus.described(column(self.name), column(self.label)))
    }
}
