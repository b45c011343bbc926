//! Rows as people type them, which are not quite CSV.
//!
//! A CSV parser lets a stray quote swallow the lines after it. Here a quote opens a cell only if
//! another closes that cell, and is otherwise part of the text.

use std::borrow::Cow;

use crate::Limit;

/// Each record, with the offset at which it starts. Unless `tight`, spaces may precede a quote.
pub(super) fn records(
    text: &str,
    separator: u8,
    tight: bool,
) -> impl Iterator<Item = (usize, Vec<Cow<'_, str>>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = Some(rest.trim_start_matches(['\n', '\r'])).filter(|rest| !rest.is_empty())?;
        let (start, mut cells) = (text.len() - rest.len(), Vec::new());
        loop {
            // Past the last column that a table can have, the rest of the line is one cell.
            let full = cells.len() == Limit::Columns.most();
            let ends_cell = |byte: u8| byte == separator && !full || byte == b'\n' || byte == b'\r';
            let (cell, after) = quoted(if tight { rest } else { rest.trim_start_matches(' ') })
                .filter(|(_, after)| after.bytes().next().is_none_or(ends_cell))
                .map(|(cell, after)| (cell.replace("\"\"", "\"").into(), after))
                .unwrap_or_else(|| {
                    let end = rest.bytes().position(ends_cell).unwrap_or(rest.len());
                    (rest[..end].into(), &rest[end..])
                });
            cells.push(cell);
            rest = after;
            if rest.bytes().next() != Some(separator) {
                return Some((start, cells));
            }
            rest = &rest[1..];
        }
    })
}

/// What is between an opening quote and the first that is not doubled, and what follows that.
pub(super) fn quoted(text: &str) -> Option<(&str, &str)> {
    let (inside, mut end) = (text.strip_prefix('"')?, 0);
    loop {
        end += memchr::memchr(b'"', &inside.as_bytes()[end..])?;
        if !inside[end + 1..].starts_with('"') {
            return Some((&inside[..end], inside[end + 1..].trim_start_matches(' ')));
        }
        end += 2;
    }
}

/// The cells again, joined wherever the separator reads as punctuation: "well, yes", "for 1,000 yen".
pub(super) fn rejoined(cells: &[impl AsRef<str>], separator: u8) -> Vec<String> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (mut joined, mut before) = (Vec::<String>::new(), "");
    for cell in cells.iter().map(AsRef::as_ref) {
        let in_number = separator == b','
            && before.ends_with(is_digit)
            && cell.starts_with(is_digit)
            && [before, cell].iter().all(|part| !super::values::is_numeric(part));
        let in_sentence = cell.starts_with(' ') && !cell.trim().is_empty();
        match joined.last_mut() {
            Some(last) if separator != b'\t' && (in_sentence || in_number) => {
                last.push(separator.into());
                last.push_str(cell);
            }
            _ => joined.push(cell.into()),
        }
        before = cell;
    }
    joined
}
