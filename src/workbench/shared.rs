//! The opened files, as they go to other people.

use serde::Serialize;
use serde_json::json;

use super::{Outcome, Workbench};
use crate::corpus::Format;

/// What stands for the opened files in a link or a workspace file.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct FilesInUse {
    /// Their documents as JSON Lines, with any names and labels. None where the files hold nothing else.
    pub json_lines: Option<String>,
}

impl Workbench {
    /// A table's other columns and sheets, and a folder's other files, may be private: marks, addresses.
    pub fn files_in_use(&self) -> Outcome<FilesInUse> {
        let plain = matches!(&self.sources[..], [only] if only.guesses.format == Format::Text && self.files.names.is_none());
        if plain || self.bag.is_some() || self.sources.is_empty() {
            return Ok(FilesInUse { json_lines: None });
        }
        let line = |(index, text): (usize, _)| {
            let mut record = json!({ "text": text });
            for (field, values) in [("label", &self.files.labels), ("name", &self.files.names)] {
                values.iter().for_each(|values| record[field] = json!(values[index]));
            }
            format!("{record}\n")
        };
        Ok(FilesInUse {
            json_lines: Some(self.files.documents.iter().enumerate().map(line).collect()),
        })
    }
}
