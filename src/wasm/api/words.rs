//! Dictionaries, and the steps of the pipeline one at a time.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::language::{self, Sentence};
use crate::text::{self, Dictionaries, DictionaryName, Morpheme, PartOfSpeech, Stemmer, Tagged};
use crate::wasm::convert::{self, options, out, out_all, read, string};
use crate::{Language, Result};

thread_local! {
    static LOADED: RefCell<Dictionaries> = RefCell::default();
}

/// The dictionaries that the caller has loaded.
pub(super) fn loaded() -> Dictionaries {
    LOADED.with_borrow(Clone::clone)
}

/// Loads a dictionary from its file, for every later call, and says which it is.
#[wasm_bindgen(js_name = loadDictionary)]
pub fn load_dictionary(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: &JsValue,
) -> Result<Ts<DictionaryName>> {
    let file = convert::bytes("bytes", bytes)?;
    Ok(out(&LOADED.with_borrow_mut(|loaded| loaded.load(&file))?))
}

/// The language of a text.
#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct LanguageOptions {
    /// If it is not given, it is judged from the text.
    language: Option<Language>,
}

fn with_language(text: &JsValue, given: Option<Ts<LanguageOptions>>) -> Result<(String, Language)> {
    let text = string("text", text)?;
    let language = options(given)?.language.unwrap_or_else(|| language::detect_language(&[&text]));
    Ok((text, language))
}

/// Cuts a text into sentences, and says what each full stop does.
#[wasm_bindgen]
pub fn sentences(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    options: Option<Ts<LanguageOptions>>,
) -> Result<Vec<Ts<Sentence>>> {
    let (text, language) = with_language(text, options)?;
    Ok(out_all(&language::sentences(&text, language)?))
}

/// The morphemes of Korean or Japanese text, as MeCab finds them. It needs that dictionary.
#[wasm_bindgen]
pub fn morphemes(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    options: Option<Ts<LanguageOptions>>,
) -> Result<Vec<Ts<Morpheme>>> {
    let (text, language) = with_language(text, options)?;
    Ok(out_all(&text::morphemes(&text, language, &loaded())?))
}

/// Cuts English text into words, and tags each. It needs the dictionary `english-tags`.
#[wasm_bindgen]
pub fn tag(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Vec<Ts<Tagged>>> {
    Ok(out_all(&text::tag(&string("text", text)?, &loaded())?))
}

/// The tags of one English sentence that is already cut into words.
#[wasm_bindgen(js_name = tagWords)]
pub fn tag_words(
    #[wasm_bindgen(unchecked_param_type = "string[]")] words: &JsValue,
) -> Result<Vec<String>> {
    Ok(text::tag_words(&convert::strings("words", words)?, &loaded())?
        .into_iter()
        .map(String::from)
        .collect())
}

/// The stem of one word.
#[wasm_bindgen]
pub fn stem(
    #[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue,
    algorithm: Ts<Stemmer>,
) -> Result<String> {
    text::stem(&string("word", word)?, read("algorithm", algorithm)?)
}

/// The lemma of an English word, as a noun unless another part of speech is given. It needs `wordnet`.
#[wasm_bindgen]
pub fn lemmatize(
    #[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue,
    #[wasm_bindgen(js_name = partOfSpeech)] part_of_speech: Option<Ts<PartOfSpeech>>,
) -> Result<String> {
    let class =
        part_of_speech.map_or(Ok(PartOfSpeech::Noun), |given| read("partOfSpeech", given))?;
    let word = string("word", word)?;
    Ok(text::lemmatize(&word, class, &loaded())?.unwrap_or(word))
}

/// Which of the four languages most of some documents are in.
#[wasm_bindgen(js_name = detectLanguage)]
pub fn detect_language(
    #[wasm_bindgen(unchecked_param_type = "string[]")] documents: &JsValue,
) -> Result<Ts<Language>> {
    Ok(out(&language::detect_language(&convert::strings("documents", documents)?)))
}
