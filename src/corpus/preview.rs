//! What was guessed about a file, and its first rows, so that a person can check the guesses.

use serde::Serialize;

use super::dialect::NONE;
use super::file::File;
use super::folder::are_several_texts;
use super::layout::Layout;
use super::table::{Row, TITLE_ROWS};
use super::{Format, ReadOptions};
use crate::{Error, Notice, Result};

const ROWS: usize = 20;

/// A cell is cut off after this many characters.
const CELL_LENGTH: usize = 300;

/// How a file is read. Each field is what the option of its name says, or else a guess.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Guesses {
    /// Its format.
    pub format: Format,
    /// Its encoding; a workbook has none.
    pub encoding: Option<String>,
    /// Whether it is plain text that is one document.
    pub whole: bool,
    /// The character between its cells, or `"none"`; only CSV has either.
    pub separator: Option<String>,
    /// The sheet that is read.
    pub sheet: Option<String>,
    /// The line of the header, counted from 1.
    pub header: Option<usize>,
    /// The heading of each column, empty where it has none.
    pub headings: Vec<String>,
    /// The index of the column of documents.
    pub text_column: Option<usize>,
    /// The index of the column of labels.
    pub label_column: Option<usize>,
    /// The index of the column of names.
    pub name_column: Option<usize>,
}

/// A row of a preview.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PreviewRow {
    /// The line on which it starts, counted from 1. In plain text, the document's number.
    pub line: usize,
    /// The start of each cell.
    pub cells: Vec<String>,
}

/// A file at a glance.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Preview {
    /// How it is read.
    #[serde(flatten)]
    pub guesses: Guesses,
    /// The names of a workbook's sheets.
    pub sheets: Vec<String>,
    /// The first rows, with any title and header.
    pub rows: Vec<PreviewRow>,
    /// The number of documents.
    pub documents: usize,
    /// What reading found worth telling.
    pub notices: Vec<Notice>,
    /// Why these rows give no documents.
    #[cfg_attr(feature = "wasm", tsify(type = "Failure | null"))]
    pub failure: Option<Error>,
}

impl Guesses {
    pub(super) fn of(file: &File, layout: &Layout) -> Self {
        let separator = |byte| if byte == NONE { "none".into() } else { char::from(byte).into() };
        Self {
            format: file.format,
            encoding: file.encoding.map(|encoding| encoding.name().into()),
            whole: file.whole && file.format == Format::Text,
            separator: file.separator.map(separator),
            sheet: file.sheet.clone(),
            header: file
                .table
                .as_ref()
                .zip(layout.header)
                .map(|(table, row)| table.row(row).line()),
            headings: layout.headings.iter().map(|heading| shortened(heading)).collect(),
            text_column: layout.text,
            label_column: layout.label,
            name_column: layout.name,
        }
    }
}

fn shortened(cell: &str) -> String {
    let cut = cell.char_indices().nth(CELL_LENGTH);
    cut.map_or_else(|| cell.into(), |(end, _)| format!("{}…", &cell[..end]))
}

/// Shows how [`read_documents`](super::read_documents) reads a file with these options.
///
/// ```
/// use wordglass::corpus::{ReadOptions, preview_file};
///
/// let preview = preview_file(b"id;texto\n7;Bom dia.\n", &ReadOptions::default())?;
/// assert_eq!(preview.guesses.text_column, Some(1));
/// assert_eq!(preview.rows[1].cells, ["7", "Bom dia."]);
/// # Ok::<(), wordglass::Error>(())
/// ```
pub fn preview_file(bytes: &[u8], options: &ReadOptions) -> Result<Preview> {
    preview_among(bytes, options, &[])
}

/// The same for one of `all` the files that are opened together.
pub fn preview_among(bytes: &[u8], options: &ReadOptions, all: &[ReadOptions]) -> Result<Preview> {
    let file = File::open(bytes, options, are_several_texts(all))?;
    let layout = file.layout(options)?;
    let (corpus, failure) = match file.corpus(&layout, options) {
        Ok(corpus) => (corpus, None),
        Err(error) => (Default::default(), Some(error)),
    };
    let cells = |row: Row| PreviewRow {
        line: row.line(),
        cells: row.filled().into_iter().map(shortened).collect(),
    };
    let rows = match &file.table {
        Some(table) => {
            table.rows(0).take(ROWS + layout.first().min(TITLE_ROWS)).map(cells).collect()
        }
        None => (1..=ROWS)
            .zip(&corpus.documents)
            .map(|(line, text)| PreviewRow { line, cells: vec![shortened(text)] })
            .collect(),
    };
    let (guesses, documents) = (Guesses::of(&file, &layout), corpus.documents.len());
    Ok(Preview { guesses, sheets: file.sheets, rows, documents, notices: corpus.notices, failure })
}
