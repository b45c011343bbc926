//! From files and texts to tokens and vectors.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::matrix::JsMatrix;
use crate::corpus;
use crate::text::{self, Tokens};
use crate::vectorize::{Counts, DocumentCount, Encoding, Tally, TermOptions, TfIdf, Weighting};
use crate::wasm::convert::{self, options_over, out};
use crate::wasm::options::{self, TextOptions};
use crate::{Options, Result};

/// The options in full, with the dictionaries that have been loaded.
pub(super) fn resolve(given: Option<Ts<TextOptions>>) -> Result<Options> {
    let options = options::resolve(given)?;
    Ok(Options { words: options.words.with(&super::words::loaded()), ..options })
}

/// The counts of a UCI bag of words. Every word of `vocab` has a column, in its order, unless the
/// options filter it out.
#[wasm_bindgen(js_name = readDocword)]
pub fn read_docword(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] docword: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] vocab: &JsValue,
    options: Option<Ts<BagOptions>>,
) -> Result<JsMatrix> {
    let terms = TermOptions { min_df: DocumentCount::Documents(0), ..TermOptions::default() };
    let BagOptions { terms, weighting } = options_over(
        BagOptions { terms, weighting: Weighting::COUNTS },
        &options.map_or(JsValue::UNDEFINED, Into::into),
    )?;
    let bag = corpus::read_docword(
        &convert::bytes("docword", docword)?,
        &convert::bytes("vocab", vocab)?,
    )?;
    let mut model = TfIdf::new(Counts::new(&*Tally::of_bag(&bag)?, &terms)?, weighting);
    model.notices.extend(bag.notice);
    Ok(model.into())
}

/// The options of `readDocword`: which words to keep, and how to weigh them if not as plain counts.
#[derive(Serialize, Deserialize, Tsify)]
pub struct BagOptions {
    #[serde(flatten)]
    terms: TermOptions,
    #[serde(flatten)]
    weighting: Weighting,
}

/// Cuts a text into terms, and says which words were dropped and why.
#[wasm_bindgen]
pub fn tokenize(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    options: Option<Ts<TextOptions>>,
) -> Result<Ts<Tokens>> {
    Ok(out(&text::tokenize(&convert::string("text", text)?, &resolve(options)?.words)?))
}

/// The TF-IDF weights of documents: a row for each document, a column for each term.
#[wasm_bindgen]
pub fn tfidf(
    #[wasm_bindgen(unchecked_param_type = "string[]")] documents: &JsValue,
    options: Option<Ts<TextOptions>>,
) -> Result<JsMatrix> {
    weigh(documents, &resolve(options)?)
}

/// Like `tfidf`, but each cell is a plain count.
#[wasm_bindgen]
pub fn counts(
    #[wasm_bindgen(unchecked_param_type = "string[]")] documents: &JsValue,
    options: Option<Ts<TextOptions>>,
) -> Result<JsMatrix> {
    weigh(documents, &Options { weighting: Weighting::COUNTS, ..resolve(options)? })
}

/// Documents as sequences of ids.
#[derive(Serialize, Tsify)]
pub struct Sequences {
    /// The term of each id. Id 0 is for padding, and id 1 for any term outside the vocabulary.
    vocabulary: Vec<String>,
    /// The ids of each document.
    sequences: Vec<Vec<u32>>,
}

/// Numbers the terms by frequency, and gives each document as ids. `maxFeatures` caps the vocabulary.
#[wasm_bindgen]
pub fn encode(
    #[wasm_bindgen(unchecked_param_type = "string[]")] documents: &JsValue,
    options: Option<Ts<TextOptions>>,
) -> Result<Ts<Sequences>> {
    let (documents, options) = (convert::strings("documents", documents)?, resolve(options)?);
    let encoding = Encoding::new(&*Tally::of(&documents, &options.words)?, &options.terms)?;
    let vocabulary = ["", "[UNK]"]
        .into_iter()
        .chain(encoding.entries().map(|(term, ..)| term))
        .map(String::from);
    Ok(out(&Sequences {
        vocabulary: vocabulary.collect(),
        sequences: encoding.sequences(&documents, &options.words)?,
    }))
}

fn weigh(documents: &JsValue, options: &Options) -> Result<JsMatrix> {
    Ok(crate::tfidf(&convert::strings("documents", documents)?, options)?.into())
}
