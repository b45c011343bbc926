//! Reading files: the public function, and what the documents pane needs.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::corpus::{self, Corpus, ReadOptions, Split};
use crate::wasm::convert::{self, out, read};
use crate::wasm::workbench::JsWorkbench;
use crate::workbench::documents::{Annotations, Opened};

/// Reads the documents of a file.
#[wasm_bindgen(js_name = readDocuments)]
pub fn read_documents(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: &JsValue,
    options: Option<Ts<ReadOptions>>,
) -> Result<Ts<Corpus>> {
    Ok(out(&corpus::read_documents(&convert::bytes("bytes", bytes)?, &convert::options(options)?)?))
}

#[wasm_bindgen(js_class = Workbench)]
impl JsWorkbench {
    /// Sets the names and labels of the typed documents.
    pub fn annotate(&mut self, annotations: Ts<Annotations>) -> Result<()> {
        self.workbench.annotate(read("annotations", annotations)?);
        Ok(())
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

/// Part of the page, not of the public API. The line on which each document starts.
#[wasm_bindgen(js_name = firstLines)]
pub fn first_lines(text: &str, split: Ts<Split>) -> Result<Vec<usize>> {
    Ok(corpus::first_lines(text, read("split", split)?))
}
