//! What the page's main thread works out for itself, as it is quick and is needed at once.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::corpus::{self, Corpus, Split};
use crate::language_model::{self as lm, HeldOut, NeuralOptions};
use crate::subword::MOST_PIECES;
use crate::text::TagFilter;
use crate::topics::{MOST_SWEEPS, MOST_TOPICS};
use crate::wasm::convert::{out, read, to_js};
use crate::workbench::{Settings, Workspace};

/// Part of the page, not of the public API. The settings that the page starts with.
#[wasm_bindgen(js_name = defaultSettings)]
pub fn default_settings() -> Ts<Settings> {
    out(&Settings::default())
}

/// Part of the page, not of the public API. The words of a stop list.
#[wasm_bindgen(js_name = stopWords)]
pub fn stop_words(
    list: Ts<crate::language::StopWords>,
    keep_negators: bool,
) -> Result<Vec<String>> {
    Ok(read("list", list)?.words(keep_negators).into_iter().map(String::from).collect())
}

/// Part of the page, not of the public API. A filter with one class or tag switched.
#[wasm_bindgen(js_name = toggleTag)]
pub fn toggle_tag(filter: Ts<TagFilter>, name: &str) -> Result<Ts<TagFilter>> {
    Ok(out(&read("filter", filter)?.toggled(name)?))
}

/// Part of the page, not of the public API. The options that some settings give in one language.
#[wasm_bindgen(js_name = optionsFor, unchecked_return_type = "Required<Options>")]
pub fn options_for(settings: Ts<Settings>, language: Ts<crate::Language>) -> Result<JsValue> {
    Ok(to_js(&read("settings", settings)?.options_for(&[read("language", language)?])))
}

/// Part of the page, not of the public API. Reads stored work, or throws its `WorkspaceFault`.
#[wasm_bindgen(js_name = parseWorkspace)]
pub fn parse_workspace(json: &str) -> Result<Ts<Workspace>, JsValue> {
    Workspace::parse(json).map(|workspace| out(&workspace)).map_err(|fault| out(&fault).into())
}

/// Part of the page, not of the public API. The version of the format of stored work.
#[wasm_bindgen(js_name = workspaceVersion)]
pub fn workspace_version() -> u32 {
    Workspace::VERSION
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

/// Part of the page, not of the public API. The most that `pieces` can be.
#[wasm_bindgen(js_name = mostPieces)]
pub fn most_pieces() -> usize {
    MOST_PIECES
}

/// Part of the page, not of the public API. The most that `topics` and `components` can be.
#[wasm_bindgen(js_name = mostTopics)]
pub fn most_topics() -> usize {
    MOST_TOPICS
}

/// Part of the page, not of the public API. The most that `sweeps` can be.
#[wasm_bindgen(js_name = mostSweeps)]
pub fn most_sweeps() -> usize {
    MOST_SWEEPS
}

/// The defaults of the view's options.
#[derive(Serialize, Tsify, Default)]
#[serde(rename_all = "camelCase")]
pub struct LmDefaults {
    #[tsify(type = "Required<NgramSmoother>")]
    smoother: lm::Smoother,
    #[tsify(type = "Required<HeldOut>")]
    held_out: HeldOut,
    #[tsify(type = "Required<NeuralOptions>")]
    neural: NeuralOptions,
}

/// Part of the page, not of the public API. What the language model starts with.
#[wasm_bindgen(js_name = lmDefaults)]
pub fn lm_defaults() -> Ts<LmDefaults> {
    out(&LmDefaults::default())
}
