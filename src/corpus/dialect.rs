//! Which character, if any, stands between the cells of a text.
//!
//! Each separator is tried on the first rows. It convinces if it uncovers headings that we know, or
//! cuts most rows into the same number of cells. A comma in a sentence has a space after it and one
//! between cells seldom has, so sentences stay whole even where nobody has put quotes around them.

use std::borrow::Cow;

use super::headings::{heads_texts, known_in};
use super::table::TITLE_ROWS;
use super::typed::{self, rejoined};
use super::values::Values;

/// The separator of a single column: a byte that UTF-8 never has.
pub(super) const NONE: u8 = 0xff;

/// Of two that fit equally well the earlier wins, being rarer in sentences.
pub(super) const SEPARATORS: [u8; 4] = *b"\t|;,";

/// A guess rests on this many rows, or on fewer once they have this many cells.
const SAMPLE_ROWS: usize = 100;
const SAMPLE_CELLS: usize = 20_000;

/// The percentage of rows that must have the same number of cells.
const EVEN_ENOUGH: usize = 75;

/// How the cells of a text are written. The fields are in the order in which they rank a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Dialect {
    convincing: bool,
    /// The number of headings that we know.
    known: usize,
    /// The percentage of rows that have `width` cells.
    even: usize,
    /// No space follows a separator.
    pub tight: bool,
    preference: std::cmp::Reverse<Option<usize>>,
    pub separator: u8,
    /// The number of columns, if the rows agree on one.
    pub width: Option<usize>,
}

type Record<'a> = Vec<Cow<'a, str>>;

fn sample(text: &str, separator: u8, tight: bool) -> Vec<Record<'_>> {
    let written = |record: &Record| record.iter().any(|cell| !cell.trim().is_empty());
    let records = typed::records(text, separator, tight).map(|(_, record)| record);
    let mut cells = 0;
    let has_room = |record: &Record| {
        cells += record.len();
        cells - record.len() < SAMPLE_CELLS
    };
    records.take(SAMPLE_CELLS).filter(written).take(SAMPLE_ROWS).take_while(has_room).collect()
}

impl Dialect {
    /// The best fit for a text that is known to be a table.
    pub fn guess(text: &str) -> Self {
        let best = SEPARATORS.map(|separator| Self::with(text, separator)).into_iter().max();
        let lone_heading =
            || sample(text, NONE, true).iter().take(TITLE_ROWS).any(|row| heads_texts(&row[0]));
        match best {
            Some(best) if best.convincing && (best.known > 0 || !lone_heading()) => best,
            _ => Self::with(text, NONE),
        }
    }

    /// The best fit with this separator.
    pub fn with(text: &str, separator: u8) -> Self {
        Self::tried(text, separator, true).max(Self::tried(text, separator, false))
    }

    /// Whether the header leaves no doubt that the text is a table, whatever its file is called.
    pub fn has_header(&self) -> bool {
        self.known > 1 && self.even >= EVEN_ENOUGH
            || self.known == 1 && self.tight && self.even == 100
    }

    fn tried(text: &str, separator: u8, tight: bool) -> Self {
        let rows = sample(text, separator, tight);
        let width_of =
            |row: &Record| if tight { rejoined(row, separator).len() } else { row.len() };
        let top = || rows.iter().take(TITLE_ROWS).enumerate();
        let known = |(index, row): (usize, &Record)| {
            let whole = row.len() > 1 && width_of(row) == row.len();
            let known = if whole { known_in(row.iter().map(|cell| &**cell)) } else { 0 };
            (known, std::cmp::Reverse(index))
        };
        let header = top().map(known).max().filter(|&(known, _)| known > 0);
        let first = match header {
            Some((_, index)) => index.0,
            None => top().position(|(_, row)| width_of(row) > 1).unwrap_or(0),
        };
        let body = &rows[first..];
        let widths: Vec<usize> = body.iter().map(width_of).collect();
        let rows_of = |width: usize| {
            body.iter()
                .zip(&widths)
                .filter(|(row, own)| row.len() == width || **own == width)
                .count()
        };
        let width = match header {
            Some(_) => widths[0],
            None => widths.iter().copied().max_by_key(|&width| rows_of(width)).unwrap_or(1),
        };
        let even = 100 * rows_of(width) / body.len().max(1);
        let is_even = width > 1 && even >= EVEN_ENOUGH && body.len() > first;
        let known = header.map_or(0, |(known, _)| known);
        let convincing = match known {
            0 if separator == b',' && body.iter().all(is_one_sentence) => false,
            0 => is_even && (tight || has_tags(body, width)),
            1 => is_even && (tight || first == 0) || tight && first == 0,
            _ => true,
        };
        let preference = std::cmp::Reverse(SEPARATORS.iter().position(|&own| own == separator));
        let width = convincing.then_some(width);
        Self { convincing, known, even, tight, preference, separator, width }
    }
}

/// Whether a row is words whose only commas are within numbers, as in "A nota foi 6,2". One such row
/// among others is a text and its label, but a table's texts do not all end in a digit.
fn is_one_sentence(row: &Record) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let goes_on = |cells: &[Cow<str>]| {
        cells[1].starts_with(' ') || cells[0].ends_with(is_digit) && cells[1].starts_with(is_digit)
    };
    let has_number = row[1..].iter().any(|cell| cell.starts_with(is_digit));
    let has_words =
        row.iter().any(|cell| cell.contains(' ')) && row[0].contains(char::is_alphabetic);
    row.len() == 1 || has_words && has_number && row.windows(2).all(goes_on)
}

/// Whether some column holds labels or numbers, as the clauses of sentences do not.
fn has_tags(rows: &[Record], width: usize) -> bool {
    [0, width - 1].into_iter().any(|column| {
        let cells = rows[1..].iter().filter_map(|row| Some(row.get(column)?.trim()));
        let values = Values(cells.collect());
        let repeat = |value: &&str| values.0.iter().filter(|other| *other == value).count() > 1;
        rows.len() > 3
            && (values.are_numeric() || values.are_labels() && values.0.iter().all(repeat))
    })
}

/// Whether plain text is really rows of cells between tabs, as a spreadsheet copies them.
/// Indented lines and lists have tabs too.
///
/// ```
/// use wordglass::corpus::is_cells;
///
/// assert!(is_cells("Cats purr.\tcat\nDogs bark.\tdog"));
/// assert!(!is_cells("1.\tCats purr.\n2.\tDogs bark."));
/// ```
pub fn is_cells(text: &str) -> bool {
    if super::table::check_cells(text).is_err() {
        return false;
    }
    let is_marker = |cell: &str| cell.chars().nth(3).is_none() && cell.ends_with(['.', ')']);
    let is_row = |row: &&Record| {
        let mut cells = row.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
        cells.next().is_some_and(|first| first.contains(char::is_alphanumeric) && !is_marker(first))
            && cells.next().is_some()
    };
    let rows = sample(text, b'\t', true);
    let filled = rows.iter().filter(is_row).count();
    filled > 1 && 2 * filled >= rows.len() && Dialect::with(text, b'\t').convincing
}

/// Whether one column that was copied from a table is more than lines: it has a heading, or a cell
/// with a line break.
///
/// ```
/// use wordglass::corpus::is_column;
///
/// assert!(is_column("Cats purr.\n\"Dogs bark.\nOften.\""));
/// assert!(!is_column("Cats purr.\nDogs bark."));
/// ```
pub fn is_column(text: &str) -> bool {
    let has_break = || typed::records(text, NONE, true).any(|(_, row)| row[0].contains('\n'));
    let has_heading = starts_with_heading(text) && text.trim().contains(['\n', '\r']);
    !text.contains('\t') && (has_heading || has_break())
}

/// Whether a text's first line is just the heading of a column of documents.
pub(super) fn starts_with_heading(text: &str) -> bool {
    super::split::lines(text.trim_start()).next().is_some_and(|(_, line)| heads_texts(line))
}
