//! Excel workbooks.
//!
//! A workbook is a zip file, and no size that it states is believed: its parts are unpacked and
//! measured first, and a sheet is read cell by cell, never as the rectangle that it claims.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::layout::known_header;
use super::table::Table;
use super::{ReadOptions, Unreadable};
use crate::notice::about;
use crate::{Error, Limit, Notice, Result};

/// The default sheet is chosen from this many, by this many rows of each.
const SHEETS_TRIED: usize = 20;
const ROWS_TRIED: usize = 50;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) struct Sheet {
    pub table: Table,
    pub name: String,
    /// The names of all the sheets.
    pub all: Vec<String>,
    /// The size of the workbook, unpacked.
    pub bytes: usize,
    pub notice: Option<Notice>,
}

fn damaged(file: &str) -> Error {
    Error::DamagedWorkbook { file: file.into() }
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Sheet> {
    let file = &options.name;
    let unpacked = measure(bytes, file)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| damaged(file))?;
    let sheets = workbook.sheets_metadata().iter().filter(|it| it.typ == SheetType::WorkSheet);
    let (shown, hidden): (Vec<_>, Vec<_>) =
        sheets.partition(|sheet| sheet.visible == SheetVisible::Visible);
    let all: Vec<String> = shown.iter().chain(&hidden).map(|sheet| sheet.name.clone()).collect();
    let shown = shown.len();

    let (name, notice) = match &options.sheet {
        Some(name) if all.contains(name) => (name, None),
        Some(name) => {
            return Err(Error::NoSuchSheet {
                file: file.clone(),
                sheet: name.clone(),
                sheets: all,
            });
        }
        None => {
            // A cover or a page of notes often comes first, so a header counts, and then length.
            let mut filled = Vec::new();
            for name in all.iter().take(shown.min(SHEETS_TRIED)) {
                let top = rows(&mut workbook, name, ROWS_TRIED, file)?;
                let headed = known_header(&top).is_some();
                let merit = (headed, if headed { 0 } else { top.len() });
                filled.extend((top.len() > 0).then_some((merit, name)));
            }
            let best = filled.iter().rev().max_by_key(|(merit, _)| merit).map(|&(_, name)| name);
            let name = best.or(all.first()).ok_or_else(|| damaged(file))?;
            let untried = all.iter().take(shown).skip(SHEETS_TRIED);
            let others = filled.iter().map(|&(_, name)| name).chain(untried);
            let notice = about(others.filter(|&other| other != name).cloned(), |count, sheets| {
                Notice::OtherSheets { file: file.clone(), sheet: name.clone(), count, sheets }
            });
            (name, notice)
        }
    };
    let table = rows(&mut workbook, name, usize::MAX, file)?;
    Ok(Sheet { bytes: unpacked.max(table.bytes()), table, name: name.clone(), all, notice })
}

/// The size of all the parts. It stops just past the limit, however much more they hold.
fn measure(bytes: &[u8], file: &str) -> Result<usize> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged(file))?;
    let (mut total, mut kind, mut content) = (0, Some(Unreadable::Archive), Vec::new());
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| damaged(file))?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        content.clear();
        let room = (Limit::CorpusBytes.most() - total) as u64;
        total += part.take(room + 1).read_to_end(&mut content).map_err(|_| damaged(file))?;
        if name.ends_with("styles.xml") {
            total = total.saturating_add(weight_of_styles(&content));
        }
        Limit::CorpusBytes.check(total)?;
        if name.ends_with("workbook.xml") {
            kind = None;
        } else if name.starts_with("word/") {
            kind = kind.and(Some(Unreadable::Word));
        }
    }
    kind.map_or(Ok(total), |kind| Err(Error::UnsupportedFile { file: file.into(), kind }))
}

/// About the most memory that styles take, as calamine copies a font and a format into each `<xf>`.
fn weight_of_styles(xml: &[u8]) -> usize {
    let tags = || xml.split(|&byte| byte == b'>');
    let longest = tags().skip(2).map(<[u8]>::len).max().unwrap_or(0);
    tags().count().saturating_mul(longest + 100)
}

fn rows(workbook: &mut Workbook, sheet: &str, most: usize, file: &str) -> Result<Table> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(|_| damaged(file))?;
    let (mut table, mut line) = (Table::default(), 0);
    while table.len() < most
        && let Some(cell) = cells.next_cell().map_err(|_| damaged(file))?
    {
        let (row, column) = cell.get_position();
        if row as usize + 1 != line {
            table.end_row(line)?;
            line = row as usize + 1;
        }
        let text = shown(cell.get_value());
        if !text.trim().is_empty() {
            table.push(column as usize, &text)?;
        }
    }
    table.end_row(line)?;
    Ok(table)
}

/// A cell's value as text. Dates are written as in ISO 8601.
fn shown<'a>(value: &'a DataRef) -> Cow<'a, str> {
    /// The day after 31 December 9999, Excel's last.
    const END_OF_DATES: f64 = 2_958_466.0;
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        DataRef::Error(error) => error.to_string().into(),
        DataRef::DateTime(date) if (0.0..END_OF_DATES).contains(&date.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            let day = (date.as_f64() >= 1.0).then(|| format!("{year}-{month:02}-{day:02}"));
            let time =
                (date.as_f64().fract() > 0.0).then(|| format!("{hour:02}:{minute:02}:{second:02}"));
            day.into_iter().chain(time).collect::<Vec<_>>().join(" ").into()
        }
        DataRef::DateTime(date) => date.as_f64().to_string().into(),
    }
}
