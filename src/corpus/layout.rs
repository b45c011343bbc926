//! Which row of a table is its header, and which columns hold the texts, labels and names.
//!
//! A heading that we know decides. Without one the values do: the texts are the longest, labels
//! recur, and names do not. A row is taken for a header only on evidence, as a wrong guess loses it.

use std::cmp::Reverse;

use super::headings::{self, Role};
use super::table::{Row, TITLE_ROWS, Table};
use super::values::{Values, is_numeric};
use super::{Column, Corpus, Header, ReadOptions, on_one_line};
use crate::notice::about;
use crate::{Error, Limit, Notice, Result};

/// Above a lone heading there may be this many rows of title. Further down it is a document.
const LONE_TITLE_ROWS: usize = 3;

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

/// The row, near the top, that has the most headings that we know.
pub(super) fn known_header(table: &Table) -> Option<usize> {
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

    fn find_header(&mut self, table: &Table, options: &ReadOptions) -> Result<()> {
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

    /// The column that an option names: `Some(None)` if it asks for none, `None` if it is silent.
    fn chosen(&self, column: &Option<Column>, file: &str) -> Result<Option<Option<usize>>> {
        let (found, column) = match column {
            None | Some(Column::Wanted(true)) => return Ok(None),
            Some(Column::Wanted(false)) => return Ok(Some(None)),
            Some(Column::Index(index)) => {
                ((*index < self.headings.len()).then_some(*index), index.to_string())
            }
            Some(Column::Heading(wanted)) => {
                let folded = headings::folded(wanted);
                let alike = || self.headings.iter().position(|own| headings::folded(own) == folded);
                (self.headings.iter().position(|own| own == wanted).or_else(alike), wanted.clone())
            }
        };
        let missing =
            || Error::NoSuchColumn { file: file.into(), column, headings: self.headings.clone() };
        Ok(Some(Some(found.ok_or_else(missing)?)))
    }

    fn find_columns(&mut self, table: &Table, options: &ReadOptions) -> Result<()> {
        let text = self.chosen(&options.text_column, &options.name)?.flatten();
        let label = self.chosen(&options.label_column, &options.name)?;
        let name = self.chosen(&options.name_column, &options.name)?;

        let values = Values::of(table, self.first());
        let roles: Vec<_> = self.headings.iter().map(|heading| headings::role(heading)).collect();
        let mut free: Vec<usize> = (0..table.width).collect();
        free.retain(|&column| ![text, label.flatten(), name.flatten()].contains(&Some(column)));
        // An empty column of texts gives empty documents, and not the labels in their place.
        let heads_texts = |column: usize| matches!(roles[column], Some((Role::Text, 0)));
        free.retain(|&column| !values[column].0.is_empty() || heads_texts(column));
        let headed = |free: &[usize], wanted: Role| {
            let rank = |&column: &usize| match roles[column] {
                Some((role, rank)) if role == wanted => Some((rank, column)),
                _ => None,
            };
            let counts = |column: usize| wanted != Role::Label && values[column].count_rows();
            let ranked = free.iter().filter(|&&column| !counts(column)).filter_map(rank);
            ranked.min().map(|(_, column)| column)
        };
        let unheaded = |free: &[usize], fits: &dyn Fn(&Values) -> bool| {
            free.iter().copied().find(|&column| roles[column].is_none() && fits(&values[column]))
        };

        self.text = text.or_else(|| headed(&free, Role::Text)).or_else(|| {
            let merit = |&column: &usize| {
                let aside = matches!(roles[column], Some((Role::Label | Role::Other, _)));
                (!values[column].are_numeric(), !aside, values[column].bytes(), Reverse(column))
            };
            free.iter().copied().max_by_key(merit)
        });
        free.retain(|&column| Some(column) != self.text);
        self.label = label.unwrap_or_else(|| {
            headed(&free, Role::Label).or_else(|| unheaded(&free, &|values| values.are_labels()))
        });
        free.retain(|&column| Some(column) != self.label);
        // A remark beside a few of the rows is no name.
        let texts = self.text.map_or(0, |text| values[text].0.len());
        let are_names = |values: &Values| values.are_names() && 2 * values.0.len() > texts;
        self.name = name
            .unwrap_or_else(|| headed(&free, Role::Name).or_else(|| unheaded(&free, &are_names)));

        free.retain(|&column| {
            let aside = matches!(roles[column], Some((Role::Other, _)));
            text.is_none() && Some(column) != self.name && !aside && values[column].are_prose()
        });
        let named = free.iter().map(|&column| self.title_of(column));
        let file = options.name.clone();
        let unused = about(named, |count, columns| Notice::UnusedColumns { file, count, columns });
        self.notices.extend(unused);
        Ok(())
    }

    /// A column's heading, or else its number from 1.
    pub fn title_of(&self, column: usize) -> String {
        match &*self.headings[column] {
            "" => (column + 1).to_string(),
            heading => on_one_line(heading, 60),
        }
    }

    /// The rows of documents. Files that were joined end to end repeat their header.
    pub fn body<'a>(&self, table: &'a Table) -> impl Iterator<Item = Row<'a>> {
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

/// The row that has the heading that the caller gave for the texts.
fn named_header(table: &Table, options: &ReadOptions) -> Option<usize> {
    let Some(Column::Heading(wanted)) = &options.text_column else { return None };
    let wanted = headings::folded(wanted);
    let has_it = |row: Row| row.texts().any(|cell| headings::folded(cell) == wanted);
    table.rows(0).take(TITLE_ROWS).position(has_it)
}
