//! JSON and JSON Lines, in the shapes that people and pandas give them, as a table.
//!
//! Values stay slices of the text until they are cells, as a tree of them could outgrow memory.

use std::collections::HashMap;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::headings::{Role, role};
use super::line_counter::LineCounter;
use super::table::{Table, check_cells};
use super::{Format, numbered, on_one_line};
use crate::{Error, Limit, Result};

/// Objects within a record are opened this deep, as fields such as `user.name`.
const DEPTH: usize = 3;

pub(super) struct Records {
    pub table: Table,
    pub format: Format,
    /// Whether the file is just objects of strings, each field always spelt alike.
    pub standard: bool,
}

/// An object's members in the order in which they are written.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue, opening: char) -> Option<T> {
    value.get().starts_with(opening).then(|| serde_json::from_str(value.get()).ok())?
}

fn members(value: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    parse::<Members>(value, '{').map(|members| members.0)
}

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    parse(value, '[')
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

pub(super) fn read(text: &str, format: Format, file: &str) -> Result<Records> {
    check_cells(text)?;
    let mut reader = Reader {
        text,
        file,
        lines: LineCounter::new(text),
        table: Table::default(),
        fields: Vec::new(),
        columns: HashMap::new(),
        standard: true,
    };
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let mut values = Vec::new();
    while let Some(value) = stream.next() {
        Limit::Documents.check(values.len() + 1)?;
        values.push(value.map_err(|error| {
            // A record that is never closed fails only on the line after it.
            let start = text.len() - text[stream.byte_offset()..].trim_start().len();
            let line = if format == Format::Json && values.is_empty() {
                error.line()
            } else {
                reader.lines.line_at(start)
            };
            Error::BadJson { file: file.into(), line }
        })?);
    }
    let format = if let [only] = values[..] {
        reader.whole(only, 0)?;
        Format::Json
    } else {
        reader.standard =
            values.len() == text.lines().filter(|line| !line.trim().is_empty()).count();
        values.iter().try_for_each(|value| reader.record(value, None))?;
        Format::JsonLines
    };
    let Reader { mut table, fields, standard, .. } = reader;
    // Lists of lists are rows as in CSV, where the first may be a header.
    table.fields = Some(fields).filter(|fields| fields.len() == table.width);
    Ok(Records { table, format, standard })
}

struct Reader<'a> {
    text: &'a str,
    file: &'a str,
    lines: LineCounter<'a>,
    table: Table,
    fields: Vec<String>,
    /// The column of each field, by its name in lower case.
    columns: HashMap<String, usize>,
    standard: bool,
}

impl<'a> Reader<'a> {
    /// A value that holds all the documents.
    fn whole(&mut self, value: &'a RawValue, depth: usize) -> Result<()> {
        if let Some(records) = items(value) {
            return records.iter().try_for_each(|record| self.record(record, None));
        }
        self.standard = false;
        let Some(members) = members(value) else { return self.record(value, None) };
        Limit::Documents.check(members.len())?;
        let member = |name: &str| members.iter().find(|(key, _)| key == name).map(|found| found.1);
        let has_role = |wanted: Role, key: &str| role(key).is_some_and(|(role, _)| role == wanted);
        let texts = members.iter().find(|(key, _)| has_role(Role::Text, key)).map(|found| found.1);
        let holds_records = |value: &RawValue| {
            items(value).is_some_and(|items| items.first().is_some_and(|item| is_nested(item)))
        };
        let lists: Vec<_> =
            members.iter().filter(|(_, value)| value.get().starts_with('[')).collect();
        let all_nested = members.iter().all(|(_, value)| is_nested(value));

        if let (Some(columns), Some(rows)) =
            (member("columns").and_then(items), member("data").and_then(items))
        {
            // pandas' orient="split".
            let columns = columns.iter().map(|name| self.cell(name)).collect::<Result<Vec<_>>>()?;
            rows.iter().try_for_each(|row| {
                let cells = columns.iter().zip(items(row).unwrap_or_default());
                cells.into_iter().try_for_each(|(key, cell)| self.field(key, cell, 0))?;
                self.end_row(row)
            })
        } else if let [(_, only)] = lists[..]
            && (holds_records(only) || texts.is_none_or(is_nested))
        {
            self.whole(only, depth + 1)
        } else if all_nested && texts.is_some_and(|texts| !holds_records(texts)) {
            self.by_columns(&members)
        } else if texts.is_some_and(|texts| !is_nested(texts)) {
            self.record(value, None)
        } else if !lists.is_empty() {
            let lists: Vec<_> = match lists.iter().any(|(_, list)| holds_records(list)) {
                true => lists.into_iter().filter(|(_, list)| holds_records(list)).collect(),
                false => lists,
            };
            lists.iter().try_for_each(|(key, list)| {
                let records = items(list).unwrap_or_default();
                records.iter().try_for_each(|record| self.record(record, Some(("group", key))))
            })
        } else if let [(_, only)] = members[..]
            && all_nested
            && depth < DEPTH
        {
            self.whole(only, depth + 1)
        } else {
            members.iter().try_for_each(|(key, record)| self.record(record, Some(("id", key))))
        }
    }

    /// `{"text": […], "label": […]}`, or pandas' default, which has an object for each list.
    fn by_columns(&mut self, columns: &[(String, &'a RawValue)]) -> Result<()> {
        let mut cells = Vec::new();
        for (field, column) in columns {
            let listed =
                (0..).map(|row: usize| row.to_string()).zip(items(column).unwrap_or_default());
            let start = cells.len();
            for (row, cell) in listed.chain(members(column).unwrap_or_default()) {
                Limit::Documents.check(cells.len() - start + 1)?;
                cells.push((row, field, cell));
            }
        }
        let (numbers, names) = numbered(cells.iter().map(|(row, ..)| row));
        let mut rows = vec![Vec::new(); names.len()];
        numbers
            .into_iter()
            .zip(&cells)
            .for_each(|(row, &(_, field, cell))| rows[row].push((field, cell)));
        for row in rows {
            row.iter().try_for_each(|(field, cell)| self.field(field, cell, 0))?;
            self.end_row(row[0].1)?;
        }
        Ok(())
    }

    /// One document. `tag` is a field that it gets from the key that it was under.
    fn record(&mut self, record: &'a RawValue, tag: Option<(&str, &str)>) -> Result<()> {
        if let Some(members) = members(record) {
            self.standard &= !members.is_empty();
            members.iter().try_for_each(|(key, value)| self.field(key, value, 0))?;
        } else if let Some(cells) =
            items(record).filter(|_| self.fields.is_empty() && tag.is_none())
        {
            self.standard = false;
            for (column, cell) in cells.iter().enumerate() {
                let cell = self.cell(cell)?;
                self.table.push(column, &cell)?;
            }
        } else {
            self.standard = false;
            self.field("text", record, 0)?;
        }
        if let Some((field, key)) = tag {
            self.put(field, key)?;
        }
        self.end_row(record)
    }

    fn field(&mut self, key: &str, value: &'a RawValue, depth: usize) -> Result<()> {
        self.standard &= !is_nested(value);
        match members(value).filter(|_| depth < DEPTH) {
            Some(inner) => inner.iter().try_for_each(|(name, value)| {
                self.field(&format!("{}.{name}", on_one_line(key, 40)), value, depth + 1)
            }),
            None => {
                let cell = self.cell(value)?;
                self.put(key, &cell)
            }
        }
    }

    fn put(&mut self, key: &str, cell: &str) -> Result<()> {
        let column = *self.columns.entry(key.trim().to_lowercase()).or_insert_with(|| {
            self.fields.push(key.into());
            self.fields.len() - 1
        });
        self.standard &= self.fields[column] == key;
        self.table.push(column, cell)
    }

    /// A value as text. Tools write an empty cell as `null`, and tokens as a list.
    fn cell(&mut self, value: &'a RawValue) -> Result<String> {
        match (value.get(), items(value)) {
            ("null", _) => Ok(String::new()),
            (_, Some(words)) if !words.iter().any(|word| is_nested(word)) => {
                let mut text = String::new();
                for word in words {
                    text = text + &self.cell(word)? + " ";
                }
                Ok(text.trim_end().into())
            }
            (written, _) if written.starts_with('"') => parse(value, '"').ok_or_else(|| {
                Error::BadJson { file: self.file.into(), line: self.line_of(value) }
            }),
            (written, _) => Ok(written.into()),
        }
    }

    fn line_of(&mut self, value: &RawValue) -> usize {
        self.lines.line_at(value.get().as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn end_row(&mut self, record: &RawValue) -> Result<()> {
        let line = self.line_of(record);
        self.table.end_row(line)
    }
}
