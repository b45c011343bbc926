//! CSV and TSV.

use super::dialect::{Dialect, NONE};
use super::line_counter::LineCounter;
use super::table::{Table, check_cells};
use super::typed::{self, quoted, rejoined};
use crate::{Error, Limit, Result};

pub(super) struct Delimited {
    pub table: Table,
    pub separator: u8,
    /// Whether any CSV parser would find the same cells.
    pub standard: bool,
}

/// The byte that the `separator` option names.
pub(super) fn separator_named(name: &str) -> Result<u8> {
    match name.as_bytes() {
        b"none" => Ok(NONE),
        &[byte @ (b',' | b';' | b'\t' | b'|')] => Ok(byte),
        _ => Err(Error::invalid("separator", r#"expected ",", ";", "\t", "|" or "none""#)),
    }
}

/// The separator that Excel's `sep=;` line declares, and the text after it.
pub(super) fn declared(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = text.split_at(text.find(['\n', '\r'])?);
    let (key, value) = line.trim_matches(['"', ' ']).split_once('=')?;
    let separator = separator_named(value.get(..1)?).ok()?;
    let alone = value.bytes().all(|byte| byte == separator);
    (alone && key.eq_ignore_ascii_case("sep")).then_some((separator, rest))
}

pub(super) fn read(text: &str, separator: Option<u8>) -> Result<Delimited> {
    check_cells(text)?;
    let declared = declared(text);
    let text = declared.map_or(text, |(_, rest)| rest);
    let dialect = match separator.or(declared.map(|(separator, _)| separator)) {
        Some(separator) => Dialect::with(text, separator),
        None => Dialect::guess(text),
    };
    let start =
        || Rows { dialect, lines: LineCounter::new(text), table: Table::default(), mended: false };

    let mut rows = start();
    let well_formed = dialect.tight && rows.read_standard(text)?;
    if !well_formed {
        rows = start();
        for (offset, cells) in typed::records(text, dialect.separator, dialect.tight) {
            rows.add(offset, &cells)?;
        }
    }
    let standard = well_formed && !rows.mended && declared.is_none();
    Ok(Delimited { table: rows.table, separator: dialect.separator, standard })
}

struct Rows<'a> {
    dialect: Dialect,
    lines: LineCounter<'a>,
    table: Table,
    mended: bool,
}

impl Rows<'_> {
    /// Stops, and gives false, at the first quote that CSV does not allow, or a row that is too wide.
    fn read_standard(&mut self, text: &str) -> Result<bool> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.dialect.separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let (mut record, mut start) = (csv::StringRecord::new(), 0);
        while let Ok(true) = reader.read_record(&mut record) {
            let end = reader.position().byte() as usize;
            let written = text[start..end].trim_start_matches(['\n', '\r']);
            if record.len() > Limit::Columns.most() || !has_sound_quotes(written, &record) {
                return Ok(false);
            }
            self.add(end - written.len(), &record.iter().collect::<Vec<_>>())?;
            start = end;
        }
        Ok(true)
    }

    fn add(&mut self, offset: usize, cells: &[impl AsRef<str>]) -> Result<()> {
        let line = self.lines.line_at(offset);
        let used = cells.iter().rposition(|cell| !cell.as_ref().trim().is_empty());
        if let Some(width) = self.dialect.width.filter(|&width| used >= Some(width)) {
            let joined = rejoined(cells, self.dialect.separator);
            if joined.len() == width {
                self.mended = true;
                return self.push(line, &joined);
            }
            self.table.overfull.push(line);
        }
        self.push(line, cells)
    }

    fn push(&mut self, line: usize, cells: &[impl AsRef<str>]) -> Result<()> {
        for (column, cell) in cells.iter().map(AsRef::as_ref).enumerate() {
            if !cell.trim().is_empty() {
                self.table.push(column, cell)?;
            }
        }
        self.table.end_row(line)
    }
}

/// Whether each cell that opens with a quote also closes with one. The parser never complains.
fn has_sound_quotes(mut written: &str, record: &csv::StringRecord) -> bool {
    record.iter().all(|cell| {
        let doubled = || cell.len() + memchr::memchr_iter(b'"', cell.as_bytes()).count();
        let length = match quoted(written) {
            Some((inside, _)) if inside.len() == doubled() => inside.len() + 2,
            _ if written.starts_with('"') => return false,
            _ => cell.len(),
        };
        written = written.get(length + 1..).unwrap_or_default();
        true
    })
}
