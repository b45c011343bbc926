//! A reader's work as it is stored: the one format of links, workspace files and autosave.
//!
//! Stored work must open in every later version. So no field is ever renamed or given another
//! meaning, and a new one has a default that leaves old results as they were. Anything else needs
//! a new `version`, and a step in [`Workspace::parse`] that brings the old one up to it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Settings;
use super::documents::Annotations;
use crate::corpus::ReadOptions;
use crate::text::Carried;

/// All of a reader's work, but for the bytes of its files.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Workspace {
    /// The version of this format.
    pub wordglass: u32,
    /// What is typed.
    pub text: String,
    /// Its names and labels.
    pub annotations: Annotations,
    /// The opened files.
    pub files: Vec<StoredFile>,
    /// Every setting, so that none depends on a later default.
    pub settings: Settings,
    /// The example that the text came from, whose settings lapse with it.
    pub example: Option<String>,
    /// The morphemes of Korean or Japanese text.
    pub morphemes: Option<Carried>,
    /// What is picked, and what each view is showing. Only the page knows their shapes.
    #[cfg_attr(feature = "wasm", tsify(type = "Record<string, unknown>"))]
    pub views: Map<String, Value>,
}

/// An opened file.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct StoredFile {
    /// How it is read.
    pub options: ReadOptions,
    /// How many bytes it has.
    pub size: u32,
}

/// Why stored work does not open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum WorkspaceFault {
    /// It is cut short, or is no workspace at all.
    #[error("this is not a whole workspace")]
    Damaged,
    /// A later version of Wordglass made it.
    #[error("this workspace needs a later version of Wordglass")]
    Newer,
}

impl Workspace {
    /// The version that is written.
    pub const VERSION: u32 = 1;

    /// Reads the JSON of a workspace of this or any earlier version.
    pub fn parse(json: &str) -> Result<Self, WorkspaceFault> {
        let value: Value = serde_json::from_str(json).map_err(|_| WorkspaceFault::Damaged)?;
        match value["wordglass"].as_u64() {
            Some(1) => serde_json::from_value(value).map_err(|_| WorkspaceFault::Damaged),
            Some(2..) => Err(WorkspaceFault::Newer),
            _ => Err(WorkspaceFault::Damaged),
        }
    }
}
