//! The public JavaScript functions.

mod cluster;
mod embedding;
mod files;
mod language_model;
mod maps;
mod similarity;
mod subwords;
mod text;
mod topics;
mod words;
mod worksheet;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Limit, Result};

/// The most of something that Wordglass takes on.
#[wasm_bindgen]
pub fn limit(name: Ts<Limit>) -> Result<usize> {
    Ok(super::convert::read("name", name)?.most())
}
