//! Reading files.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::corpus::{self, Corpus, Preview, ReadOptions};
use crate::wasm::convert::{self, out};

/// Reads the documents of a file.
#[wasm_bindgen(js_name = readDocuments)]
pub fn read_documents(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: &JsValue,
    options: Option<Ts<ReadOptions>>,
) -> Result<Ts<Corpus>> {
    Ok(out(&corpus::read_documents(&convert::bytes("bytes", bytes)?, &convert::options(options)?)?))
}

/// Shows how `readDocuments` reads a file with these options: its guesses, and the first rows.
#[wasm_bindgen(js_name = previewFile)]
pub fn preview_file(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: &JsValue,
    options: Option<Ts<ReadOptions>>,
) -> Result<Ts<Preview>> {
    Ok(out(&corpus::preview_file(&convert::bytes("bytes", bytes)?, &convert::options(options)?)?))
}
