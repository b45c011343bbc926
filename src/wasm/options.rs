//! The options and limits, which both the public API and the page ask about.

use js_sys::Reflect;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, options_over};
use crate::{Limit, Options, Preset, Result};

/// The options of `tokenize`, `counts` and `tfidf`.
#[derive(Serialize, Deserialize, Tsify)]
pub struct TextOptions {
    /// A whole convention, which any other option overrides.
    #[serde(default)]
    preset: Preset,
    #[serde(flatten)]
    options: Options,
}

/// The given options over those of their preset.
pub(super) fn resolve(given: Option<Ts<TextOptions>>) -> Result<Options> {
    let given = given.map_or(JsValue::UNDEFINED, JsValue::from);
    let named = if given.is_object() { Reflect::get(&given, &"preset".into()).ok() } else { None };
    let preset =
        convert::parse::<Option<Preset>>("preset", named.unwrap_or_default())?.unwrap_or_default();
    Ok(options_over(TextOptions { preset, options: Options::preset(preset) }, &given)?.options)
}

/// Every option, as the given ones and their preset decide it.
#[wasm_bindgen(js_name = resolveOptions, unchecked_return_type = "Required<Options>")]
pub fn resolve_options(options: Option<Ts<TextOptions>>) -> Result<JsValue> {
    Ok(convert::to_js(&resolve(options)?))
}

/// The most of something that Wordglass takes on.
#[wasm_bindgen]
pub fn limit(name: Ts<Limit>) -> Result<usize> {
    Ok(convert::read("name", name)?.most())
}
