//! JSON Lines: one `{"text": …, "label": …}` object, or one string, a line.

use serde_json::{Map, Value};

use super::labels::unify;
use super::{Corpus, split};
use crate::{Error, Limit, Result};

pub(super) fn read(text: &str, file: &str) -> Result<Corpus> {
    let (mut documents, mut labels) = (Vec::new(), Vec::new());
    let lines = (1..).zip(split::lines(text)).filter(|(_, (_, json))| !json.trim().is_empty());
    for (line, (_, json)) in lines {
        Limit::Documents.check(documents.len() + 1)?;
        let (text, label) = match serde_json::from_str(json) {
            Ok(Value::String(text)) => (text, None),
            Ok(Value::Object(mut record)) => {
                let fields = record.keys().cloned().collect();
                let missing = || Error::NoTextField { file: file.into(), line, fields };
                (take(&mut record, "text").ok_or_else(missing)?, take(&mut record, "label"))
            }
            _ => return Err(Error::BadJson { file: file.into(), line }),
        };
        documents.push(text.into());
        labels.push(label.unwrap_or_default());
    }
    let labels = labels.iter().any(|label| !label.is_empty()).then(|| unify(&labels));
    Ok(Corpus { documents, labels, notices: Vec::new() })
}

/// A field as text, whatever the letter case of its name. Spreadsheet tools write an empty cell
/// as `null`, and a cell of digits as a number.
fn take(record: &mut Map<String, Value>, name: &str) -> Option<String> {
    let (_, value) = record.iter_mut().find(|(key, _)| key.trim().eq_ignore_ascii_case(name))?;
    match value.take() {
        Value::String(text) => Some(text),
        Value::Null => Some(String::new()),
        Value::Array(_) | Value::Object(_) => None,
        scalar => Some(scalar.to_string()),
    }
}
