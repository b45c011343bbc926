//! Giving the workbench files: documents, dictionaries and word vectors.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::workbench::JsWorkbench;
use crate::Result;
use crate::corpus::{self, Preview, ReadOptions};
use crate::text::DictionaryName;
use crate::wasm::convert::{self, out, read};
use crate::workbench::Opened;
use crate::workbench::embedding::{VectorFile, VectorPiece};

/// One of some files, which need not be open.
#[derive(Deserialize, Tsify)]
pub struct PreviewQuestion {
    /// Its content.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "ArrayBuffer")]
    bytes: JsValue,
    /// How to read it.
    options: ReadOptions,
    /// How each of them is read.
    all: Vec<ReadOptions>,
}

#[wasm_bindgen(js_class = Workbench)]
impl JsWorkbench {
    /// Adds a dictionary from its file.
    #[wasm_bindgen(js_name = loadDictionary)]
    pub fn load_dictionary(&mut self, file: &[u8]) -> Result<Ts<DictionaryName>> {
        Ok(out(&self.workbench.load_dictionary(file)?))
    }

    /// What would be guessed about a file, and its first rows.
    pub fn preview(&self, question: Ts<PreviewQuestion>) -> Result<Ts<Preview>> {
        let PreviewQuestion { bytes, options, all } = read("question", question)?;
        Ok(out(&corpus::preview_among(&convert::bytes("bytes", &bytes)?, &options, &all)?))
    }

    /// Reads files, each given as its bytes and how to read them.
    #[wasm_bindgen(js_name = openFiles)]
    pub fn open_files(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ArrayBuffer[]")] contents: Vec<JsValue>,
        options: Vec<Ts<ReadOptions>>,
    ) -> Result<Ts<Opened>> {
        let file =
            |(bytes, options)| Ok((convert::bytes("bytes", bytes)?, read("options", options)?));
        Ok(out(&self
            .workbench
            .open_files(&contents.iter().zip(options).map(file).collect::<Result<Vec<_>>>()?)?))
    }
}

/// The next bytes of a file of vectors.
#[derive(Deserialize, Tsify)]
pub struct VectorBytes {
    piece: VectorPiece,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "ArrayBuffer")]
    bytes: JsValue,
}

#[wasm_bindgen(js_class = Workbench)]
impl JsWorkbench {
    /// Reads on in a file of vectors.
    #[wasm_bindgen(js_name = vectorBytes)]
    pub fn vector_bytes(&mut self, question: Ts<VectorBytes>) -> Result<Ts<VectorFile>> {
        let VectorBytes { piece, bytes } = read("question", question)?;
        Ok(out(&self.workbench.read_vectors(piece, &convert::bytes("bytes", &bytes)?)?))
    }
}
