//! Reading files: the public function, and what the documents pane needs.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::corpus::{self, Corpus, Preview, ReadOptions, Split};
use crate::wasm::convert::{self, out, read};
use crate::wasm::workbench::{JsWorkbench, questions};
use crate::workbench::Outcome;
use crate::workbench::documents::{Annotations, Opened};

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

questions! {
    opened: opened() -> Opened;
}

#[wasm_bindgen(js_class = Workbench)]
impl JsWorkbench {
    /// Sets the names and labels of the typed documents.
    pub fn annotate(&mut self, annotations: Ts<Annotations>) -> Result<()> {
        self.workbench.annotate(read("annotations", annotations)?);
        Ok(())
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

/// Part of the page, not of the public API. The line on which each document starts.
#[wasm_bindgen(js_name = firstLines)]
pub fn first_lines(text: &str, split: Ts<Split>) -> Result<Vec<usize>> {
    Ok(corpus::first_lines(text, read("split", split)?))
}

/// Part of the page, not of the public API. The documents of typed text.
#[wasm_bindgen(js_name = typedDocuments)]
pub fn typed_documents(text: &str, split: Ts<Split>) -> Result<Vec<String>> {
    let corpus = Corpus::from_text(text, read("split", split)?)?;
    Ok(corpus.documents.iter().map(|text| text.to_string()).collect())
}

/// Part of the page, not of the public API. Whether pasted text is cells from a spreadsheet.
#[wasm_bindgen(js_name = isCells)]
pub fn is_cells(text: &str, from_table: bool) -> bool {
    corpus::is_cells(text) || from_table && corpus::is_column(text)
}
